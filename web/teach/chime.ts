import type { Language } from '../../words/languages.ts';
import { Piezo } from '../piezo.ts';

const piezo = new Piezo();

/** Two notes, and the names if this computer has a voice of its own: any other would send them away. */
export function chime(names: string[], language: Language): void {
  piezo.play(880, 0);
  piezo.play(1320, 80);
  piezo.play(0, 200);
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const voice = voices.find(({ localService, lang }) => localService && lang.startsWith(language));
  if (voice && names.length)
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(names.join(', ')), { voice }));
}
