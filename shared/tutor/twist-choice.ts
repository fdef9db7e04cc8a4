/** Which twist the path's next maze has. */
import type { GameEntry } from '../journal/journal.ts';
import type { Size } from '../mazes/size.ts';
import type { TwistName } from '../mazes/twists/twist.ts';

/** In the order in which they are brought in, each with the fewest cells that have room for it. */
const FEWEST_CELLS: [TwistName | undefined, number][] = [
  [undefined, 0],
  ['gems', 20],
  ['key', 30],
  ['doors', 30],
];
/** The rules come first. */
const PLAIN_MAZES = 2;

/**
 * The one that was played longest ago, so never that of the last maze. A new one waits if the last maze brought one.
 * A table's mazes take turns with doors, and say whose turn it is.
 */
export function nextTwist(
  games: GameEntry[],
  { width, height }: Size,
  hasDoors?: boolean,
): TwistName | undefined {
  if (hasDoors) return 'doors';
  const played = games.map(({ twist }) => twist);
  const mayBeNew = played.length >= PLAIN_MAZES && played.indexOf(played.at(-1)) < played.length - 1;
  const isOpen = (twist?: TwistName): boolean =>
    (twist !== 'doors' || hasDoors === undefined) && (!twist || mayBeNew || played.includes(twist));
  const choices = FEWEST_CELLS.filter(([twist, cells]) => width * height >= cells && isOpen(twist));
  return choices.sort(([a], [b]) => played.lastIndexOf(a) - played.lastIndexOf(b))[0][0];
}
