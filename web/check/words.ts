import { useContext } from 'preact/hooks';
import { check as de } from '../../words/de/check.ts';
import { check as en } from '../../words/en/check.ts';
import { check as es } from '../../words/es/check.ts';
import { check as fr } from '../../words/fr/check.ts';
import { type Translate, translator } from '../../words/fill.ts';
import { LanguageContext } from '../words.ts';

export function useCheckWords(): Translate<typeof en> {
  return translator({ en, es, fr, de }, useContext(LanguageContext));
}
