/** What a script says, as plain data. docs/develop/simulator.md has the format. */
import type { BoardName, PanelName } from '../../firmware/profiles/boards.ts';
import type { Language } from '../../words/languages.ts';
import type { Maze } from '../../shared/engine/maze.ts';

/** Version 2 adds the `lang` line, and 3 the `board` line and its buttons. */
export const SCRIPT_VERSION = 4;
/** From this version on, the device starts at Play. The taps of earlier scripts expect the menu. */
export const FIRST_VERSION_WITH_PLAY = 4;
export const LARGEST_SEED = 2 ** 32 - 1;
export const NO_LOG = 'none';
export const SWITCHES = ['up', 'down', 'left', 'right', 'fire'] as const;
/** With those that only some boards have. */
export const BUTTONS = [...SWITCHES, 'back', 'menu'] as const;

export type Switch = (typeof SWITCHES)[number];
export type Button = (typeof BUTTONS)[number];

/** The device that a script starts with. What is left out comes from the command line, or its defaults. */
export interface Setup {
  seed?: number;
  board?: BoardName;
  panel?: PanelName;
  lang?: Language;
  maze?: Maze;
  code?: string;
  log?: Uint8Array;
}

/** Something that happens to the device. */
export type Stimulus =
  | { kind: 'tap' | 'press' | 'release'; switch: Button }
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
  /** 1 if it does not say. */
  version: number;
  setup: Setup;
  actions: (Action & { line: number })[];
}
