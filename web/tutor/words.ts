import { tutor as de } from '../../words/de/tutor.ts';
import { tutor as en } from '../../words/en/tutor.ts';
import { tutor as es } from '../../words/es/tutor.ts';
import { things as deThings } from '../../words/de/things.ts';
import { things as enThings } from '../../words/en/things.ts';
import { things as esThings } from '../../words/es/things.ts';
import { things as frThings } from '../../words/fr/things.ts';
import { tutor as fr } from '../../words/fr/tutor.ts';
import type { Language } from '../../words/languages.ts';
import { partWords, useLanguage } from '../words.ts';

export function thingName(id: string, language: Language): string {
  return { en: enThings, es: esThings, fr: frThings, de: deThings }[language][id as keyof typeof enThings];
}

export const tutorWords = partWords({ en, es, fr, de });

export const useTutorWords = (): ReturnType<typeof tutorWords> => tutorWords(useLanguage());
