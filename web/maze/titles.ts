import { useContext } from 'preact/hooks';
import type { Played } from '../../shared/journal/journal.ts';
import type { Language } from '../../words/languages.ts';
import { topicTitle } from '../../words/topic-title.ts';
import { LanguageContext, pageWords, topicWords, useWords, written } from '../words.ts';

export const FIGURE_1_TITLE = '1984';

/** A record's title, such as "table-7 6x8" or "random + - one-way", in the player's language. */
export function titleText(title: string, language: Language): string {
  const t = pageWords(language);
  const [, name = '', rules, size] = /^(my maze|[a-z\d]\S*)?(.*?)(?:,? (\d+x\d+))?$/.exec(
    title.toLowerCase(),
  )!;
  if (name === 'my maze') return t('ownMaze');
  const kind =
    name === 'random' ? t('random') : topicTitle(topicWords(language), name.replace('tricky', 'tricky sums'));
  const [sums, ...oneWay] = rules.split(' one-way');
  const parts = [`${kind} ${written(sums.trim(), language)}`.trim(), ...oneWay.map(() => t('oneWay'))];
  return [...parts, ...(size ? [size.replace('x', '×')] : [])].join(', ');
}

/** A task's level is not for the others to see. */
export function useTitle({ title, topic, task, daily }: Played): string {
  const t = useWords();
  const language = useContext(LanguageContext);
  return task ? t('maze') : daily ? t('daily') : titleText(topic ?? title, language);
}
