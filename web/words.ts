import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { page } from '../words/en/page.ts';
import { play } from '../words/en/play.ts';
import { topics } from '../words/en/topics.ts';
import { type Gaps, type Translate, fill } from '../words/fill.ts';
import { type Language, withSigns } from '../words/languages.ts';

const en = { ...page, ...play };

export type PageKey = keyof typeof en;
export type PageWords = Translate<typeof en>;

/** Something to tell the player, in whatever language the page has by then. */
export interface Notice {
  key: PageKey;
  gaps?: Gaps;
}

/** English comes with the page, so that it can always say what did not load. */
const english = { page: en, topics };
const words = { en: english, es: english, fr: english, de: english };
const LOADERS = {
  es: () => import('./languages/es.ts'),
  fr: () => import('./languages/fr.ts'),
  de: () => import('./languages/de.ts'),
};

export async function loadWords(language: Language): Promise<void> {
  if (language === 'en') return;
  const parts = await LOADERS[language]();
  words[language] = { page: { ...parts.page, ...parts.play }, topics: parts.topics };
}

export const LanguageContext = createContext<Language>('en');

export function pageWords(language: Language): PageWords {
  return (key, gaps) => fill(words[language].page[key], gaps);
}

export function topicWords(language: Language): typeof topics {
  return words[language].topics;
}

export function useLanguage(): Language {
  return useContext(LanguageContext);
}

export function useWords(): PageWords {
  return pageWords(useLanguage());
}

/** The words of a part of the page that loads later. It has those that the page started with too. */
export function partWords<Part extends Record<string, string>>(
  part: Record<Language, Part>,
): (language: Language) => Translate<Part & typeof en> {
  return (language) => (key, gaps) => fill(part[language][key] ?? words[language].page[key as PageKey], gaps);
}

/** A screen reader says "minus" for this sign, and nothing for a hyphen. */
export function withMinus(sums: string): string {
  return sums.replaceAll('-', '−');
}

/** Factors or a sum, as a school book in this language sets them. */
export function written(sums: string, language: Language): string {
  const region = /^es-(\w+)/.exec(navigator.language)?.[1].toUpperCase();
  return withMinus(withSigns(sums, language, region));
}
