/** Reads aloud, but only with a voice on this device: the others send the text away, and fail offline. */
import { useEffect, useState } from 'preact/hooks';
import { stageOf } from '../../shared/topics/stages.ts';
import type { Language } from '../../words/languages.ts';
import type { Session } from '../session.ts';
import { tutorWords } from './words.ts';

const RATE = 0.9;
const SIGNS = {
  '+': 'plus',
  '−': 'minus',
  '×': 'times',
  '·': 'times',
  '÷': 'divide',
  ':': 'divide',
  '=': 'equals',
} as const;

const synthesis = globalThis.speechSynthesis as SpeechSynthesis | undefined;

/**
 * Apple lists its joke and robot voices first. It translates their names but not their identifiers, and some
 * browsers give only the name, so both are looked at.
 */
const JOKE_VOICES =
  /\b(eloquence|Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good ?News|Grand[mp]a|Hysterical|Jester|Junior|Kathy|Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** A voice of the user's own region, and among equals the device's default. */
export function voiceFor(language: Language): SpeechSynthesisVoice | undefined {
  const region = navigator.languages.find((tag) => tag.startsWith(`${language}-`));
  const worth = (voice: SpeechSynthesisVoice): number =>
    (voice.default ? 1 : 0) + (voice.lang.replace('_', '-') === region ? 2 : 0);
  return synthesis
    ?.getVoices()
    .filter(({ localService, lang }) => localService && lang.split(/[-_]/)[0] === language)
    .filter(({ name, voiceURI }) => !JOKE_VOICES.test(`${name} ${voiceURI}`))
    .sort((a, b) => worth(b) - worth(a))[0];
}

/** Until someone has chosen, it is on for the stages of children who do not read yet, unless sound is off. */
export function isSpoken({ store: { settings }, round }: Session): boolean {
  const isEarly = stageOf(round?.hand.stage)?.year === 1;
  return settings.isSpoken ?? (isEarly && !settings.isMuted);
}

/** Voices pass over signs, or read "56 : 7" as a time of day. */
export function inWords(text: string, language: Language): string {
  const t = tutorWords(language);
  return text.replace(
    /(\d)\s([+−×·÷:=])\s(?=[\d?])/g,
    (_, digit: string, sign: keyof typeof SIGNS) => `${digit} ${t(SIGNS[sign])} `,
  );
}

/** What was being said is cut short, since a quick child would leave the voice far behind. */
export function speak(text: string, language: Language): void {
  const voice = voiceFor(language);
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(inWords(text, language));
  [utterance.voice, utterance.lang, utterance.rate] = [voice, voice.lang, RATE];
  hush();
  synthesis!.speak(utterance);
}

export function hush(): void {
  synthesis?.cancel();
}

/** Browsers list their voices a moment after they are first asked. */
export function useHasVoice(language: Language): boolean {
  const [, setChanges] = useState(0);
  useEffect(() => {
    const onChange = (): void => setChanges((changes) => changes + 1);
    // Before Safari 16 it is no event target, and its voices are there at once.
    synthesis?.addEventListener?.('voiceschanged', onChange);
    onChange();
    return () => synthesis?.removeEventListener?.('voiceschanged', onChange);
  }, []);
  return Boolean(voiceFor(language));
}
