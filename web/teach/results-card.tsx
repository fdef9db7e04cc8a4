/** The class at a glance: what to teach again, who has done the task, and each child's facts and weeks. */
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Wording, dateText, isoDate } from '../../paper/classroom/wording.ts';
import { nameOf, setForAll } from '../../shared/classroom/class.ts';
import { type Report, reportOf } from '../../shared/classroom/report.ts';
import type { Folder } from '../../shared/classroom/results.ts';
import { properName } from '../../shared/topics/level-names.ts';
import { download } from '../download.ts';
import { FactGrid } from '../tutor/fact-grid.tsx';
import { Notes, Select, options } from '../views/fields.tsx';
import { type Choices, browserRegion } from './choices.ts';
import type { CardProps } from './desk.ts';
import { today } from './kept-classes.ts';
import { SectionHeading, goTo } from './sections.tsx';

interface Props extends CardProps {
  folders: Folder[];
  paper: Choices['paper'];
}

interface PartProps extends CardProps {
  report: Report;
  wording: Wording;
}

function TeachAgain({ desk: { t }, klass, edit, report, wording }: PartProps): VNode | null {
  const work = properName(`facts ${report.teachAgain.join(' ')}`);
  if (!work) return null;
  function set(): void {
    edit(setForAll(klass, work!, today()));
    goTo('task');
  }
  return (
    <div class="note stack">
      <h3>{t('teachAgain')}</h3>
      <dl class="teach-again" translate={false}>
        {wording.teachAgain().map(([fact, who]) => (
          <div key={fact}>
            <dt>{fact}</dt>
            <dd>{who}</dd>
          </div>
        ))}
      </dl>
      <div class="row">
        <button class="primary" onClick={set}>
          {t('setFacts')}
        </button>
      </div>
    </div>
  );
}

/** On a narrow screen each row wraps, so nothing is off the edge. That would cost it its roles, were they not given. */
function ResultsTable({ desk: { t }, klass, report, wording }: PartProps): VNode {
  const [, ...headings] = wording.headings();
  return (
    <table class="teach-results" role="table" aria-label={t('results')} translate={false}>
      <thead>
        <tr role="row">
          {wording.headings().map((heading) => (
            <th key={heading} role="columnheader" scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {report.rows.map((row) => {
          const [name, ...cells] = wording.cells(row);
          const looks = [
            row.trouble.length ? 'teach-help' : '',
            row.done >= klass.mazes ? 'teach-secure' : '',
          ];
          return (
            <tr key={row.pupil.number} role="row">
              <th role="rowheader" scope="row">
                {name}
              </th>
              {cells.map((cell, place) => (
                <td key={place} role="cell" class={looks[place]}>
                  {cell && <small aria-hidden="true" data-heading={headings[place]} />}
                  {cell}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function FactsAndWeeks({ desk: { t, language }, report, wording }: PartProps): VNode {
  const [chosen, setChosen] = useState('');
  const row = report.rows.find(({ pupil }) => `${pupil.number}` === chosen);
  const [headings, ...weeks] = wording.weeks(row);
  const names = report.rows.map(({ pupil }) => [`${pupil.number}`, nameOf(pupil)] as const);
  return (
    <div class="teach-halves">
      <div class="stack" translate={false}>
        <Select label={t('showFor')} value={row ? chosen : ''} onChange={setChosen}>
          <option value="">{t('wholeClass')}</option>
          {options(names.sort(([, a], [, b]) => a.localeCompare(b, language)))}
        </Select>
        <table class="teach-weeks" aria-label={t('weeks')}>
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {weeks.map((cells) => (
              <tr key={cells[0]}>
                {cells.map((cell, place) => (
                  <td key={place}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <FactGrid
        facts={row?.known ?? report.facts}
        names={{
          facts: t('factGrid'),
          untried: t('untried'),
          met: t('met'),
          shaky: t('shaky'),
          tricky: t('tricky'),
          secure: t('secure'),
        }}
      />
    </div>
  );
}

export function ResultsCard({ folders, paper, ...props }: Props): VNode {
  const { desk, klass } = props;
  const { t, language } = desk;
  const day = today();
  const report = useMemo(() => reportOf(klass, folders, day), [klass, folders, day]);
  const wording = new Wording(klass, report, t, language);
  const parts = { ...props, report, wording };
  const [problem, setProblem] = useState<string>();
  // Not before there are results, since Firefox puts it to the teacher.
  useEffect(
    () => void (folders.length && navigator.storage?.persist().catch(() => false)),
    [!folders.length],
  );

  async function save(kind: 'pdf' | 'csv'): Promise<void> {
    const name = `${t('results')} ${klass.name} ${isoDate(day)}.${kind}`;
    try {
      const files = await import('./report-files.ts');
      if (kind === 'csv') download(name, files.resultsCsv(wording, browserRegion()), 'text/csv');
      else
        download(name, await files.resultsPdf(wording, paper, await files.loadTypeface()), 'application/pdf');
      setProblem(undefined);
    } catch (error) {
      setProblem(t('failed', { cause: (error as Error).message }));
    }
  }

  return (
    <section class="card">
      <SectionHeading of="results" text={t('results')} />
      <p class="quiet">{t('asOf', { name: klass.name, date: dateText(day, language) })}</p>
      <TeachAgain {...parts} />
      <p translate={false}>{folders.length ? wording.summary() : t('noResults')}</p>
      <ResultsTable {...parts} />
      {folders.length > 0 && (
        <>
          <FactsAndWeeks {...parts} />
          <div class="row">
            <button onClick={() => void save('pdf')}>{t('downloadReport')}</button>
            <button onClick={() => void save('csv')}>{t('downloadSheet')}</button>
          </div>
        </>
      )}
      <Notes isProblem lines={[problem]} />
    </section>
  );
}
