import { BOARD } from '#profile/identity.ts';
import { FlashFailure, type Message, wording } from '../../firmware/host/flasher/messages.ts';
import { BadBackup } from '../../shared/backups/backup-format.ts';
import type { Language } from '../../words/languages.ts';
import { type Translate, translator } from '../../words/fill.ts';
import { PortFailure } from './web-serial.ts';
import { install as de, flasherDe } from '../../words/de/install.ts';
import { install as en, flasherEn } from '../../words/en/install.ts';
import { install as es, flasherEs } from '../../words/es/install.ts';
import { install as fr, flasherFr } from '../../words/fr/install.ts';

const FLASHER_WORDS = { en: flasherEn, es: flasherEs, fr: flasherFr, de: flasherDe };

/** All that the panel says, in one language. */
export interface Voice {
  language: Language;
  t: Translate<typeof en>;
  word: (message: Message) => string;
  /** The cause of any failure, and its remedy. */
  explain: (error: unknown) => string;
}

export function voiceFor(language: Language): Voice {
  const translate = translator({ en, es, fr, de }, language);
  const t: Voice['t'] = (key, gaps) => translate(key, { board: BOARD.name, ...gaps });
  const word = (message: Message): string => wording(message, FLASHER_WORDS[language]);
  const explain = (error: unknown): string => {
    if (error instanceof FlashFailure) return error.messages.map(word).join('\n');
    if (error instanceof PortFailure) return t(error.fault);
    if (error instanceof BadBackup) return t(`${error.fault}Backup`, { file: error.file });
    if (error instanceof Refusal) return error.message;
    return t('unexpected', { error: String(error) });
  };
  return { language, t, word, explain };
}

/** A failure that is already in the reader's language. */
export class Refusal extends Error {}
