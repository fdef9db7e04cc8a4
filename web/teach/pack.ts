/** The pack that a task and the choices for printing come to. */
import type { Child } from '../../shared/classroom/class-list/read.ts';
import {
  type Layout,
  MOST_DAYS,
  MOST_IN_PACK,
  type Sheet,
  oneLine,
  siteAddress,
} from '../../paper/layout.ts';
import { type Pupil, type Week, classSheets, plainSheets } from '../../paper/pack.ts';
import { isDate } from '../../paper/school-days.ts';
import { levelTitle } from '../../paper/words.ts';
import { type Class, workFor } from '../../shared/classroom/class.ts';
import { UsageError } from '../../shared/text/errors.ts';
import { parseLevel } from '../../shared/topics/level-names.ts';
import { goodMazes, mazeSeries } from '../../shared/mazes/maze-series.ts';
import { parseRules } from '../../shared/maze-files/rules-text.ts';
import { parseSize } from '../../shared/maze-files/size-text.ts';
import { Seeds } from '../../shared/engine/recipe.ts';
import type { Choices } from './choices.ts';
import type { PrintDesk } from './desk.ts';

const MOST_A_DAY = 1000;
/** As many as a page of the key holds. */
const SHEETS_TO_PREVIEW = 12;

export interface Pack {
  layout: Layout;
  total: number;
  /** Made as they are taken. */
  sheets: () => Iterable<Sheet>;
  /** Enough of the first for a preview, however long the pack. */
  opening: () => Sheet[];
}

function wholeNumber(
  choices: Choices,
  field: 'count' | 'days' | 'seed',
  least: number,
  most: number,
  { t }: PrintDesk,
): number {
  const value = (field === 'seed' ? /^\d+\+?$/ : /^\d+$/).test(choices[field])
    ? parseInt(choices[field])
    : NaN;
  if (value >= least && value <= most) return value;
  throw new UsageError(t('notNumber', { field: t(field), least, most }));
}

export function layoutOf(choices: Choices, desk: PrintDesk): Layout {
  const { t, typeface, language } = desk;
  const { paper, lang = language, date } = choices;
  const title = oneLine(choices.title);
  const site = siteAddress(choices.site);
  if (!typeface.canPrint(title)) throw new UsageError(t('badTitle'));
  if (date && !isDate(date)) throw new UsageError(t('badDate'));
  if (choices.site.trim() && !site) throw new UsageError(t('badSite'));
  const seed = wholeNumber(choices, 'seed', 0, Seeds.Count - 1, desk);
  const perPage = Number(choices.perPage) as Layout['perPage'];
  return {
    paper,
    lang,
    perPage,
    title: title || undefined,
    date: date || undefined,
    site,
    seed: choices.seed.endsWith('+') ? `${seed}+` : seed,
  };
}

function mazesOf(level: string, { size, rules }: Choices, { t, language }: PrintDesk): Pupil['mazes'] {
  return function* (seed) {
    try {
      // Spanish and German sheets write divide as a colon.
      const own = rules.trim() ? parseRules(rules.replaceAll(':', '/')) : undefined;
      yield* mazeSeries(
        { level: parseLevel(level), size: size ? parseSize(size) : undefined, rules: own },
        seed,
      );
    } catch (error) {
      // The refusals are in English, and of the form's choices only the moves and the size can cause one.
      if (!(error instanceof UsageError)) throw error;
      throw new UsageError(t(rules.trim() ? 'badRules' : 'badSize', { work: levelTitle(level, language) }));
    }
  };
}

export function pupilsOf(children: Child[], klass: Class, choices: Choices, desk: PrintDesk): Pupil[] {
  return children.map((child) => ({
    name: child.name,
    mazes: mazesOf(workFor(child, klass), choices, desk),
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

/** For pupils, or of one kind of work on sheets with no names. Throws a UsageError, in the page's language, for a choice that will not do. */
export function packOf(pupils: Pupil[] | string, choices: Choices, desk: PrintDesk): Pack {
  const layout = layoutOf(choices, desk);
  const seed = parseInt(choices.seed);
  const chosen = (mazes: Pupil['mazes']): Pupil['mazes'] =>
    choices.seed.endsWith('+') ? (first) => goodMazes(mazes(first)) : mazes;
  const week = { days: wholeNumber(choices, 'days', 1, MOST_DAYS, desk), order: choices.order };
  const count =
    typeof pupils === 'string' ? wholeNumber(choices, 'count', 1, MOST_A_DAY, desk) : pupils.length;
  const total = count * week.days;
  if (total > MOST_IN_PACK)
    throw new UsageError(desk.t('tooManySheets', { count: total, most: MOST_IN_PACK }));
  if (typeof pupils !== 'string') {
    const all = pupils.map(({ name, mazes }) => ({ name, mazes: chosen(mazes) }));
    return {
      layout,
      total,
      sheets: () => classSheets(all, seed, week),
      opening: () => openingOf(all, seed, week),
    };
  }
  const sheets = (): Generator<Sheet> =>
    plainSheets(chosen(mazesOf(pupils, choices, desk))(seed), count, week);
  const opening = (): Sheet[] => {
    const all = sheets();
    return Array.from({ length: Math.min(total, SHEETS_TO_PREVIEW) }, () => all.next().value);
  };
  return { layout, total, sheets, opening };
}
