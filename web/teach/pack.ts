/** Reads the choices of the form into an order for the planner of packs, or says which one will not do. */
import type { Typeface } from '../../paper/typeface.ts';
import { Seeds } from '../../shared/engine/recipe.ts';
import { parseRules } from '../../shared/maze-files/rules-text.ts';
import { parseSize } from '../../shared/maze-files/size-text.ts';
import { twistNamed } from '../../shared/mazes/twists/twist.ts';
import { type Layout, MOST_DAYS, MOST_IN_PACK, isDate, siteAddress } from '../../shared/packs/layout.ts';
import { type PackOrder, type Recipient, countOf, worksWithoutTwist } from '../../shared/packs/plan.ts';
import { UsageError } from '../../shared/text/errors.ts';
import { oneLine } from '../../shared/text/one-line.ts';
import type { Language } from '../../words/languages.ts';
import { levelTitle } from '../../words/level-title.ts';
import type { Choices } from './choices.ts';
import { teachWords } from './desk.ts';

const MOST_A_DAY = 1000;

export interface Printer {
  /** The page's. */
  language: Language;
  typeface: Typeface;
}

export interface Pack {
  order: PackOrder;
  layout: Layout;
  /** The titles of the topics whose mazes have no room for the twist. */
  plain: string[];
}

export function layoutOf(choices: Choices, { typeface, language }: Printer): Layout {
  const t = teachWords(language);
  const { paper, lang = language, date, seed } = choices;
  const title = oneLine(choices.title);
  const site = siteAddress(choices.site);
  if (!typeface.canPrint(title)) throw new UsageError(t('badTitle'));
  if (date && !isDate(date)) throw new UsageError(t('badDate'));
  if (choices.site.trim() && !site) throw new UsageError(t('badSite'));
  const perPage = Number(choices.perPage) as Layout['perPage'];
  return { paper, lang, perPage, title: title || undefined, date: date || undefined, site, seed };
}

/** One recipient with no name stands for sheets without names. Throws a UsageError in the page's language. */
export function packOf(recipients: Recipient[], choices: Choices, printer: Printer): Pack {
  const { language } = printer;
  const t = teachWords(language);
  const layout = layoutOf(choices, printer);
  const numberIn = (field: 'count' | 'days' | 'seed', least: number, most: number): number => {
    const value = (field === 'seed' ? /^\d+\+?$/ : /^\d+$/).test(choices[field])
      ? parseInt(choices[field])
      : NaN;
    if (value >= least && value <= most) return value;
    throw new UsageError(t('notNumber', { field: t(field), least, most }));
  };
  const days = numberIn('days', 1, MOST_DAYS);
  const order: PackOrder = {
    recipients,
    count: recipients[0]?.name === undefined ? numberIn('count', 1, MOST_A_DAY) : undefined,
    days: Math.max(days, ...recipients.map(({ works }) => works.length)),
    order: choices.order,
    perPage: layout.perPage,
    seed: numberIn('seed', 0, Seeds.Count - 1),
    onlyGood: choices.seed.endsWith('+'),
    size: choices.size ? parseSize(choices.size) : undefined,
    twist: twistNamed(choices.twist),
  };
  if (countOf(order) > MOST_IN_PACK)
    throw new UsageError(t('tooManySheets', { count: countOf(order), most: MOST_IN_PACK }));
  let work = '';
  try {
    // Spanish and German sheets write divide as a colon.
    if (choices.rules.trim()) order.rules = parseRules(choices.rules.replaceAll(':', '/'));
    const plain = worksWithoutTwist(order, (name) => (work = levelTitle(name, language)));
    return { order, layout, plain: plain.map((name) => levelTitle(name, language)) };
  } catch (error) {
    // The planner's advice is in English, and of the form's choices only the sums and the size can call for it.
    if (!(error instanceof UsageError)) throw error;
    throw new UsageError(t(choices.rules.trim() ? 'badRules' : 'badSize', { work }));
  }
}
