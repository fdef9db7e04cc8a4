/** The report on the page: what to teach again and a row for each learner, with the rest folded away. */
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Paper } from '../../paper/pen.ts';
import { type Line, Wording, joined } from '../../paper/report/wording.ts';
import { type Report, type Row, troubleFirst } from '../../shared/classroom/report.ts';
import { browserRegion, isoDate } from '../../shared/text/dates.ts';
import { download } from '../download.ts';
import { FactGrid } from '../tutor/fact-grid.tsx';
import { type Labelled, Fold, Notes, Select } from '../views/fields.tsx';
import { useLanguage } from '../words.ts';
import './report.css';

interface Props {
  wording: Wording;
}

function Lines({ lines }: { lines: Line[] }): VNode | null {
  if (!lines.length) return null;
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

/** Each cell's text, and its class. */
function cellsOf(row: Row, wording: Wording): [string, string?][] {
  const { effort, howFar, needsHelp } = row;
  const done = howFar?.isDone ? 'report-secure' : undefined;
  return [
    [wording.trouble(row), needsHelp ? 'report-tricky' : undefined],
    [wording.status(row), effort.helped + effort.guessed ? 'report-shaky' : done],
    [wording.effort([row.weeks[0]])],
    [wording.earlier(row)],
  ];
}

/** On a narrow screen each row wraps, so nothing is off the edge. That would cost it its roles, were they not given. */
function Table({ wording }: Props): VNode {
  const { t, report } = wording;
  const headings = [
    'name',
    'trouble',
    report.isClass ? 'taskColumn' : 'inAll',
    'thisWeek',
    'earlier',
  ] as const;
  return (
    <div role="group" aria-label={t('name')} tabIndex={0}>
      <table class="report-rows" role="table" aria-label={wording.heading()}>
        <thead>
          <tr role="row">
            {headings.map((heading) => (
              <th key={heading} role="columnheader" scope="col">
                {t(heading)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {troubleFirst(report.rows).map((row) => (
            <tr key={row.number ?? row.label} role="row">
              <th role="rowheader" scope="row">
                {row.label}
                {row.onTablet && !row.label.startsWith(row.onTablet) && <small> ({row.onTablet})</small>}
              </th>
              {cellsOf(row, wording).map(([text, look], place) => (
                <td key={place} role="cell" class={look} data-heading={t(headings[place + 1])}>
                  {text}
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
  const choices: Labelled<string>[] = [
    ['', t('wholeClass')],
    ...labels.map((label) => [label, label] as const),
  ];
  const marks = ['untried', 'met', 'shaky', 'tricky', 'secure', 'quick', 'slow'] as const;
  return (
    <div class="halves">
      <div class="stack">
        <Select label={t('showFor')} value={row ? chosen : ''} choices={choices} onChange={setChosen} />
        <Lines lines={[...(row ? wording.details(row) : []), ...wording.weeks(row)]} />
      </div>
      <FactGrid
        facts={(row ?? report).facts}
        names={{ facts: t('factGrid'), ...Object.fromEntries(marks.map((mark) => [mark, t(mark)])) }}
      />
    </div>
  );
}

interface ViewProps {
  report: Report;
  title: string;
  paper: Paper;
  /** They stand under the facts to teach again. */
  children?: ComponentChildren;
}

export function ReportView({ report, title, paper, children }: ViewProps): VNode {
  const wording = new Wording(report, useLanguage(), browserRegion());
  const { t } = wording;
  const { isClass } = report;
  const [problem, setProblem] = useState<string>();
  const [first, ...others] = wording.summary();

  async function save(kind: 'pdf' | 'csv'): Promise<void> {
    const name = `${joined([wording.heading(), title, isoDate(report.day)], ' ')}.${kind}`;
    try {
      if (kind === 'csv') {
        const { BYTE_ORDER_MARK, reportCsv } = await import('../../paper/report/csv.ts');
        download(name, BYTE_ORDER_MARK + reportCsv(wording), 'text/csv');
      } else {
        const { reportPdf } = await import('../../paper/report/pdf.ts');
        const { loadTypeface } = await import('../teach/typeface.ts');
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
        <button onClick={() => void save('pdf')}>{t(isClass ? 'downloadReport' : 'downloadMap')}</button>
        <button onClick={() => void save('csv')}>{t(isClass ? 'downloadSheet' : 'downloadCsv')}</button>
        <Fold summary={t('factsAndWeeks')}>
          <FactsAndWeeks wording={wording} />
        </Fold>
      </div>
      <Notes isProblem lines={[problem]} />
    </div>
  );
}
