/** The preview, drawn from the same marks as the PDF, and the way to the PDF. */
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ClassList } from '../../paper/class-list/read.ts';
import { pagesOf } from '../../paper/pages.ts';
import { svgOf } from '../../paper/svg.ts';
import { type Attempt, attempt } from './attempt.ts';
import { type Choices, type Pack, packOf, pupilsOf } from './choices.ts';
import type { Desk } from './desk.ts';
import { Notes, Select, options } from './fields.tsx';
import { PackButtons } from './pack-buttons.tsx';

/** The preview waits for a pause in the typing. */
const PAUSE_MS = 200;

interface Props {
  desk: Desk;
  list: Attempt<ClassList | undefined>;
  choices: Choices;
}

function firstPages({ opening, layout }: Pack, { typeface }: Desk): string[] {
  const { work, key } = pagesOf(opening(), layout, typeface);
  return [work, key].map(([first]) => `data:image/svg+xml,${encodeURIComponent(svgOf(first()))}`);
}

export function PrintCard({ desk, list, choices }: Props): VNode {
  const { t } = desk;
  const children = list.value?.children;
  const { value: pack, problem } = useMemo(
    () =>
      list.problem === undefined
        ? attempt(() => packOf(children && pupilsOf(children, choices, desk), choices, desk))
        : list,
    [list, children, choices, desk],
  );
  const [preview, setPreview] = useState<Attempt<string[]>>({ value: [] });
  useEffect(() => {
    const timer = setTimeout(() => setPreview(attempt(() => (pack ? firstPages(pack, desk) : []))), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [pack, desk]);
  const [chosen, setChosen] = useState('');
  const names = children?.map(({ name }) => name).filter(Boolean) ?? [];
  const only = names.includes(chosen) ? chosen : '';
  const [page, keyPage] = preview.value ?? [];

  return (
    <section class="card">
      <h2>{t('printHeading')}</h2>
      {/* The list's own card has already announced its problem. */}
      {list.problem && <p class="note warning">{list.problem}</p>}
      <Notes isProblem lines={[list.problem ? '' : (problem ?? preview.problem)]} />
      <div class="teach-grid teach-pages">
        {page && <img src={page} alt={t('firstPage')} />}
        {keyPage && choices.key !== 'none' && <img src={keyPage} alt={t('firstKeyPage')} />}
      </div>
      {names.length > 1 && (
        <div class="teach-grid" translate={false}>
          <Select label={t('only')} value={only} onChange={setChosen}>
            <option value="">{t('everyone')}</option>
            {options(names.map((name) => [name, name]))}
          </Select>
        </div>
      )}
      {pack && <p>{t('sheets', { count: only ? pack.total / children!.length : pack.total })}</p>}
      <PackButtons
        desk={desk}
        pack={preview.problem ? undefined : pack}
        keyPlace={choices.key}
        label={t('download')}
        name="number-maze"
        only={only}
      />
    </section>
  );
}
