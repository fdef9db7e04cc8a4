/** The words of the screens around a maze. They load with those screens. */
import { useContext } from 'preact/hooks';
import { intervals as de } from '../../words/de/intervals.ts';
import { intervals as en } from '../../words/en/intervals.ts';
import { intervals as es } from '../../words/es/intervals.ts';
import { type Translate, translator } from '../../words/fill.ts';
import { intervals as fr } from '../../words/fr/intervals.ts';
import { useMenuWords } from '../screens/words.ts';
import { LanguageContext } from '../words.ts';

type MenuKey = Parameters<ReturnType<typeof useMenuWords>>[0];

export type IntervalWords = Translate<typeof en & Record<MenuKey, string>>;

/** It also gives the menus' words, and those that the page started with. */
export function useIntervalWords(): IntervalWords {
  const language = useContext(LanguageContext);
  const [own, first] = [translator({ en, es, fr, de }, language), useMenuWords()];
  return (key, gaps) => (key in en ? own(key as keyof typeof en, gaps) : first(key as MenuKey, gaps));
}
