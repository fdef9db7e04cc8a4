import { BadHex } from '../../firmware/host/flasher/boards/microbit-hex.ts';
import { FlashFailure, type Message, wording } from '../../firmware/host/flasher/messages.ts';
import type { Language } from '../../words/languages.ts';
import { type Translate, fill } from '../../words/fill.ts';
import { PortFailure } from './web-serial.ts';
import { install as de } from '../../words/de/install.ts';
import { install as en } from '../../words/en/install.ts';
import { install as es } from '../../words/es/install.ts';
import { install as fr } from '../../words/fr/install.ts';

/** All that the panel says, in one language. */
export interface Voice {
  language: Language;
  t: Translate<Omit<typeof en, 'flasher'>>;
  word: (message: Message) => string;
  /** The cause of any failure, and its remedy. */
  explain: (error: unknown) => string;
}

export function voiceFor(language: Language): Voice {
  const words = { en, es, fr, de }[language];
  const t: Voice['t'] = (key, gaps) => fill(words[key], gaps);
  const word = (message: Message): string => wording(message, words.flasher);
  const explain = (error: unknown): string => {
    if (error instanceof FlashFailure) return error.messages.map(word).join('\n');
    if (error instanceof PortFailure) return t(error.fault);
    if (error instanceof BadHex)
      return `${t(`${error.fault}Hex`, error.gaps)} ${t('hexDownload', error.gaps)}`;
    if (error instanceof Refusal) return error.message;
    return t('unexpected', { error: String(error) });
  };
  return { language, t, word, explain };
}

/** A failure that is already in the reader's language. */
export class Refusal extends Error {}
