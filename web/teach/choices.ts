/** What the teacher has chosen, as it stands in the form, and the pack that it comes to. */
import type { Child } from '../../paper/class-list/read.ts';
import {
  type Layout,
  MOST_DAYS,
  MOST_IN_PACK,
  type Sheet,
  oneLine,
  siteAddress,
} from '../../paper/layout.ts';
import { type Pupil, type Week, classSheets, levelFor, plainSheets } from '../../paper/pack.ts';
import { isDate } from '../../paper/school-days.ts';
import { UsageError } from '../../shared/text/errors.ts';
import { parseLevel } from '../../shared/mazes/level-names.ts';
import { mazeSeries } from '../../shared/mazes/maze-series.ts';
import { parseRules } from '../../shared/maze-files/rules-text.ts';
import { parseSize } from '../../shared/maze-files/size-text.ts';
import { Seeds } from '../../shared/engine/recipe.ts';
import type { Desk } from './desk.ts';

const MOST_A_DAY = 1000;
/** As many as a page of the key holds. */
const SHEETS_TO_PREVIEW = 12;

export interface Choices {
  level: string;
  /** Levels by folded group name. */
  groups: Map<string, string>;
  size: string;
  rules: string;
  count: string;
  days: string;
  seed: string;
  title: string;
  date: string;
  perPage: string;
  order: Week['order'];
  paper: Layout['paper'];
  /** The page's own until one is chosen. */
  lang?: Layout['lang'];
  key: 'after' | 'apart' | 'none';
  site: string;
}

export interface Pack {
  layout: Layout;
  total: number;
  /** Made as they are taken. */
  sheets: () => Iterable<Sheet>;
  /** Enough of the first for a preview, however long the pack. */
  opening: () => Sheet[];
}

export function randomSeed(): string {
  return `${Math.floor(Math.random() * Seeds.Count)}`;
}

export function firstChoices(site: string | undefined, locale: string): Choices {
  return {
    level: 'easy',
    groups: new Map(),
    size: '',
    rules: '',
    count: '1',
    days: '1',
    seed: randomSeed(),
    title: '',
    date: '',
    perPage: '1',
    order: 'day',
    paper: /-(US|CA|MX)$/i.test(locale) ? 'letter' : 'a4',
    key: 'after',
    // No child's device could open this computer's own address.
    site: site && !/\/\/(localhost|127\.0\.0\.1)\b/.test(site) ? site : '',
  };
}

function wholeNumber(
  choices: Choices,
  field: 'count' | 'days' | 'seed',
  least: number,
  most: number,
  { t }: Desk,
): number {
  const value = /^\d+$/.test(choices[field]) ? Number(choices[field]) : NaN;
  if (value >= least && value <= most) return value;
  throw new UsageError(t('notNumber', { field: t(field), least, most }));
}

export function layoutOf(choices: Choices, desk: Desk): Layout & { seed: number } {
  const { t, typeface, language } = desk;
  const { paper, lang = language, date } = choices;
  const title = oneLine(choices.title);
  const site = siteAddress(choices.site);
  if (!typeface.canPrint(title)) throw new UsageError(t('badTitle'));
  if (date && !isDate(date)) throw new UsageError(t('badDate'));
  if (choices.site.trim() && !site) throw new UsageError(t('badSite'));
  const seed = wholeNumber(choices, 'seed', 0, Seeds.Count - 1, desk);
  const perPage = Number(choices.perPage) as Layout['perPage'];
  return { paper, lang, perPage, title: title || undefined, date: date || undefined, site, seed };
}

function mazesOf(level: string, { size, rules }: Choices, { t }: Desk): Pupil['mazes'] {
  return function* (seed) {
    try {
      // Spanish and German sheets write divide as a colon.
      const own = rules.trim() ? parseRules(rules.replaceAll(':', '/')) : undefined;
      yield* mazeSeries(
        { level: parseLevel(level), size: size ? parseSize(size) : undefined, rules: own },
        seed,
      );
    } catch (error) {
      // The refusals are in English, and of the form's choices only the moves can cause one.
      throw error instanceof UsageError ? new UsageError(t('badRules')) : error;
    }
  };
}

export function pupilsOf(children: Child[], choices: Choices, desk: Desk): Pupil[] {
  return children.map((child) => ({
    name: child.name,
    mazes: mazesOf(levelFor(child, choices.groups) ?? choices.level, choices, desk),
  }));
}

/** A child's mazes do not depend on later children, so the first few children give the pack's first sheets. */
function openingOf(pupils: Pupil[], seed: number, { days, order }: Week): Sheet[] {
  const children = order === 'day' ? SHEETS_TO_PREVIEW : Math.ceil(SHEETS_TO_PREVIEW / days);
  const daysNeeded =
    order === 'day' ? Math.max(2, Math.ceil(SHEETS_TO_PREVIEW / pupils.length)) : SHEETS_TO_PREVIEW;
  const sheets = classSheets(pupils.slice(0, children), seed, { days: Math.min(days, daysNeeded), order });
  return [...sheets].sort((a, b) => a.number - b.number).slice(0, SHEETS_TO_PREVIEW);
}

/** Without pupils, the sheets have no names. Throws a UsageError, in the page's language, for a choice that will not do. */
export function packOf(pupils: Pupil[] | undefined, choices: Choices, desk: Desk): Pack {
  const layout = layoutOf(choices, desk);
  const { seed } = layout;
  const week = { days: wholeNumber(choices, 'days', 1, MOST_DAYS, desk), order: choices.order };
  const count = pupils?.length ?? wholeNumber(choices, 'count', 1, MOST_A_DAY, desk);
  const total = count * week.days;
  if (total > MOST_IN_PACK)
    throw new UsageError(desk.t('tooManySheets', { count: total, most: MOST_IN_PACK }));
  if (pupils)
    return {
      layout,
      total,
      sheets: () => classSheets(pupils, seed, week),
      opening: () => openingOf(pupils, seed, week),
    };
  const sheets = (): Generator<Sheet> =>
    plainSheets(mazesOf(choices.level, choices, desk)(seed), count, week);
  const opening = (): Sheet[] => {
    const all = sheets();
    return Array.from({ length: Math.min(total, SHEETS_TO_PREVIEW) }, () => all.next().value);
  };
  return { layout, total, sheets, opening };
}
