import type { BoardName } from '../../../profiles/boards.ts';
import { MICROBIT } from './microbit.ts';
import type { Model } from './model.ts';
import { PICO } from './pico.ts';

const MODELS = [PICO, MICROBIT];

/** The one that is named, or else all, the default first. */
export function modelsFor(name?: BoardName): Model[] {
  return MODELS.filter((model) => !name || model.name === name);
}

export function modelsWithUsbId(vendor?: number, product?: number): Model[] {
  return MODELS.filter(({ identity }) => identity.usbVendor === vendor && identity.usbProduct === product);
}
