import { menus as de } from '../../words/de/menus.ts';
import { menus as en } from '../../words/en/menus.ts';
import { menus as es } from '../../words/es/menus.ts';
import { menus as fr } from '../../words/fr/menus.ts';
import { partWords, useLanguage } from '../words.ts';
import './screens.css';

const menuWords = partWords({ en, es, fr, de });

export const useMenuWords = (): ReturnType<typeof menuWords> => menuWords(useLanguage());
