/** What a twist adds to a maze. lay.ts computes it. */
import type { Maze } from '../../engine/maze.ts';

export const TWISTS = ['doors', 'gems', 'key'] as const;
export type TwistName = (typeof TWISTS)[number];

/** The number of `cell` is hidden until the player, standing on `from`, gives the answer to the sum. */
export interface Door {
  from: number;
  cell: number;
  factor: string;
}

/** It has at most one of these. */
export interface TwistedMaze extends Maze {
  doors?: Door[];
  gems?: number[];
  /** The cell of the key that unlocks the flag. */
  key?: number;
}

export function twistNamed(text: string | null | undefined): TwistName | undefined {
  return TWISTS.find((name) => name === text?.trim().toLowerCase());
}

export function twistOf(maze: TwistedMaze): TwistName | undefined {
  return TWISTS.find((name) => maze[name] !== undefined);
}
