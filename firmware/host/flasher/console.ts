import { crc32 } from '../../../shared/text/latin1.ts';
import type { SerialLine } from './boards/model.ts';
import type { Link } from './link.ts';
import { FlashFailure } from './messages.ts';

/** Erases whatever was typed before, without running it, and turns off the echo for one line. */
const QUIET_LINE = '\x1b[2H\x10';
const CTRL_C = '\x03';

/** Espruino takes up to 400 ms to act on a Ctrl-C. */
const PROBE_MS = 500;
/** The game may be starting or saving, and Ctrl-C would stop it half-way. */
const BEFORE_INTERRUPTING_MS = 4000;
const INTERRUPTING_MS = 6000;
const REPLY_MS = 4000;
/** How long the board waits before it looks again whether the game has started. */
const LOOK_AGAIN_MS = 100;
const ATTEMPTS = 5;
/** For the reply to leave before the board changes speed, and then for the host to follow. */
const BAUD_PAUSE_MS = 200;

/** A value in an array, the text of an error, or undefined for a damaged line. */
type Attempt<Value> = [Value] | string | undefined;

export type Start = { started: true; hitch?: string } | { started: false; error?: string };

/** Short, or Ctrl-C would not get through a full input queue. It avoids `print`, which the debugger would answer too. */
const probe = (tag: number): string => `${QUIET_LINE}console.log("<"+${tag}+">")\n`;

/**
 * Runs code on Espruino's console. Each reply is tagged, since a program may be printing too. Tags are
 * sent in two pieces, so that an echo never looks like a reply.
 */
export class BoardConsole {
  /** Whether a running program had to be stopped. */
  interrupted = false;
  /** Starts anywhere, so that replies left over from an earlier run are not taken for ours. */
  private lastTag = Math.floor(Math.random() * 1e6);
  /** The speeds that the board has been told to take. */
  private readonly bauds = new Set<number>();

  constructor(private readonly link: Link) {}

  /** Gets the console's attention, by Ctrl-C if waiting does not help. False if it stays silent. */
  async wake(interruptingMs = INTERRUPTING_MS): Promise<boolean> {
    const tag = ++this.lastTag;
    const answer = new RegExp(`<${tag}>`);
    for (let waited = 0; waited < BEFORE_INTERRUPTING_MS + interruptingMs; waited += PROBE_MS) {
      // A second Ctrl-C leaves the debugger.
      const interrupt = waited >= BEFORE_INTERRUPTING_MS && waited % (2 * PROBE_MS) === 0;
      this.interrupted ||= interrupt;
      this.link.send(interrupt ? CTRL_C : probe(tag));
      if (await this.link.waitFor(answer, PROBE_MS)) return true;
    }
    return false;
  }

  /** Whether the first answer is noise, as it is from a console at another speed. It waits this long for one. */
  async answersWithNoise(limitMs: number): Promise<boolean> {
    const tag = ++this.lastTag;
    for (let waited = 0; waited < limitMs; waited += PROBE_MS) {
      this.link.send(probe(tag));
      const reply = await this.link.waitFor(new RegExp(`<${tag}>|([\\x80-\\xff])`), PROBE_MS);
      if (reply) return Boolean(reply[1]);
    }
    return false;
  }

  /**
   * Looks for the console at another speed, and stays at that one only if it answers.
   * Lines sent at the wrong speed may have come out as Ctrl-C, so it may take more to leave the debugger.
   */
  async wakeAt(baud: number, interruptingMs = INTERRUPTING_MS / 2): Promise<boolean> {
    const before = this.link.baud;
    await this.link.setBaud(baud);
    if (await this.wake(interruptingMs)) return true;
    await this.link.setBaud(before);
    return false;
  }

  /** Takes both ends to another speed, or else leaves both as they were. `setUp` is the board's code for it. */
  async changeBaud(baud: number, setUp: string): Promise<void> {
    const before = this.link.baud;
    if (baud === before) return;
    this.bauds.add(before).add(baud);
    const tag = ++this.lastTag;
    const later = (code: string): string => `setTimeout(()=>{${code}},${BAUD_PAUSE_MS})`;
    this.link.forget();
    // Not tried again: if only the reply was lost, the board has changed.
    await this.tryToEvaluate(`${later(`${setUp};${later(`print("<"+${tag}+">")`)}`)},0`, ++this.lastTag);
    await this.link.setBaud(baud);
    if ((await this.link.waitFor(new RegExp(`<${tag}>`), REPLY_MS)) || (await this.wakeAt(baud, 0))) return;
    await this.link.setBaud(before);
  }

  /** A word from any Espruino, however old. It is worked out twice, in place of a checksum. */
  async word(expression: string): Promise<string> {
    return this.untilIntact(async (tag) => {
      this.link.send(`${QUIET_LINE}console.log("<"+${tag},${expression},${expression},">")\n`);
      const reply = await this.link.waitFor(new RegExp(`<${tag} (\\S*) (\\S*) >`), REPLY_MS);
      return reply && reply[1] === reply[2] ? [reply[1]] : undefined;
    });
  }

  /**
   * The value of an expression, which must be safe to run twice. The board runs it only if its checksum
   * matches, since one changed digit in an address could erase Espruino itself.
   */
  async evaluate<Value>(expression: string): Promise<Value> {
    return this.untilIntact((tag) => this.tryToEvaluate<Value>(expression, tag));
  }

  /** Sends a line that does its own checking. True if it prints `<tag>`; else the console is woken. */
  async acknowledges(line: string, tag: number): Promise<boolean> {
    this.link.forget();
    this.link.send(`${QUIET_LINE}${line}\n`);
    const reply = await this.link.waitFor(/<(\d+)>/, REPLY_MS);
    if (reply?.[1] === String(tag)) return true;
    await this.wakeAgain();
    return false;
  }

  /**
   * Evaluates an expression that ends in `reset()` or `load()`. Espruino does those a little later, and
   * cuts in two a line that is arriving then. Once it has sent its `kill` event, input is safe again.
   * On a serial line the program may go on to reboot, so there it is safe only at the next prompt.
   */
  async restart(expression: string, line?: SerialLine): Promise<void> {
    const tag = ++this.lastTag;
    await this.evaluate(`E.on('kill',()=>{print("<"+${tag}+">");${line?.drain ?? ''}}),${expression}`);
    if (line) await this.link.waitFor(new RegExp(`<${tag}>[^]*>`), 2 * line.startMs);
    else await this.link.waitFor(new RegExp(`<${tag}>`), PROBE_MS);
  }

  /** For after a failure, when the board may be gone: it tries once, and never fails. */
  async tryToRun(code: string): Promise<void> {
    const tag = ++this.lastTag;
    this.link.send(`${QUIET_LINE}${code},print("<"+${tag}+">")\n`);
    await this.link.waitFor(new RegExp(`<${tag}>`), PROBE_MS).catch(() => {});
  }

  /** Waits, without interrupting, for a global to become true, or one of `hitches`, after `restart`. */
  async waitForGlobal(name: string, limitMs: number, hitches: string[] = []): Promise<Start> {
    const tag = ++this.lastTag;
    for (let waited = 0; waited < limitMs;) {
      // The board's timer makes the pause between two questions, so that ours is only a limit.
      const ask = `print("<"+${tag},global.${name}||${waited},">")`;
      this.link.send(`${QUIET_LINE}${waited ? `setTimeout(()=>${ask},${LOOK_AGAIN_MS})` : ask}\n`);
      const reply = await this.link.waitFor(
        new RegExp(`(Uncaught.*)\r|<${tag} (true|${[...hitches, waited].join('|')}) >`),
        PROBE_MS,
      );
      if (reply?.[1]) return { started: false, error: reply[1] };
      if (reply?.[2] === 'true') return { started: true };
      if (reply && hitches.includes(reply[2])) return { started: true, hitch: reply[2] };
      waited += reply ? LOOK_AGAIN_MS : PROBE_MS;
    }
    return { started: false };
  }

  private async tryToEvaluate<Value>(expression: string, tag: number): Promise<Attempt<Value>> {
    // The tag comes back only if the code has run, whatever happened to the rest of the line.
    const code = `[${tag},(${expression})]`;
    this.link.send(
      `${QUIET_LINE}(c=>{try{c=E.CRC32(c)==${crc32(code)}?eval(c):0}catch(e){c=""+e}` +
        `c=JSON.stringify(c);print("<"+${tag},E.CRC32(c),c,">")})(${JSON.stringify(code)})\n`,
    );
    const reply = await this.link.waitFor(new RegExp(`<${tag} (\\S*) (.*) >\r`), REPLY_MS);
    if (!reply || Number(reply[1]) !== crc32(reply[2])) return undefined;
    if (reply[2].startsWith('"')) return reply[2];
    return reply[2].startsWith(`[${tag},`) ? [JSON.parse(reply[2])[1] as Value] : undefined;
  }

  private async wakeAgain(): Promise<void> {
    if (await this.wake()) return;
    // A board may act late on a change of speed, or reboot and so undo one.
    for (const baud of this.bauds) if (baud !== this.link.baud && (await this.wakeAt(baud))) return;
    throw new FlashFailure({ key: 'stoppedAnswering' });
  }

  private async untilIntact<Value>(attempt: (tag: number) => Promise<Attempt<Value>>): Promise<Value> {
    let error: string | undefined;
    for (let attempts = 0; attempts < ATTEMPTS; attempts++) {
      this.link.forget();
      const result = await attempt(++this.lastTag);
      if (Array.isArray(result)) return result[0];
      error = result;
      await this.wakeAgain();
    }
    throw new FlashFailure(error ? { key: 'boardError', gaps: { error } } : { key: 'noisy' });
  }
}
