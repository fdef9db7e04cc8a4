/** What happened on the page. Stars, best times, streaks and tricky facts are computed from it, and never stored. */
import type { PlayerProgress } from '../saves/backups/player-progress.ts';
import type { Spoiled } from '../engine/game.ts';

export interface Child {
  id: string;
  /** When this was written, in ms. Of two versions, the later stands. */
  at: number;
  /** "" for someone who plays alone, and was never asked. */
  name: string;
  /** Which of the page's pictures. */
  picture: number;
  /** Only the id is then kept, so that another tab cannot bring the child back. */
  isRemoved?: true;
  /** Ids under which other devices know this child. */
  aliases?: string[];
  /** Best times from before this moment were cleared. */
  timesFrom?: number;
  /** The restores that were undone. What they brought no longer counts, in whichever tab it lingers. */
  undone?: number[];
  /** In years, or 0 if the question was skipped. */
  age?: number;
  /** What the mascot wears. */
  wears?: string;
  isClockHidden?: boolean;
  /** The class whose link was opened, and the task that it set. */
  inClass?: { id: string; number: number; task: string; work: string; mazes: number };
}

/** Right steps and slips, and after them whatever else the counter needs. */
export type Steps = Record<string, [right: number, wrong: number, ...more: number[]]>;

/** Which maze was played, and why. */
export interface Played {
  /** Given when the game starts. A restart is a new game. */
  id: string;
  child: string;
  /** What a record is kept for, as `times` names it: "easy", "table-7 6x8", "times-7", "1984", "+4 -2". */
  title: string;
  /** The level or topic that it earns stars for, as commands name it. None for chosen factors and own mazes. */
  topic?: string;
  /** "" for a fixed maze, which its title tells from others. */
  code: string;
  /** The day whose maze it is, counted from 1970. */
  daily?: number;
  /** The stage of the path, or the task of a class, that it was played for. */
  stage?: string;
  task?: string;
  /** When a restore brought it here, which also names that restore. */
  restored?: number;
}

/** A game that has ended, at the goal or not. */
export interface GameEntry extends Played {
  type: 'game';
  /** When it ended, in ms, and on which day of the child's own calendar, counted from 1970. */
  at: number;
  day: number;
  isFinished: boolean;
  rules: string;
  /** Cells on the route. */
  length: number;
  /** Pushes of every kind, which tell the further of two copies. */
  moves: number;
  tenths: number;
  slips: number;
  spoiled: Spoiled;
  /** By factor, such as "+4", and by fact, such as "7x8". */
  sums: Steps;
  facts: Steps;
}

/** A child who went to a handheld: when, with the entries up to which moment, and how many games those were. */
export interface Sent {
  child: string;
  at: number;
  until: number;
  games: number;
}

/** One player of a save log, from a handheld or from the first release of the page. */
export interface LogEntry {
  type: 'log';
  /** Made from its content. */
  id: string;
  child: string;
  at: number;
  /** What the log knows of the player, so that playing needs no reader of logs. */
  progress: PlayerProgress;
  /** The whole log in base64, and the player's place in it. */
  log: string;
  player: number;
  /** Earlier states of this log, whose games and steps no longer count. */
  replaces: string[];
  /** The days whose maze was finished. */
  days?: number[];
  /** What the player started from, if the log was made from a journal. */
  sent?: Sent;
  restored?: number;
}

export type Entry = GameEntry | LogEntry;

/** The game that a child has not finished: its maze and its moves. */
export interface GameInHand extends Played {
  /** When it started, in ms. */
  at: number;
  /** The text of a maze file, if there is no code. */
  maze?: string;
  /** Where a game that came from a save log stood: its payload there, in base64. */
  from?: string;
  /** A letter for each: U, D, L or R for a push, H a hint, B back to the wrong turn, S the solution. */
  moves: string;
  /** The time for which the maze was in view, and penalties. */
  ms: number;
  /** What spoiled it from the start. */
  spoiled?: Spoiled;
}

export interface Journal {
  children: Child[];
  entries: Entry[];
  /** At most one for each child. */
  inHand: GameInHand[];
}
