import { report as de } from '../../words/de/report.ts';
import { report as en } from '../../words/en/report.ts';
import { report as es } from '../../words/es/report.ts';
import { fill } from '../../words/fill.ts';
import { report as fr } from '../../words/fr/report.ts';
import type { Language } from '../../words/languages.ts';
import { FEWEST_STEPS, HELP_FROM, SHAKY_FROM } from './heat-map.ts';

function withThresholds(words: typeof en): typeof en {
  const gaps = { few: FEWEST_STEPS, shaky: SHAKY_FROM, help: HELP_FROM };
  const legend = Object.entries(words.legend).map(([heat, text]) => [heat, fill(text, gaps)]);
  return { ...words, legend: Object.fromEntries(legend) as typeof en.legend };
}

export const PROGRESS_WORDS: Record<Language, typeof en> = {
  en: withThresholds(en),
  es: withThresholds(es),
  fr: withThresholds(fr),
  de: withThresholds(de),
};
