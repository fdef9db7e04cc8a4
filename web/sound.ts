import { Piezo } from './piezo.ts';
import type { Settings } from './storage/settings.ts';

const FANFARE = [1047, 1319, 1568, 2093];
/** Most are the handheld's. Each is the length of a note in ms, then the notes. */
const CUES = {
  step: [20, 1760],
  slip: [60, 330, 220],
  knock: [25, 440],
  find: [60, 1319, 1760, 2637],
  finish: [110, ...FANFARE],
  best: [110, ...FANFARE, 1568, 2093, 2637],
};
/** The move is painted first. Browsers still count the sound as the tap's doing. */
const AFTER_MS = 50;

export const piezo = new Piezo();

export function playCue({ isMuted }: Settings, cue: keyof typeof CUES): void {
  if (isMuted) return;
  const [ms, ...notes] = CUES[cue];
  setTimeout(() => [...notes, 0].forEach((hz, place) => piezo.play(hz, place * ms)), AFTER_MS);
}

/** iOS drops all speech until `speak` has once been called inside a tap. Call this in a tap that may lead to speech. */
export function unlockSpeech(): void {
  globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(''));
}

document.addEventListener('visibilitychange', () => piezo.close());
