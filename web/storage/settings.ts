import type { Language } from '../../words/languages.ts';
import { Shelf } from './shelf.ts';

/** What holds for everyone on this device. */
export interface Settings {
  language?: Language;
  isMuted?: boolean;
  /** Whether sums and advice are read aloud. */
  isSpoken?: boolean;
  isHighContrast?: boolean;
  /** 0 for never. */
  helpAfterSeconds?: number;
  /** Whether the page was left in the handheld look. */
  isHandheld?: boolean;
  /** Whether what the first release stored is in the journal. */
  isMigrated?: boolean;
  /** No entry that ended before this moment is without a backup. */
  backedUpAt?: number;
  /** Whether home has told the grown-up that the browser may erase the games. */
  knowsOfErasing?: boolean;
}

/** The usual one first. */
export const HELP_SECONDS = [30, 90, 0];

export const settingsShelf = new Shelf<Settings>('settings');
