import type { Language } from './languages.ts';
import { handheld as de, smallScreen as smallDe } from './de.ts';
import { type Catalogue, handheld as en, type Rewording, smallScreen as smallEn } from './en.ts';
import { handheld as es, smallScreen as smallEs } from './es.ts';
import { handheld as fr, smallScreen as smallFr } from './fr.ts';

export const CATALOGUES: Record<Language, Catalogue> = { en, es, fr, de };

export const SMALL_SCREEN_CATALOGUES: Record<Language, Rewording> = {
  en: smallEn,
  es: smallEs,
  fr: smallFr,
  de: smallDe,
};

/** The most characters that the game puts in each gap. */
export const GAP_WIDTHS: Record<string, number> = {
  code: 13,
  from: 2,
  to: 2,
  page: 2,
  pages: 2,
  percent: 3,
  volts: 1,
  tenths: 1,
  sum: 7,
  result: 4,
  step: 2,
  name: 10,
  shield: 3,
};
