import type { Class } from '../../shared/classroom/class.ts';
import { teach as de } from '../../words/de/teach.ts';
import { teach as en } from '../../words/en/teach.ts';
import { teach as es } from '../../words/es/teach.ts';
import { teach as fr } from '../../words/fr/teach.ts';
import type { Language } from '../../words/languages.ts';
import { partWords } from '../words.ts';
import type { Choices } from './choices.ts';

export const teachWords = partWords({ en, es, fr, de });

export type Say = ReturnType<typeof teachWords>;
export type Tab = 'class' | 'task' | 'results' | 'print';

/** What every part of the teacher's page works with. */
export interface Desk {
  t: Say;
  language: Language;
  klass: Class;
  /** Changes the class and stores it. */
  edit: (change: Partial<Class>) => void;
  choices: Choices;
  choose: (change: Partial<Choices>) => void;
  onShow: (tab: Tab) => void;
}
