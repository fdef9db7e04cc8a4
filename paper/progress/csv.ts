import Papa from 'papaparse';
import type { Language } from '../../words/languages.ts';
import { OPERATIONS, type Operation, cellFor, factorsMet } from './heat-map.ts';
import { type Pupil, starsOf } from './pupils.ts';
import { PROGRESS_WORDS } from './words.ts';

type Value = string | number;
type Column = [heading: string, value: (pupil: Pupil) => Value];

/** Excel takes a file without it for an old Windows encoding. */
export const BYTE_ORDER_MARK = '\ufeff';
/** A spreadsheet that expects the other separator starts a cell after it, whatever the quotes say. */
const FORMULA_START = /(^|[,;])(?=[\s"]*[=+\-@])/g;

function asText(value: Value): Value {
  return typeof value === 'string' ? value.replace(FORMULA_START, "$1'") : value;
}

function columnsFor(pupils: Pupil[], lang: Language): Column[] {
  const words = PROGRESS_WORDS[lang];
  // In words, since a cell that starts with + or - is a formula.
  const spoken = (factor: string): string =>
    `${words.operations[factor[0] as Operation]} ${factor.slice(1)}`.trim();
  const seconds = (tenths: number | undefined): string =>
    tenths ? (tenths / 10).toLocaleString(lang, { useGrouping: false }) : '';
  const starred = new Set(pupils.flatMap(({ stars }) => Object.keys(stars)));
  const timed = new Set(
    pupils.flatMap(({ records }) => records.flatMap(({ title, best }) => (best.length ? title : []))),
  );
  return [
    [words.player, ({ label }) => label],
    [words.backup, ({ backup }) => backup],
    [words.games, ({ games }) => games],
    [words.stars, starsOf],
    [words.next, ({ next }) => next],
    [words.tricky, ({ tricky }) => tricky.map(spoken).join(', ')],
    ...[...OPERATIONS, ...factorsMet(pupils)].flatMap((column): Column[] => [
      [`${words.right} ${spoken(column)}`, (pupil) => cellFor(pupil, column).right],
      [`${words.wrong} ${spoken(column)}`, (pupil) => cellFor(pupil, column).wrong],
    ]),
    ...[...starred].map((level): Column => [`${words.stars} ${level}`, ({ stars }) => stars[level] ?? '']),
    ...[...timed].map((title): Column => [
      `${words.best} ${title} (s)`,
      ({ records }) => seconds(records.find((record) => record.title === title)?.best[0]),
    ]),
  ];
}

/** A row for each pupil. Where the decimal mark is a comma, spreadsheets expect semicolons. */
export function progressCsv(pupils: Pupil[], lang: Language): string {
  const columns = columnsFor(pupils, lang);
  const rows = [
    columns.map(([heading]) => heading),
    ...pupils.map((pupil) => columns.map(([, value]) => value(pupil))),
  ];
  const options = { delimiter: lang === 'en' ? ',' : ';', newline: '\n', escapeFormulae: true };
  return `${Papa.unparse(
    rows.map((row) => row.map(asText)),
    options,
  )}\n`;
}
