import type { Language } from '../words/languages.ts';
import { CATALOGUES } from '../words/catalogue.ts';
import { handheld as game } from '../words/en/handheld.ts';
import { paper as en } from '../words/en/paper.ts';
import { paper as de } from '../words/de/paper.ts';
import { paper as es } from '../words/es/paper.ts';
import { paper as fr } from '../words/fr/paper.ts';

export const WORDS: Record<Language, typeof en> = { en, es, fr, de };

/** As the game shows them: in English where a language has no word of its own. */
export function gameWords<Group extends keyof typeof game>(
  group: Group,
  lang: Language,
): (typeof game)[Group] {
  return { ...game[group], ...CATALOGUES[lang][group] };
}
