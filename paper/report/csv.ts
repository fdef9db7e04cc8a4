/** The report as a spreadsheet: a row for each learner. */
import Papa from 'papaparse';
import {
  type Row,
  cellOf,
  factorsMet,
  factsMarked,
  inTableOrder,
  starsOf,
  weakFacts,
} from '../../shared/classroom/report.ts';
import { OPERATIONS } from '../../shared/engine/rules.ts';
import { isoDate } from '../../shared/text/dates.ts';
import { printable } from '../../shared/text/quote.ts';
import { percentRight } from '../../shared/tutor/judge-game.ts';
import { csvStyle } from './region.ts';
import type { Wording } from './wording.ts';

type Value = string | number | undefined;
type Column = [heading: string, value: (row: Row) => Value];

/** Excel takes a file without it for an old Windows encoding. */
export const BYTE_ORDER_MARK = '\ufeff';
/** A spreadsheet that expects the other separator starts a cell after it, whatever the quotes say. */
const FORMULA_START = /(^|[,;])(?=[\s"]*[=+\-@])/g;

function asText(value: Value = ''): string | number {
  return typeof value === 'string' ? value.replace(FORMULA_START, "$1'") : value;
}

/** What only a class has: its task, and its weeks. */
function classColumns(wording: Wording): Column[] {
  const { t, report } = wording;
  return [
    [t('number'), ({ number }) => number],
    [t('groupColumn'), ({ group }) => group],
    [t('dateColumn'), () => isoDate(report.day)],
    [t('taskColumn'), (row) => wording.work(row)],
    [t('mazesColumn'), ({ howFar }) => howFar?.total],
    [t('done'), ({ howFar }) => howFar?.done],
    [t('lastPlayed'), ({ lastDay }) => lastDay && isoDate(lastDay)],
    ...report.weeks.flatMap((monday, place): Column[] => [
      [`${t('mazesColumn')} ${isoDate(monday)}`, ({ weeks }) => weeks[place].counted],
      [`${t('rightColumn')} ${isoDate(monday)} (%)`, ({ weeks }) => percentRight(weeks[place])],
    ]),
  ];
}

function columnsOf(wording: Wording, numbers: string): Column[] {
  const { t, report } = wording;
  const { rows, isClass } = report;
  const seconds = (tenths: number | undefined): Value =>
    tenths && (tenths / 10).toLocaleString(numbers, { useGrouping: false });
  const steps = (key: string): Column[] => [
    [`${t('right')} ${wording.spoken(key)}`, (row) => cellOf(row, key).right],
    [`${t('wrong')} ${wording.spoken(key)}`, (row) => cellOf(row, key).wrong],
  ];
  const starred = new Set(rows.flatMap(({ stars }) => Object.keys(stars)));
  const timed = new Set(
    rows.flatMap(({ records }) => records.flatMap(({ title, best }) => (best.length ? title : []))),
  );
  const struggles: Column[] = [[t('struggles'), (row) => row.struggles]];
  const ofThePage: Column[] = [
    [t('trickyFacts'), ({ trickyFacts }) => trickyFacts.join(', ')],
    [t('secureFacts'), (row) => (row.isOfPage ? factsMarked(row, 'secure').length : '')],
    ...(isClass ? inTableOrder(Object.keys(report.facts)) : weakFacts(rows)).flatMap(steps),
    [t('slowFacts'), ({ slowFacts }) => slowFacts.join(', ')],
    [t('quickFacts'), (row) => factsMarked(row, 'quick').length],
    [t('needsHelp'), ({ needsHelp }) => Number(needsHelp)],
    [t('tries'), ({ effort }) => effort.tried],
    [`${t('rightColumn')} (%)`, ({ effort }) => percentRight(effort)],
    [t('helped'), ({ effort }) => effort.helped],
    [t('guessing'), ({ effort }) => effort.guessed],
    [t('check'), ({ check }) => check],
  ];
  return [
    [t(isClass ? 'name' : 'player'), ({ label }) => label],
    ...(isClass ? classColumns(wording) : [[t('backup'), ({ backup }) => backup] satisfies Column]),
    [t('games'), ({ games }) => games],
    [t('stars'), starsOf],
    [t('next'), ({ next }) => printable(next)],
    // In words, since a cell that starts with + or - is a formula.
    [t('trickySums'), ({ tricky }) => tricky.map((key) => wording.spoken(key)).join(', ')],
    ...[...OPERATIONS.split(''), ...factorsMet(rows)].flatMap(steps),
    ...[...starred].map((level): Column => [`${t('stars')} ${level}`, ({ stars }) => stars[level]]),
    ...[...timed].map((title): Column => [
      `${t('best')} ${title} (s)`,
      ({ records }) => seconds(records.find((record) => record.title === title)?.best[0]),
    ]),
    // These come last, and only where they say something, so that the other columns keep their places.
    ...(rows.some((row) => row.struggles) ? struggles : []),
    ...(rows.some(({ isOfPage }) => isOfPage) ? ofThePage : []),
  ];
}

/** Without a region, it is written for the language's home country. No text can become a formula. */
export function reportCsv(wording: Wording): string {
  const { report, language, region } = wording;
  const { separator, numbers } = csvStyle(region ? `${language}-${region}` : language);
  const columns = columnsOf(wording, numbers);
  const rows = report.rows.map((row) => columns.map(([, value]) => asText(value(row))));
  const headings = columns.map(([heading]) => asText(printable(heading)));
  return `${Papa.unparse([headings, ...rows], { delimiter: separator, newline: '\n', escapeFormulae: true })}\n`;
}
