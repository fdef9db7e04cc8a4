import type { Language } from '../words/languages.ts';
import type { Session } from './session.ts';

/** What the page gives a panel. A panel is the default export of its file, and loads when it is opened. */
export interface PanelProps {
  session: Session;
  language: Language;
}
