import { type Program, type Start, firmwareOf } from '../../firmware/host/assemble.ts';
import type { Description } from '../../simulator/device/description.ts';
import { Device } from '../../simulator/device/device.ts';
import { tapsToAnswer } from '../../simulator/device/steering.ts';
import type { LogStore } from '../../simulator/device/storage.ts';
import { Pace } from '../../simulator/play/pace.ts';
import { Recording } from '../../simulator/script/recording.ts';
import type { Stimulus, Switch } from '../../simulator/script/script.ts';
import { TrackedLog } from '../../simulator/tracked-log.ts';

interface HandheldOptions {
  program: Program;
  start: Start;
  store: LogStore;
  onChange: () => void;
  onSound: (hz: number, inMs: number) => void;
}

/** The firmware takes edges that are closer than this for one bouncing contact. */
const CONTACT_MS = 40;
/** No is a way out of every question, but some lead to another first. */
const MOST_QUESTIONS = 4;
/** About 50,000 presses, in characters. */
const LONGEST_RECORDING = 1_000_000;

/** The virtual board, running in real time. The page reaches it through the five switches alone. */
export class Handheld {
  readonly device: Device;
  readonly recording: Recording;
  /** What the panel shows, or showed before it went dark. */
  screen!: Description;
  presses = 0;
  private readonly pace = new Pace();
  private readonly held = new Set<Switch>();
  private timer: number | undefined;
  /** The device time that is now in real time. A tap runs ahead of it. */
  private present = Infinity;

  constructor(private readonly options: HandheldOptions) {
    const { program, start, store, onSound } = options;
    const firmware = firmwareOf(program, start);
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const log = store.open();
    this.recording = new Recording({ ...start, seed, lang: program.lang, log });
    store.close();
    const logStore = new TrackedLog(log, store);
    logStore.onOutsideChange = (other) => this.record({ kind: 'setlog', log: other });
    this.device = new Device({
      firmware,
      seed,
      logStore,
      onSound: (atMs, hz) => onSound(hz, Math.max(0, atMs - this.present)),
    });
    this.device.start();
    this.look();
    this.run();
  }

  /** A recording can only start at power-on, so it is the end that is lost. */
  get isRecordingFull(): boolean {
    return this.recording.length >= LONGEST_RECORDING;
  }

  /** Lets time pass from now on. */
  run(): void {
    this.pace.restart(this.device);
    this.schedule();
  }

  /** Saves the game in hand, and stops time. */
  stop(): void {
    this.releaseAll();
    if (this.screen.kind === 'maze') this.tapInMaze('fire');
    clearTimeout(this.timer);
  }

  /** Taps what `plan` makes of the screen. */
  steer(plan: (screen: Description) => Switch[]): void {
    this.act(() => this.tap(plan(this.screen)));
  }

  /** A tap that is meant for the maze: any question below it is turned down first. */
  tapInMaze(name: Switch): void {
    this.act(() => {
      for (
        let asked = 0;
        asked < MOST_QUESTIONS && this.screen.kind === 'maze' && this.screen.question;
        asked++
      )
        this.tap(tapsToAnswer(this.screen, false));
      if (this.screen.kind === 'maze') this.tap([name]);
    });
  }

  wake(): void {
    this.steer(() => []);
  }

  /** Holds a switch until it is released. As on a stick, a new direction ends the last. */
  press(name: Switch): void {
    if (this.held.has(name)) return;
    if (name !== 'fire') for (const other of this.held) if (other !== 'fire') this.release(other);
    this.act(() => this.setSwitch('press', name));
  }

  release(name: Switch): void {
    if (this.held.has(name)) this.act(() => this.setSwitch('release', name));
  }

  releaseAll(): void {
    for (const name of this.held) this.release(name);
  }

  private act(work: () => void): void {
    this.catchUp();
    // The press that wakes the device does nothing else, so the player's own must not be that one.
    if (!this.device.panel.isVisible) this.tap(['fire']);
    work();
    this.schedule();
    this.options.onChange();
  }

  private tap(names: Switch[]): void {
    for (const name of names) {
      this.present = this.device.now;
      this.device.tap(name);
      this.record({ kind: 'tap', switch: name });
      this.presses++;
    }
    this.look();
  }

  private setSwitch(kind: 'press' | 'release', name: Switch): void {
    this.held[kind === 'press' ? 'add' : 'delete'](name);
    if (kind === 'press') this.presses++;
    this.present = this.device.now;
    this.device[kind](name);
    this.record({ kind, switch: name });
    this.wait(CONTACT_MS);
  }

  private wait(ms: number): void {
    this.device.advance(ms);
    this.record({ kind: 'wait', ms });
    this.look();
  }

  private record(stimulus: Stimulus): void {
    if (!this.isRecordingFull) this.recording.add(stimulus);
  }

  private catchUp(): void {
    const ms = this.pace.due(this.device);
    this.present = Infinity;
    if (ms) this.wait(ms);
  }

  private look(): void {
    this.screen = this.device.describe() ?? this.screen;
  }

  private schedule(): void {
    clearTimeout(this.timer);
    const ms = this.pace.untilNextTimer(this.device);
    if (ms === Infinity) return;
    this.timer = setTimeout(() => {
      this.catchUp();
      this.schedule();
      this.options.onChange();
    }, ms);
  }
}
