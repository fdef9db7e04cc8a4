import { type ClassList, readClassList } from '../../shared/classroom/class-list/read.ts';
import type { Class } from '../../shared/classroom/class.ts';
import type { Language } from '../../words/languages.ts';
import { type Attempt, attempt } from './attempt.ts';

/** Nothing for an empty list. A screen shows any name, so only paper passes `canPrint`. */
export function listIn(
  { list, overrides }: Pick<Class, 'list' | 'overrides'>,
  lang: Language,
  canPrint?: (name: string) => boolean,
): Attempt<ClassList | undefined> {
  return attempt(() => (list.trim() ? readClassList(list, { lang, overrides, canPrint }) : undefined));
}
