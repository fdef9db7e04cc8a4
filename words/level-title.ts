/** Titles in any language, for paper and the teacher's page. The children's pages load one language only. */
import { topics as de } from './de/topics.ts';
import { topics as en } from './en/topics.ts';
import { topics as es } from './es/topics.ts';
import { topics as fr } from './fr/topics.ts';
import type { Language } from './languages.ts';
import { topicTitle } from './topic-title.ts';

export const TOPIC_WORDS = { en, es, fr, de };

/** "table-7" as a teacher would say it. */
export function levelTitle(name: string, lang: Language): string {
  return topicTitle(TOPIC_WORDS[lang], name);
}
