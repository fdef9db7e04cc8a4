import { tapsToLetter } from '../../simulator/device/steering.ts';

/** A win's run along the route is over in this time, on a real board too. */
export const WIN_MS = 2000;

/** Enters the text from the first place on, and ends with fire. It must have as many letters as the screen will want. */
export function tapsToSpell(screen, text) {
  const letters = Array.from(text).flatMap((letter, place) => [
    ...tapsToLetter(screen, letter, place),
    place < text.length - 1 ? 'right' : 'fire',
  ]);
  return [...Array(screen.place).fill('left'), ...letters];
}
