import { createInterface } from 'node:readline';
import type { Dialogue } from '../firmware/host/flasher/flash.ts';
import { wording } from '../firmware/host/flasher/messages.ts';

const ANSWER_LIMIT_MS = 300_000;
const BAR_WIDTH = 30;
const STEPS_IN_A_FILE = 4;

/** Ctrl-C, Ctrl-D and silence all mean no. */
function ask(question: string): Promise<boolean> {
  const signal = AbortSignal.timeout(ANSWER_LIMIT_MS);
  const lines = createInterface({ input: process.stdin, output: process.stderr, signal });
  return new Promise((resolve) => {
    const unanswered = (): void => {
      console.error();
      resolve(false);
    };
    lines.on('close', unanswered);
    lines.question(`${question} [y/N] `, (answer) => {
      resolve(/^y(es)?$/i.test(answer.trim()));
      lines.off('close', unanswered).close();
    });
  });
}

/** Talks on standard error. With nobody at the keyboard, the answer is no unless `yes` is set. */
export function flashDialogue(yes: boolean): Dialogue {
  let stepsShown = 0;
  return {
    // A full stop would look like part of a path.
    say: (message) =>
      console.error(message.gaps?.where ? wording(message).replace(/\.$/, '') : wording(message)),
    confirm: async (question) => yes || (process.stdin.isTTY && (await ask(wording(question)))),
    progress(share) {
      const percent = `${Math.floor(share * 100)}%`;
      if (process.stderr.isTTY) {
        const bar = '#'.repeat(share * BAR_WIDTH).padEnd(BAR_WIDTH, '.');
        // The cursor goes back, so that an error's message covers the bar.
        process.stderr.write(`Writing the game [${bar}] ${percent}${share < 1 ? '\r' : '\n'}`);
      } else if (share * STEPS_IN_A_FILE >= stepsShown + 1) {
        console.error(`Writing the game: ${(++stepsShown * 100) / STEPS_IN_A_FILE}%`);
      }
    },
  };
}
