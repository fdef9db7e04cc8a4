import type { Language } from './languages.ts';
import { handheld as de } from './de/handheld.ts';
import { smallScreen as smallDe } from './de/small-screen.ts';
import { type Catalogue, handheld as en } from './en/handheld.ts';
import { type Rewording, smallScreen as smallEn } from './en/small-screen.ts';
import { handheld as es } from './es/handheld.ts';
import { smallScreen as smallEs } from './es/small-screen.ts';
import { handheld as fr } from './fr/handheld.ts';
import { smallScreen as smallFr } from './fr/small-screen.ts';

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
