/** What a script says, as plain data. docs/simulator.md has the format. */
import type { PanelModel } from '#profile/panels.ts';
import type { Language } from '../../words/languages.ts';
import type { Maze } from '../../shared/engine/maze.ts';

/** Version 2 adds the `lang` line. */
export const SCRIPT_VERSION = 2;
export const LARGEST_SEED = 2 ** 32 - 1;
export const NO_LOG = 'none';
export const SWITCHES = ['up', 'down', 'left', 'right', 'fire'] as const;

export type Switch = (typeof SWITCHES)[number];

/** The device that a script starts with. What is left out comes from the command line, or its defaults. */
export interface Setup {
  seed?: number;
  panel?: PanelModel;
  lang?: Language;
  maze?: Maze;
  code?: string;
  log?: Uint8Array;
}

/** Something that happens to the device. */
export type Stimulus =
  | { kind: 'tap' | 'press' | 'release'; switch: Switch }
  | { kind: 'wait'; ms: number }
  | { kind: 'power' }
  /** Another copy of the simulator saved into the same data folder. */
  | { kind: 'setlog'; log: Uint8Array | undefined };

/** A look at the panel, which changes nothing. */
export type Observation =
  | { kind: 'screen' }
  | { kind: 'shot'; path: string }
  | { kind: 'expect-text'; text: string; present: boolean }
  | { kind: 'expect-picture'; path: string };

export type Action = Stimulus | Observation;

export interface Script {
  setup: Setup;
  actions: (Action & { line: number })[];
}
