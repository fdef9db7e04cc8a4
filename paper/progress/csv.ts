import Papa from 'papaparse';
import { factsThatAre } from '../../shared/tutor/knowledge.ts';
import type { Language } from '../../words/languages.ts';
import { OPERATIONS, type Operation, cellFor, factorsMet, weakFacts } from './heat-map.ts';
import { type Pupil, starsOf } from './pupils.ts';
import { csvStyle, localeOf } from './region.ts';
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

function columnsFor(pupils: Pupil[], lang: Language, locale: string): Column[] {
  const words = PROGRESS_WORDS[lang];
  // In words, since a cell that starts with + or - is a formula.
  const spoken = (factor: string): string =>
    `${words.operations[factor[0] as Operation]} ${factor.slice(1)}`.trim();
  const { numbers } = csvStyle(locale);
  const seconds = (tenths: number | undefined): string =>
    tenths ? (tenths / 10).toLocaleString(numbers, { useGrouping: false }) : '';
  const starred = new Set(pupils.flatMap(({ stars }) => Object.keys(stars)));
  const timed = new Set(
    pupils.flatMap(({ records }) => records.flatMap(({ title, best }) => (best.length ? title : []))),
  );
  const struggleColumn: Column = [words.struggles, ({ struggles = 0 }) => struggles];
  const factColumns: Column[] = [
    [words.trickyFacts, ({ trickyFacts = [] }) => trickyFacts.join(', ')],
    [words.secureFacts, ({ facts }) => (facts ? factsThatAre(facts, 'secure').length : '')],
    ...weakFacts(pupils).flatMap((fact): Column[] => [
      [`${words.right} ${fact}`, (pupil) => cellFor(pupil, fact).right],
      [`${words.wrong} ${fact}`, (pupil) => cellFor(pupil, fact).wrong],
    ]),
  ];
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
    // These come last, and only where they say something, so that the other columns keep their places.
    ...(pupils.some(({ struggles }) => struggles) ? [struggleColumn] : []),
    ...(pupils.some(({ facts }) => facts) ? factColumns : []),
  ];
}

/** Rows for the spreadsheets of a locale, such as "es-MX". No text can become a formula. */
export function csvText(rows: Value[][], locale: string): string {
  const options = { delimiter: csvStyle(locale).separator, newline: '\n', escapeFormulae: true };
  return `${Papa.unparse(
    rows.map((row) => row.map(asText)),
    options,
  )}\n`;
}

/** A row for each pupil. Without a region, it is written for the language's home country. */
export function progressCsv(pupils: Pupil[], lang: Language, region?: string): string {
  const locale = localeOf(lang, region);
  const columns = columnsFor(pupils, lang, locale);
  const rows = pupils.map((pupil) => columns.map(([, value]) => value(pupil)));
  return csvText([columns.map(([heading]) => heading), ...rows], locale);
}
