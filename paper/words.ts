import { type Language, withSigns } from '../words/languages.ts';
import { CATALOGUES } from '../words/catalogue.ts';
import { handheld as game } from '../words/en/handheld.ts';
import { paper as en } from '../words/en/paper.ts';
import { topics as enTopics } from '../words/en/topics.ts';
import { paper as de } from '../words/de/paper.ts';
import { topics as deTopics } from '../words/de/topics.ts';
import { paper as es } from '../words/es/paper.ts';
import { topics as esTopics } from '../words/es/topics.ts';
import { paper as fr } from '../words/fr/paper.ts';
import { topics as frTopics } from '../words/fr/topics.ts';
import { topicTitle } from '../words/topic-title.ts';

const TOPIC_WORDS = { en: enTopics, es: esTopics, fr: frTopics, de: deTopics };

export const WORDS: Record<Language, typeof en> = { en, es, fr, de };

/** As the game shows them: in English where a language has no word of its own. */
export function gameWords<Group extends keyof typeof game>(
  group: Group,
  lang: Language,
): (typeof game)[Group] {
  return { ...game[group], ...CATALOGUES[lang][group] };
}

/** "table-7" as a teacher would say it. */
export function levelTitle(name: string, lang: Language): string {
  return topicTitle(TOPIC_WORDS[lang], name);
}

/** A factor or a sum in the signs of print. */
export function schoolSigns(text: string, lang: Language, region?: string): string {
  return withSigns(text, lang, region).replaceAll('-', '−');
}
