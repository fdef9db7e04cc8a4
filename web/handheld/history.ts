import { SWITCHES, type Stimulus } from '../../simulator/script/script.ts';

/** About 50,000 presses. */
const MOST_ENTRIES = 100_000;
/** Each is a whole log from another tab. */
const MOST_LOGS = 100;
const PRESSES = (['tap', 'press', 'release'] as const).flatMap((kind) =>
  SWITCHES.map((name) => ({ kind, switch: name })),
);

/** All that has happened to a device, small enough to keep for as long as a tab is open. */
export class History {
  /** A number is a wait, and equal presses are one object. */
  private readonly entries: (number | Stimulus)[] = [];
  private logs = 0;

  /** A recording can only start at power-on, so it is the end that is lost. */
  get isFull(): boolean {
    return this.entries.length >= MOST_ENTRIES || this.logs >= MOST_LOGS;
  }

  add(stimulus: Stimulus): void {
    if (this.isFull) return;
    const { entries } = this;
    if (stimulus.kind === 'setlog') this.logs++;
    if (stimulus.kind === 'wait')
      entries.push(stimulus.ms + (typeof entries.at(-1) === 'number' ? (entries.pop() as number) : 0));
    else if ('switch' in stimulus)
      entries.push(
        PRESSES.find((known) => known.kind === stimulus.kind && known.switch === stimulus.switch)!,
      );
    else entries.push(stimulus);
  }

  stimuli(): Stimulus[] {
    return this.entries.map((entry) => (typeof entry === 'number' ? { kind: 'wait', ms: entry } : entry));
  }
}
