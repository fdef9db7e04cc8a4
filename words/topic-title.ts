import type { topics } from './en/topics.ts';
import { fill } from './fill.ts';

/** The proper name of a level or topic, such as "times-2-5-10", as a teacher would say it. */
export function topicTitle(words: typeof topics, name: string): string {
  const titles = new Map(Object.entries(words));
  const [family, ...parts] = name.split(/-(?=\d)/);
  const last = family.startsWith('times') && parts.length > 1 ? parts.pop()! : '';
  const title = titles.get(name) ?? titles.get(last ? 'mixed' : family) ?? name;
  return fill(title, { number: parts.join(', ').replaceAll('x', words.timesSign), last });
}

/** The title in a list, which has one entry for each table and so need not tell it from the handheld's. */
export function entryTitle(words: typeof topics, name: string): string {
  return topicTitle(words, name.replace(/^times(?=-\d+$)/, 'table'));
}
