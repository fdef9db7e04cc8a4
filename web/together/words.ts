import { useContext } from 'preact/hooks';
import { together as de } from '../../words/de/together.ts';
import { together as en } from '../../words/en/together.ts';
import { together as es } from '../../words/es/together.ts';
import { together as fr } from '../../words/fr/together.ts';
import { type Translate, translator } from '../../words/fill.ts';
import { LanguageContext } from '../words.ts';

export function useTogetherWords(): Translate<typeof en> {
  return translator({ en, es, fr, de }, useContext(LanguageContext));
}
