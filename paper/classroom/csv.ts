import { type Row, percentRight } from '../../shared/classroom/report.ts';
import { placeOf } from '../../shared/mazes/fact-lists.ts';
import { BYTE_ORDER_MARK, csvText } from '../progress/csv.ts';
import { localeOf } from '../progress/region.ts';
import { PROGRESS_WORDS } from '../progress/words.ts';
import { type Wording, isoDate } from './wording.ts';

type Column = [heading: string, value: (row: Row) => string | number];

/** A row for each child: the task, every week, and every fact that anyone met. */
export function resultsCsv(wording: Wording, region?: string): string {
  const { t, report, language } = wording;
  const { right, wrong, operations } = PROGRESS_WORDS[language];
  // In words, since a cell that starts with + is a formula.
  const spoken = (key: string): string =>
    wording.sum(key).replace(/^\+/, `${operations['+']} `).replace(/^−/, `${operations['-']} `);
  const facts = Object.keys(report.facts).sort((a, b) => placeOf(a) - placeOf(b));
  const columns: Column[] = [
    [t('name'), ({ pupil }) => pupil.name],
    [t('number'), ({ pupil }) => pupil.number],
    [t('groupColumn'), ({ pupil }) => pupil.group ?? ''],
    [t('dateColumn'), () => isoDate(report.day)],
    [t('trouble'), ({ trouble }) => trouble.map(spoken).join(', ')],
    [t('taskColumn'), (row) => wording.work(row)],
    [t('mazeCount'), () => report.mazes],
    [t('done'), ({ done }) => done],
    [t('lastPlayed'), ({ lastDay }) => (lastDay === undefined ? '' : isoDate(lastDay))],
    ...report.weeks.flatMap(({ start }, place): Column[] => [
      [`${t('mazesColumn')} ${isoDate(start)}`, ({ weeks }) => weeks[place].mazes],
      [`${t('rightColumn')} ${isoDate(start)} (%)`, ({ weeks }) => percentRight(weeks[place]) ?? ''],
    ]),
    ...facts.flatMap((fact): Column[] => [
      [`${right} ${fact}`, ({ known }) => known[fact]?.right ?? 0],
      [`${wrong} ${fact}`, ({ known }) => known[fact]?.wrong ?? 0],
    ]),
  ];
  const rows = report.rows.map((row) => columns.map(([, value]) => value(row)));
  return (
    BYTE_ORDER_MARK + csvText([columns.map(([heading]) => heading), ...rows], localeOf(language, region))
  );
}
