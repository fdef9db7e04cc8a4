import { basename, format, parse } from 'node:path';
import type { Firmware } from '../../firmware/host/assemble.ts';
import { UsageError } from '../../shared/text/errors.ts';
import { printable, printableLines } from '../../shared/text/quote.ts';
import type { Device } from '../device/device.ts';
import { Hang } from '../rig.ts';
import type { Recorder } from '../script/recorder.ts';
import type { DisplayChoice } from '../terminal/displays.ts';
import type { Typing } from '../terminal/input.ts';
import { type KeyCommand, commandFor, switchFor, withBarePaste } from '../terminal/keys.ts';
import { sidePanel } from '../terminal/side-panel.ts';
import { Terminal } from '../terminal/terminal.ts';
import { Pace } from './pace.ts';
import { saveScreenshot } from './screenshot.ts';
import type { Session } from './session.ts';
import { Typist } from './typist.ts';

const NOTICE_MS = 4000;
const ASLEEP = 'Asleep. Press Space to wake it.';
const LONGEST_SLEEP_MS = 60_000;

/** Joins a session to the terminal, in real time. It sleeps until a key comes or the device has a timer. */
export class Player {
  /** A build error or a firmware error. It stays until a rebuild. */
  problem = '';
  private notice = { text: '', until: 0 };
  private showsCosts = false;
  private isOver = false;
  private wasTooSmall = false;
  private timer: NodeJS.Timeout | undefined;
  private end: (error?: unknown) => void = () => {};
  private readonly pace = new Pace();
  private readonly terminal: Terminal;
  private readonly typist = new Typist({
    screen: () => (this.session.isHung || this.terminal.isTooSmall ? undefined : this.device.describe()),
    tap: (name) => this.session.apply({ kind: 'tap', switch: name }),
    say: (text) => this.say(text),
  });

  private readonly commands: Record<KeyCommand, () => unknown> = {
    quit: () => this.end(),
    suspend: () => this.terminal.suspend(),
    redraw: () => this.terminal.redraw(),
    view: () => this.say(this.terminal.nextDisplay()),
    info: () => (this.showsCosts = !this.showsCosts),
    picture: () => this.screenshot('number-maze'),
    expect: () => this.addTest(),
    power: () => {
      this.session.apply({ kind: 'power' });
      this.pace.restart(this.device);
      this.say('Switched off and on.');
    },
  };

  constructor(
    private readonly session: Session,
    display: DisplayChoice,
    private readonly recorder?: Recorder,
  ) {
    this.terminal = new Terminal(display, {
      typed: (typings) => this.turn(() => this.take(typings)),
      changed: () => this.turn(),
      resumed: () => {
        this.pace.restart(this.device);
        this.turn();
      },
      closed: () => this.end(),
    });
  }

  private get device(): Device {
    return this.session.rig.device;
  }

  async play(): Promise<void> {
    try {
      await new Promise<void>((resolve, reject) => {
        this.end = (error) => {
          this.isOver = true;
          if (error) reject(error);
          else resolve();
        };
        this.pace.restart(this.device);
        this.terminal.open();
      });
    } finally {
      clearTimeout(this.timer);
      await this.terminal.close();
    }
  }

  fail(error: unknown): void {
    this.end(error);
  }

  showProblem(problem: string): void {
    this.turn(() => (this.problem = problem));
  }

  reload(firmware: Firmware, startedAt: number): void {
    this.turn(() => {
      this.session.reload(firmware);
      this.pace.restart(this.device);
      this.problem = '';
      this.say(`Rebuilt and replayed in ${Math.round(performance.now() - startedAt)} ms.`);
    });
  }

  /** Catches the device up, does what has come, draws once, and sleeps. */
  private turn(act?: () => void): void {
    if (this.isOver) return;
    try {
      try {
        // Nobody can play what they cannot see, so the clock waits.
        if (this.wasTooSmall) this.pace.restart(this.device);
        const ms = this.pace.due(this.device);
        if (ms) this.session.apply({ kind: 'wait', ms });
        act?.();
      } catch (error) {
        if (!(error instanceof Hang)) throw error;
        this.problem = error.message;
      }
      const error = this.session.newError();
      this.problem ||= error ?? '';
      this.draw();
      this.sleep();
    } catch (error) {
      this.fail(error);
    }
  }

  private take(typings: Typing[]): void {
    let spelt = 0;
    // A code that comes all at once is wanted. What follows it may still be a paste that is not.
    while (spelt < typings.length && this.typist.isSpelling) this.takeOne(typings[spelt++]);
    for (const typing of withBarePaste(typings.slice(spelt), this.session.board.hasBackButtons))
      this.takeOne(typing);
  }

  private takeOne(typing: Typing): void {
    if (this.isOver || this.typist.take(typing)) return;
    if (typing.kind === 'key') this.press(typing.key);
    else this.say('Pasted text is ignored here.');
  }

  private press(key: string): void {
    const [name, command] = [switchFor(key, this.session.board.hasBackButtons), commandFor(key)];
    if (name && !this.terminal.isTooSmall) this.session.apply({ kind: 'tap', switch: name });
    if (command) this.commands[command]();
  }

  private draw(): void {
    if (performance.now() >= this.notice.until) this.notice.text = '';
    const notice = this.notice.text && printable(this.notice.text);
    const problem = printableLines(this.problem || (this.recorder?.problem?.message ?? ''));
    this.wasTooSmall = this.terminal.isTooSmall;
    this.terminal.draw(this.device.panel.pixels(), {
      notice: problem || notice || (this.device.backlight ? this.terminal.complaint : ASLEEP),
      isRecording: this.recorder !== undefined,
      isSpelling: this.typist.isSpelling,
      hasBackButtons: this.session.board.hasBackButtons,
      costs: this.showsCosts ? sidePanel(this.session.rig.meter.report()) : undefined,
    });
  }

  private sleep(): void {
    const isStill = this.wasTooSmall || this.session.isHung;
    const forDevice = isStill ? Infinity : this.pace.untilNextTimer(this.device);
    const forNotice = this.notice.text ? Math.max(0, this.notice.until - performance.now()) : Infinity;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.turn(), Math.min(forDevice, forNotice, LONGEST_SLEEP_MS));
  }

  private say(text: string): void {
    this.notice = { text, until: performance.now() + NOTICE_MS };
  }

  /** A folder that cannot be written to is no reason to end the game. */
  private screenshot(stem: string): string | undefined {
    try {
      const path = saveScreenshot(stem, this.device.panel.pixels());
      this.say(`Saved ${path}`);
      return path;
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      this.say(error.message);
      return undefined;
    }
  }

  private addTest(): void {
    if (!this.recorder) return this.say('T adds a test to a recording: start with --record FILE.');
    const { dir, name } = parse(this.recorder.path);
    const path = this.screenshot(format({ dir, name }));
    if (!path) return;
    this.recorder.add({ kind: 'expect-picture', path: basename(path) });
    this.say(`The recording now expects ${basename(path)} here.`);
  }
}
