import { dividerOhms } from './circuit.ts';

/** The panel has a 10 kΩ pull-up on BL and on CS. Each draws this while the Pico holds its pin low. */
const PULL_UP = 0.33;

/** In milliamps. docs/build/power.md, which is written from these, gives each one's source. */
export const draw = {
  picoRunning: 32,
  picoIdle: 11,
  picoAsleep: 0.05,
  backlight: 35,
  backlightPullUp: PULL_UP,
  selectPullUp: PULL_UP,
  panelAwake: 6,
  panelAsleep: 0.1,
  divider: (1000 * 4.5) / (dividerOhms.upper + dividerOhms.lower),
};

/** What three alkaline AAA cells in series give before the low-battery warning. */
export const USABLE_MILLIAMP_HOURS = 700;

/** `busy` is the share of time the processor runs, and `duty` the share the backlight is lit. */
export interface State {
  name: string;
  awake: boolean;
  busy: number;
  duty: number;
}

export const states: State[] = [
  { name: 'Playing, brightness 1', awake: true, busy: 0.1, duty: 0.25 },
  { name: 'Playing, brightness 2', awake: true, busy: 0.1, duty: 0.5 },
  { name: 'Playing, brightness 3 (default)', awake: true, busy: 0.1, duty: 0.75 },
  { name: 'Playing, brightness 4', awake: true, busy: 0.1, duty: 1 },
  { name: 'Worst case: always busy, brightness 4', awake: true, busy: 1, duty: 1 },
  { name: 'Dimmed, after 60 s without a press', awake: true, busy: 0.1, duty: 0.1 },
  { name: 'Asleep, after 120 s', awake: false, busy: 0, duty: 0 },
];

export function budget({ awake, busy, duty }: State): { terms: number[]; milliamps: number; hours: number } {
  const terms = [
    awake ? draw.picoRunning * busy + draw.picoIdle * (1 - busy) : draw.picoAsleep,
    draw.backlight * duty + draw.backlightPullUp * (1 - duty),
    // Chip select is low while awake and high while asleep.
    awake ? draw.panelAwake + draw.selectPullUp : draw.panelAsleep,
  ];
  const milliamps = terms.reduce((sum, term) => sum + term, draw.divider);
  return { terms, milliamps, hours: USABLE_MILLIAMP_HOURS / milliamps };
}
