/** The task on paper: the choices, a preview, and the PDFs. */
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { pagesOf } from '../../paper/pages.ts';
import { svgOf } from '../../paper/svg.ts';
import type { Class } from '../../shared/classroom/class.ts';
import { Notes, Select, options } from '../views/fields.tsx';
import { type Attempt, attempt } from './attempt.ts';
import type { PrintDesk } from './desk.ts';
import { listIn } from './list.ts';
import { PackButtons } from './pack-buttons.tsx';
import { type Pack, packOf, pupilsOf } from './pack.ts';
import { PrintFields, type PrintProps } from './print-fields.tsx';
import { SectionHeading } from './sections.tsx';

/** The preview waits for a pause in the typing. */
const PAUSE_MS = 200;

function firstPages({ opening, layout }: Pack, { typeface }: PrintDesk): string[] {
  const { work, key } = pagesOf(opening(), layout, typeface);
  return [work, key].map(([first]) => `data:image/svg+xml,${encodeURIComponent(svgOf(first()))}`);
}

export function PrintCard({ klass, ...props }: PrintProps & { klass: Class }): VNode {
  const { desk, choices } = props;
  const { t, language, typeface } = desk;
  const { list, unprintable } = useMemo(() => {
    const [onScreen, onPaper] = [undefined, (name: string) => typeface.canPrint(name)].map((canPrint) =>
      listIn(klass, language, canPrint),
    );
    return {
      list: onPaper,
      unprintable: onPaper.value?.notes.filter((note) => !onScreen.value?.notes.includes(note)),
    };
  }, [klass.list, klass.overrides, desk]);
  const children = list.value?.children;
  const { value: pack, problem } = useMemo(
    () =>
      list.problem === undefined
        ? attempt(() =>
            packOf(children ? pupilsOf(children, klass, choices, desk) : klass.work, choices, desk),
          )
        : list,
    [list, klass, choices, desk],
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
      <SectionHeading of="print" text={t('printHeading')} />
      <PrintFields {...props} hasList={!!children} />
      {/* The list's own card has already announced its problem. */}
      {list.problem && <p class="note warning">{list.problem}</p>}
      <Notes isProblem lines={[list.problem ? '' : (problem ?? preview.problem)]} />
      <Notes lines={unprintable ?? []} />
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
      <div class="teach-grid teach-pages">
        {page && <img src={page} alt={t('firstPage')} />}
        {keyPage && choices.key !== 'none' && <img src={keyPage} alt={t('firstKeyPage')} />}
      </div>
    </section>
  );
}
