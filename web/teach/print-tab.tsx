/** The task on paper: a new pack or one that was printed before, its preview, and its PDFs. */
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { pagesOf } from '../../paper/pages.ts';
import { svgOf } from '../../paper/svg.ts';
import { countOf, openingOf } from '../../shared/packs/plan.ts';
import { browserRegion } from '../../shared/text/dates.ts';
import { levelTitle } from '../../words/level-title.ts';
import { Fold, Notes, Select, options } from '../views/fields.tsx';
import { attempt } from './attempt.ts';
import { type Choices, randomSeed } from './choices.ts';
import type { Desk } from './desk.ts';
import { PackButtons } from './pack-buttons.tsx';
import { type PackRecord, newPack, printedPacks, recipientsOf, rememberPack } from './pack-history.ts';
import { type Pack, type Printer, packOf } from './pack.ts';
import { MainFields, RareFields } from './print-fields.tsx';
import { withPrinter } from './with-printer.tsx';
import './print.css';

/** The preview waits for a pause in the typing. */
const PAUSE_MS = 200;
/** As many as a page of the key holds. */
const SHEETS_TO_PREVIEW = 12;

function firstPages({ order, layout }: Pack, { typeface }: Printer): string[] {
  const { work, key } = pagesOf(openingOf(order, SHEETS_TO_PREVIEW), layout, typeface);
  return [work, key].map(([first]) => `data:image/svg+xml,${encodeURIComponent(svgOf(first()))}`);
}

function titleOf({ seats, choices, at }: PackRecord, { language }: Printer): string {
  const works = [...new Set(seats.flatMap((seat) => seat.works))].map((work) => levelTitle(work, language));
  const when =
    at &&
    new Date(at).toLocaleString(new Intl.Locale(language, { region: browserRegion() }), {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
  return [when, choices.title, works.join(', ')].filter(Boolean).join(' · ');
}

function Packs({ printer, ...desk }: Desk & { printer: Printer }): VNode {
  const { t, language, klass, choices, choose } = desk;
  const { typeface } = printer;
  const fresh = useMemo(() => newPack(klass, { lang: language, ...choices }), [klass, choices, language]);
  const earlier = printedPacks(klass.id);
  // While its task is still set, the last pack is the one whose key or lost sheet is wanted.
  const [printed, setPrinted] = useState(earlier[0]?.task === fresh.task ? earlier[0] : undefined);
  const record = printed ?? fresh;
  const recipients = useMemo(() => recipientsOf(record, klass), [record, klass]);
  const unprintable = recipients.flatMap(({ name = '' }) => (typeface.canPrint(name) ? [] : name));
  const { value: pack, problem } = useMemo(() => {
    if (!recipients.length) return { problem: t('onlyCheck') };
    const named = recipients.map((each) => (unprintable.includes(each.name!) ? { ...each, name: '' } : each));
    return attempt(() => packOf(named, record.choices, printer));
  }, [recipients, printer]);
  const [preview, setPreview] = useState<{ value?: string[]; problem?: string }>({});
  useEffect(() => {
    const timer = setTimeout(
      () => setPreview(attempt(() => (pack ? firstPages(pack, printer) : []))),
      PAUSE_MS,
    );
    return () => clearTimeout(timer);
  }, [pack]);
  const [only, setOnly] = useState('');
  const [page, keyPage] = preview.value ?? [];
  const names = recipients.flatMap(({ name }) =>
    name && typeface.canPrint(name) ? [[name, name] as const] : [],
  );

  function show(shown: PackRecord | undefined): void {
    setPrinted(shown);
    setOnly('');
  }
  /** A printed pack never changes, so a change starts a new one like it. */
  function change(changed: Partial<Choices>): void {
    const { twist, site, lang } = choices;
    choose({ ...(printed && { ...printed.choices, twist, site, lang, seed: choices.seed }), ...changed });
    if (printed) show(undefined);
  }
  function pick(at: string): void {
    show(earlier.find((each) => `${each.at}` === at));
    if (!at) choose({ seed: randomSeed() });
  }
  // The seed is stored with the other choices, and last week's would give last week's mazes.
  useEffect(() => {
    const isUsed = earlier.some(
      (each) => each.choices.seed === choices.seed && each.at! < performance.timeOrigin,
    );
    if (isUsed) choose({ seed: randomSeed() });
  }, []);
  const fields = { ...desk, choices: printed?.choices ?? choices, choose: change };
  const isStale = printed && JSON.stringify(printed.seats) !== JSON.stringify(fresh.seats);

  return (
    <section class="card halves print-tab">
      <div class="stack">
        <Select label={t('pack')} value={`${printed?.at ?? ''}`} onChange={pick}>
          <option value="">{`${t('newPack')} · ${titleOf(fresh, printer)}`}</option>
          {earlier.length > 0 && (
            <optgroup label={t('printedBefore')}>
              {options(earlier.map((each) => [`${each.at}`, titleOf(each, printer)]))}
            </optgroup>
          )}
        </Select>
        <div class="teach-grid" translate={false}>
          <MainFields {...fields} hasNames={recipients[0]?.name !== undefined} />
          {names.length > 1 && (
            <Select
              label={t('only')}
              value={only}
              choices={[['', t('everyone')], ...names]}
              onChange={setOnly}
            />
          )}
        </div>
        <PackButtons
          printer={printer}
          pack={preview.problem ? undefined : pack}
          keyPlace={record.choices.key}
          label={t('download')}
          name="number-maze"
          only={only}
          onMade={() => printed ?? setPrinted(rememberPack(klass.id, fresh))}
        >
          <button onClick={() => change({ seed: randomSeed() })}>{t('newSeed')}</button>
        </PackButtons>
        {pack && <p>{t('sheets', { count: only ? pack.order.days : countOf(pack.order) })}</p>}
        <Notes isProblem lines={[problem ?? preview.problem]} />
        <Notes
          lines={[
            isStale ? t('asPrinted') : '',
            pack?.plain.length ? t('noRoom', { works: pack.plain.join(', ') }) : '',
            unprintable.length ? t('unprintable', { names: unprintable.join(', ') }) : '',
          ]}
        />
        <Fold summary={t('moreSettings')}>
          <RareFields {...fields} />
        </Fold>
      </div>
      <div class="print-pages">
        {page && <img src={page} alt={t('firstPage')} />}
        {keyPage && record.choices.key !== 'none' && <img src={keyPage} alt={t('firstKeyPage')} />}
      </div>
    </section>
  );
}

export default withPrinter(Packs);
