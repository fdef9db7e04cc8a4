import { Failure } from '../../../shared/text/errors.ts';
import { printable } from '../../../shared/text/quote.ts';
import { install } from '../../../words/en/install.ts';
import { type Gaps, fill } from '../../../words/fill.ts';

export type MessageKey = keyof typeof install.flasher;

export interface Message {
  key: MessageKey;
  gaps?: Gaps;
}

/** Gaps may hold whatever a board said, so they are made safe to print. */
export function wording({ key, gaps = {} }: Message, words = install.flasher): string {
  const safe = Object.entries(gaps).map(([name, value]) => [name, printable(String(value))] as const);
  return fill(words[key], Object.fromEntries(safe));
}

export class FlashFailure extends Failure {
  /** The cause first, then any further advice. */
  readonly messages: Message[];

  constructor(...messages: Message[]) {
    super(messages.map((message) => wording(message)).join('\n'));
    this.messages = messages;
  }
}
