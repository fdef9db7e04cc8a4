import type { Language } from '../../words/languages.ts';
import { report as de } from '../../words/de/report.ts';
import { report as en } from '../../words/en/report.ts';
import { report as es } from '../../words/es/report.ts';
import { report as fr } from '../../words/fr/report.ts';

export const PROGRESS_WORDS: Record<Language, typeof en> = { en, es, fr, de };
