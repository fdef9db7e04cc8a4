import type { VNode } from 'preact';
import type { Cover } from '../grid.tsx';
import type { Talk } from '../talk.ts';

/** What a twist adds to the maze's screen. */
export interface TwistView {
  covers: Map<number, Cover>;
  /** Drawn on the board. */
  pieces: VNode;
  /** The question of the door that is being opened. */
  question?: VNode;
  /** Takes what would be said without the twist. */
  reword: (talk: Talk) => Talk;
}
