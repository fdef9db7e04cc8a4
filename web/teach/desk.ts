import type { Class } from '../../shared/classroom/class.ts';
import type { teach as en } from '../../words/en/teach.ts';
import type { Translate } from '../../words/fill.ts';
import type { Language } from '../../words/languages.ts';
import type { PanelProps } from '../panel.ts';
import type { Choices } from './choices.ts';

export type Say = Translate<typeof en>;

/** What every part of the panel works with. */
export interface Desk {
  t: Say;
  language: Language;
}

export interface CardProps {
  desk: Desk;
  klass: Class;
  /** Changes the class and stores it. */
  edit: (change: Partial<Class>) => void;
}

export type Tab = 'class' | 'task' | 'results' | 'print';

/** What the content of a tab is given. */
export interface TabProps extends CardProps, Pick<PanelProps, 'session' | 'site'> {
  choices: Choices;
  choose: (change: Partial<Choices>) => void;
  onShow: (tab: Tab) => void;
}
