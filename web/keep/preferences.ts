import type { Language } from '../../words/languages.ts';
import { Shelf } from './shelf.ts';

/** The page's own choices. The game's settings are in the log. */
interface Preferences {
  language?: Language;
  isHandheld?: boolean;
}

const shelf = new Shelf<Preferences>('preferences', () => true);

export function preferences(): Preferences {
  return shelf.read() ?? {};
}

export function prefer(change: Preferences): void {
  shelf.write({ ...preferences(), ...change });
}
