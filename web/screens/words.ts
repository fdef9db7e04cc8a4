import { useContext } from 'preact/hooks';
import { menus as de } from '../../words/de/menus.ts';
import { menus as en } from '../../words/en/menus.ts';
import { menus as es } from '../../words/es/menus.ts';
import { type Translate, translator } from '../../words/fill.ts';
import { menus as fr } from '../../words/fr/menus.ts';
import { LanguageContext, type PageKey, pageWords } from '../words.ts';
import './screens.css';

/** These screens' words, and those that the page started with. */
export function useMenuWords(): Translate<typeof en & Record<PageKey, string>> {
  const language = useContext(LanguageContext);
  const [own, first] = [translator({ en, es, fr, de }, language), pageWords(language)];
  return (key, gaps) => (key in en ? own(key as keyof typeof en, gaps) : first(key as PageKey, gaps));
}
