import { Piezo } from './piezo.ts';
import type { Settings } from './storage/settings.ts';

const FANFARE = [1047, 1319, 1568, 2093];
/** The handheld's: the length of a note in ms, then the notes. */
const CUES = {
  step: [20, 1760],
  slip: [60, 330, 220],
  finish: [110, ...FANFARE],
  best: [110, ...FANFARE, 1568, 2093, 2637],
};
/** Opening the audio takes longer than painting a move. Browsers still count this as the tap's doing. */
const OPENING_AFTER_MS = 80;

export const piezo = new Piezo();

export function playCue({ isMuted }: Settings, cue: keyof typeof CUES): void {
  if (isMuted) return;
  const [ms, ...notes] = CUES[cue];
  const play = (): void => [...notes, 0].forEach((hz, place) => piezo.play(hz, place * ms));
  if (piezo.isOpen) play();
  else setTimeout(play, OPENING_AFTER_MS);
}

document.addEventListener('visibilitychange', () => piezo.close());
