/** What the teacher has chosen for printing, as it stands in the form. */
import { Seeds } from '../../shared/engine/recipe.ts';
import type { Layout } from '../../shared/packs/layout.ts';
import type { PackOrder } from '../../shared/packs/plan.ts';

export interface Choices {
  size: string;
  rules: string;
  /** A twist's name, "none", or empty for the task's doors if it has them. */
  twist: string;
  count: string;
  days: string;
  seed: string;
  title: string;
  date: string;
  perPage: string;
  order: PackOrder['order'];
  paper: Layout['paper'];
  /** The page's own until one is chosen. */
  lang?: Layout['lang'];
  key: 'after' | 'apart' | 'none';
  site: string;
}

/** The + passes over poor mazes. A seed without it gives the pack that it always gave. */
export function randomSeed(): string {
  return `${Math.floor(Math.random() * Seeds.Count)}+`;
}

/** No child's device could open this computer's own address. */
export function isPublic(site: string | undefined): boolean {
  return !!site && !/\/\/(localhost|127\.0\.0\.1)\b/.test(site);
}

export function firstChoices(site: string | undefined, locale: string): Choices {
  return {
    size: '',
    rules: '',
    twist: '',
    count: '1',
    days: '1',
    seed: randomSeed(),
    title: '',
    date: '',
    perPage: '1',
    order: 'day',
    paper: /-(US|CA|MX)$/i.test(locale) ? 'letter' : 'a4',
    key: 'after',
    site: isPublic(site) ? site! : '',
  };
}
