import { packBytes } from '../engine/bytes.ts';
import { FINISH_RESERVE, Key } from './keys.ts';
import { type LogFile, load, store } from './log.ts';

/** Each is saved as one byte, in this order, and is 0 by default. */
export const enum Setting {
  Mute,
  Brightness,
  SteadyCursor,
  Theme,
  HelpDelay,
  Inverted,
  UpsideDown,
  BlueFirst,
  HiddenClock,
}

/** The choice of brightness at which the backlight is never pulsed. */
export const FULL_BRIGHTNESS = 1;

/** How many choices each has. */
export const CHOICES = new Uint8Array([2, 4, 2, 2, 3, 2, 2, 2, 2]);

/** A choice that this release does not have gives way to the default. */
export function loadSettings(log: LogFile): Uint8Array {
  const saved = load(log, Key.Settings);
  return CHOICES.map((count, setting) => (saved.charCodeAt(setting) < count ? saved.charCodeAt(setting) : 0));
}

export function stepSetting(log: LogFile, settings: Uint8Array, setting: Setting): void {
  settings[setting] = (settings[setting] + 1) % CHOICES[setting];
  store(log, Key.Settings, packBytes(settings), FINISH_RESERVE);
}
