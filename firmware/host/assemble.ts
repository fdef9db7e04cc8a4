/** From a compiled game to the files of a board. It needs no bundler, so a web page can do it. */
import type { Bytes } from '../../shared/engine/bytes.ts';
import type { Language } from '../../words/languages.ts';
import { rawString } from '../../shared/bundle/tokens.ts';
import type { Maze } from '../../shared/engine/maze.ts';
import { encodeMaze } from '../../shared/saves/saved-game.ts';
import { type BoardName, type PanelName, boardWith } from '../profiles/boards.ts';
import { START_NAMES } from './squeeze/short-names.ts';
import { type StorageFile, storageFiles } from './storage-files.ts';

/** What a virtual board needs to tell what is on the screen. None of it is flashed. */
export interface Probe {
  /** Runs after the game, in its scope. */
  code: string;
  /** What each shortened property was called. */
  names: Record<string, string>;
  /** The characters of the board's strings that stand for others. */
  characters: Record<string, string>;
}

/** The game for one panel and language, as plain JSON. */
export interface Program {
  /** It tells the board too: see `boardWith`. */
  panel: PanelName;
  lang: Language;
  /** Squeezed. */
  code: Bytes;
  probe: Probe;
}

/** The device starts in this maze, or in the one with this code. */
export interface Start {
  maze?: Maze;
  code?: string;
}

export interface BuildOptions extends Start {
  board?: BoardName;
  /** One of the board's. */
  panel?: PanelName;
  lang?: Language;
}

export interface Firmware extends Program {
  /** In the order they are stored. `code` is the bundle, without its padding. */
  files: StorageFile[];
  sourceMap?: string;
  /** Absolute paths of all that went into it, if it was just built. */
  sources?: string[];
}

/** Throws a Failure if it does not fit the board. */
export function firmwareOf(program: Program, { maze, code: mazeCode = '' }: Start = {}): Firmware {
  const code = `${program.code}var ${START_NAMES.OWN_MAZE}=${rawString(maze ? encodeMaze(maze) : '')},${START_NAMES.OWN_CODE}=${rawString(mazeCode)}`;
  return { ...program, code, files: storageFiles(code, boardWith(program.panel)) };
}
