import { useContext } from 'preact/hooks';
import { menus as de } from '../../words/de.ts';
import { menus as en } from '../../words/en.ts';
import { menus as es } from '../../words/es.ts';
import { type Translate, translator } from '../../words/fill.ts';
import { menus as fr } from '../../words/fr.ts';
import { LanguageContext } from '../words.ts';
import './screens.css';

export function useMenuWords(): Translate<typeof en> {
  return translator({ en, es, fr, de }, useContext(LanguageContext));
}
