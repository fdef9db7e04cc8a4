import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Language } from '../words/languages.ts';
import { type Translate, translator } from '../words/fill.ts';
import { page as en } from '../words/en/page.ts';

export type WordKey = keyof typeof en;

/** Something to tell the player, in whatever language the page has by then. */
export interface Notice {
  key: WordKey;
  gaps?: Record<string, string>;
}

/** Each in its own language. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
};

/** English comes with the page, so that it can always say what did not load. */
const words = { en, es: en, fr: en, de: en };
const LOADERS = {
  es: async () => (await import('../words/es/page.ts')).page,
  fr: async () => (await import('../words/fr/page.ts')).page,
  de: async () => (await import('../words/de/page.ts')).page,
};

export async function loadWords(language: Language): Promise<void> {
  if (language !== 'en') words[language] = await LOADERS[language]();
}

export const LanguageContext = createContext<Language>('en');

export function useWords(): Translate<typeof en> {
  return translator(words, useContext(LanguageContext));
}
