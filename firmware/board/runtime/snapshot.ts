import type { Game } from '../../../shared/engine/game.ts';
import type { Look } from '../paint/looks.ts';
import type { Screen } from './screen.ts';
import type { View } from './view.ts';

/** The state behind the picture. All from `game` on counts only while the view shows the maze. */
export interface Snapshot {
  screen: Screen;
  view: View;
  selected: number;
  game: Game;
  marked: number[] | Uint8Array;
  message: string;
  messageLook: Look;
  label: string;
  explanation: string;
  clock: string;
}
