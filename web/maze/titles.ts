import type { Kind, Played } from '../../shared/journal/journal.ts';
import { KindName, kindOf } from '../../shared/journal/kind.ts';
import { stageOf } from '../../shared/topics/stages.ts';
import type { Language } from '../../words/languages.ts';
import { entryTitle, topicTitle } from '../../words/topic-title.ts';
import { pageWords, topicWords, useLanguage, useWords, written } from '../words.ts';

/** What was played, such as "7 times table, 6×8", in the player's language. */
export function kindText({ name = '', sums = '', isOneWay, size }: Kind, language: Language): string {
  const t = pageWords(language);
  if (name === KindName.Own) return t('ownMaze');
  const topic = name === KindName.Tricky ? 'tricky sums' : name;
  const title = name === KindName.Random ? t('random') : topicTitle(topicWords(language), topic);
  const parts = [
    `${title} ${written(sums, language)}`.trim(),
    isOneWay && t('oneWay'),
    size?.replace('x', '×'),
  ];
  return parts.filter(Boolean).join(', ');
}

/** A task's level is not for the others to see. */
export function useTitle(played: Played): string {
  const t = useWords();
  const language = useLanguage();
  const { topic, stage, task, daily } = played;
  if (task || daily) return t(task ? 'maze' : 'daily');
  // A stage's maze may mix in another table, but it keeps the name that home gave it.
  const name = stageOf(stage)?.topic ?? topic;
  return name ? entryTitle(topicWords(language), name) : kindText(kindOf(played), language);
}
