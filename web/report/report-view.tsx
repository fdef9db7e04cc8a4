/** The report on the page: what to teach again and a row for each learner, with the rest folded away. */
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Paper } from '../../paper/pen.ts';
import { type Line, type Wording, joined } from '../../paper/report/wording.ts';
import {
  type Cell,
  type Row,
  cellOf,
  mapColumns,
  percentWrong,
  tallyOf,
  troubleFirst,
} from '../../shared/classroom/report.ts';
import { isoDate } from '../../shared/text/dates.ts';
import { download } from '../download.ts';
import { FactGrid } from '../tutor/fact-grid.tsx';
import { Notes, Select, options } from '../views/fields.tsx';
import './report.css';

interface Props {
  wording: Wording;
}

/** So that the map reads without its colours. */
const MARKS = { tricky: ' !!', shaky: ' !', met: '', secure: '' };

function Lines({ lines }: { lines: Line[] }): VNode {
  return (
    <dl class="report-lines">
      {lines.map(([heading, text]) => (
        <div key={heading}>
          <dt>{heading}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

/** On a narrow screen each row wraps, so nothing is off the edge. That would cost it its roles, were they not given. */
function Table({ wording }: Props): VNode {
  const { t, report } = wording;
  const name = t(report.isClass ? 'results' : 'heading');
  const columns: [
    heading: string,
    text: (row: Row) => string,
    look?: (row: Row) => string | false | undefined,
  ][] = [
    [t('trouble'), (row) => wording.trouble(row), ({ needsHelp }) => needsHelp && 'report-tricky'],
    [
      t(report.isClass ? 'taskColumn' : 'inAll'),
      (row) => wording.status(row),
      ({ effort, howFar }) =>
        effort.helped + effort.guessed ? 'report-shaky' : howFar?.isDone && 'report-secure',
    ],
    [t('thisWeek'), ({ weeks }) => wording.effort([weeks[0]])],
    [t('earlier'), (row) => wording.earlier(row)],
  ];
  return (
    <div class="report-scroller" role="group" aria-label={t('name')} tabIndex={0}>
      <table class="report-rows" role="table" aria-label={name}>
        <thead>
          <tr role="row">
            {[t('name'), ...columns.map(([heading]) => heading)].map((heading) => (
              <th key={heading} role="columnheader" scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {troubleFirst(report.rows).map((row) => (
            <tr key={row.number ?? row.label} role="row">
              <th role="rowheader" scope="row">
                {row.label}
                {row.onTablet && !row.label.startsWith(row.onTablet) && <small> {row.onTablet}</small>}
              </th>
              {columns.map(([heading, text, look]) => (
                <td key={heading} role="cell" class={look?.(row) || undefined} data-heading={heading}>
                  {text(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function FactsAndWeeks({ wording }: Props): VNode {
  const { t, report, language } = wording;
  const [chosen, setChosen] = useState('');
  const row = report.rows.find(({ label }) => label === chosen);
  const labels = report.rows.map(({ label }) => label).sort((a, b) => a.localeCompare(b, language));
  const marks = ['untried', 'met', 'shaky', 'tricky', 'secure', 'quick', 'slow'] as const;
  return (
    <div class="teach-halves">
      <div class="stack">
        <Select label={t('showFor')} value={row ? chosen : ''} onChange={setChosen}>
          {options([['', t('wholeClass')], ...labels.map((label) => [label, label] as const)])}
        </Select>
        <Lines lines={[...(row ? wording.details(row) : []), ...wording.weeks(row)]} />
      </div>
      <FactGrid
        facts={(row ?? report).facts}
        names={{ facts: t('factGrid'), ...Object.fromEntries(marks.map((mark) => [mark, t(mark)])) }}
      />
    </div>
  );
}

function HeatMap({ wording }: Props): VNode {
  const { t, report } = wording;
  const columns = mapColumns(report.rows);
  const line = (name: string, cellFor: (column: string) => Cell): VNode => (
    <tr key={name}>
      <th scope="row">{name}</th>
      {columns.map(cellFor).map(({ state, right, wrong }, place) => (
        <td
          key={place}
          class={state && `report-${state}`}
          title={`${t('right')} ${right}, ${t('wrong')} ${wrong}`}
        >
          {right + wrong > 0 && percentWrong({ right, wrong })}
          {state && <span aria-hidden="true">{MARKS[state]}</span>}
          {state && <span class="unseen">%, {t(state)}</span>}
        </td>
      ))}
    </tr>
  );
  return (
    <>
      <p>{`${t('about')} !! ${t('tricky')}, ! ${t('shaky')}.`}</p>
      {/* It scrolls sideways, which a keyboard can do only once it has the focus. */}
      <div class="report-map" role="region" aria-label={t('map')} tabIndex={0}>
        <table>
          <tr>
            {[t('name'), ...columns.map((column) => wording.sum(column))].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
          {troubleFirst(report.rows).map((row) => line(row.label, (column) => cellOf(row, column)))}
          {line(t('wholeClass'), (column) => tallyOf(report.rows.map((row) => cellOf(row, column))))}
        </table>
      </div>
    </>
  );
}

const reveal = (part: HTMLElement | null): void => part?.scrollIntoView({ block: 'nearest' });
const FOLDED = { factsAndWeeks: FactsAndWeeks, map: HeatMap };

/** The children stand under the facts to teach again. */
export function ReportView({
  wording,
  title,
  paper,
  children,
}: Props & { title: string; paper: Paper; children?: ComponentChildren }): VNode {
  const { t, report } = wording;
  const [problem, setProblem] = useState<string>();
  const [unfolded, setUnfolded] = useState<keyof typeof FOLDED>();
  const [first, ...others] = wording.summary();
  const Unfolded = unfolded && FOLDED[unfolded];

  async function save(kind: 'pdf' | 'csv'): Promise<void> {
    const name = `${joined([t(report.isClass ? 'results' : 'heading'), title, isoDate(report.day)], ' ')}.${kind}`;
    try {
      if (kind === 'csv') {
        const { BYTE_ORDER_MARK, reportCsv } = await import('../../paper/report/csv.ts');
        download(name, BYTE_ORDER_MARK + reportCsv(wording), 'text/csv');
      } else {
        const [{ reportPdf }, { loadTypeface }] = await Promise.all([
          import('../../paper/report/pdf.ts'),
          import('../teach/typeface.ts'),
        ]);
        download(name, await reportPdf(wording, { paper, title }, await loadTypeface()), 'application/pdf');
      }
      setProblem(undefined);
    } catch (error) {
      setProblem(t('failed', { cause: (error as Error).message }));
    }
  }

  return (
    <div class="stack report" translate={false}>
      <div class="report-main">
        <div class="stack report-side" role="group" aria-label={t('teachAgain')} tabIndex={0}>
          <p>{first}</p>
          {report.teachAgain.length > 0 && <h2>{t('teachAgain')}</h2>}
          <Lines lines={wording.teachAgain()} />
          {children}
          {others.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
        <Table wording={wording} />
      </div>
      <div class="row">
        {(['factsAndWeeks', 'map'] as const).map((part) => (
          <button
            key={part}
            aria-expanded={part === unfolded}
            onClick={() => setUnfolded(part === unfolded ? undefined : part)}
          >
            {t(part)}
          </button>
        ))}
        <button onClick={() => void save('pdf')}>
          {t(report.isClass ? 'downloadReport' : 'downloadMap')}
        </button>
        <button onClick={() => void save('csv')}>
          {t(report.isClass ? 'downloadSheet' : 'downloadCsv')}
        </button>
      </div>
      <Notes isProblem lines={[problem]} />
      {Unfolded && (
        <div key={unfolded} class="stack" ref={reveal}>
          <Unfolded wording={wording} />
        </div>
      )}
    </div>
  );
}
