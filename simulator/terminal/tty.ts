import { onExit } from 'signal-exit';
import { UsageError } from '../../shared/text/errors.ts';
import { setModesInForeground, terminalModes } from './foreground.ts';
import { ESC, type Input, InputParser } from './input.ts';

/** The alternate screen, no cursor, no wrapping at the right edge, and pasted text between brackets. */
const TAKE_OVER = `${ESC}[?1049h${ESC}[?25l${ESC}[?7l${ESC}[?2004h`;
const HAND_BACK = `${ESC}[?2026l${ESC}[0m${ESC}[?2004l${ESC}[?7h${ESC}[?25h${ESC}[?1049l`;
/** Time for the signal of a `kill`, which comes with the one that continues us, to be heard first. */
const RESUME_MS = 10;

export interface TtyEvents {
  input(inputs: Input[]): void;
  resized(): void;
  /** Back from a suspension, with an empty screen. */
  resumed(): void;
  closed(): void;
  /** What to send before the terminal is handed back. */
  farewell(): string;
}

export function requireTerminal(): void {
  if (process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb') return;
  throw new UsageError(
    'Number Maze needs a terminal to play in, for both its input and its output.\n' +
      'Start it in a terminal window, or use "number-maze run SCRIPT", which needs none.',
  );
}

/** This process's terminal, from taking it over to handing it back by any way out. */
export class Tty {
  private isTaken = false;
  /** As they were when we stopped. */
  private modes = '';
  private resuming: NodeJS.Timeout | undefined;
  private readonly parser = new InputParser();
  private readonly undo: (() => void)[] = [];
  private readonly onStopSignal = (): void => this.stop(process.pid);

  constructor(private readonly events: TtyEvents) {}

  /** A serial line reports no size. */
  get columns(): number {
    return process.stdout.columns || 80;
  }

  get rows(): number {
    return process.stdout.rows || 24;
  }

  open(): void {
    const { events } = this;
    // For good: a signal may take another turn to end the process, and a SIGCONT may come in between.
    this.undo.push(onExit(() => this.close()));
    this.takeOver();
    process.stdin.setEncoding('utf8');
    this.listen(process.stdin, 'data', (text) => events.input(this.parser.feed(text, performance.now())));
    this.listen(process.stdin, 'end', () => events.closed());
    this.listen(process.stdin, 'error', () => events.closed());
    this.listen(process.stdout, 'resize', () => events.resized());
    this.listen(process, 'SIGTSTP', this.onStopSignal);
    // After SIGSTOP, which cannot be caught, the shell has put back its own modes.
    this.listen(process, 'SIGCONT', () => this.resumeSoon());
  }

  write(text: string): void {
    if (text && this.isTaken) process.stdout.write(text);
  }

  /** Ctrl-Z. In raw mode the signal is ours to send, and it must also reach an `npm start` above us. */
  suspend(): void {
    const WHOLE_JOB = 0;
    if (process.platform !== 'win32') this.stop(WHOLE_JOB);
  }

  close(): void {
    clearTimeout(this.resuming);
    this.handBack();
    for (const undo of this.undo.splice(0)) undo();
    process.stdin.pause();
  }

  private listen(source: NodeJS.EventEmitter, event: string, listener: (text: string) => void): void {
    source.on(event, listener);
    this.undo.push(() => source.off(event, listener));
  }

  private stop(pid: number): void {
    if (this.isTaken) {
      this.handBack();
      this.modes = terminalModes();
    }
    process.stdin.pause();
    process.off('SIGTSTP', this.onStopSignal);
    // Returns once we are continued, or at once if there is no shell that could continue us.
    process.kill(pid, 'SIGTSTP');
    process.on('SIGTSTP', this.onStopSignal);
    this.resumeSoon();
  }

  private resumeSoon(): void {
    clearTimeout(this.resuming);
    this.resuming = setTimeout(() => this.resume(), RESUME_MS);
    // The device's clock must not count the time away, whichever timer comes first.
    this.events.resumed();
  }

  private resume(): void {
    if (!this.isTaken && !setModesInForeground(this.modes)) return this.resumeSoon();
    // Node skips a change to the mode that it believes is set.
    process.stdin.setRawMode(false);
    this.takeOver();
    process.stdin.resume();
    // A stopped job is not told of a resize, and this makes Node ask.
    if (process.platform !== 'win32') process.kill(process.pid, 'SIGWINCH');
    this.events.resumed();
  }

  private takeOver(): void {
    process.stdin.setRawMode(true);
    if (!this.isTaken) process.stdout.write(TAKE_OVER);
    this.isTaken = true;
  }

  private handBack(): void {
    this.write(this.events.farewell() + HAND_BACK);
    if (this.isTaken) process.stdin.setRawMode(false);
    this.isTaken = false;
  }
}
