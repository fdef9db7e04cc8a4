import { KindName } from '../shared/journal/kind.ts';
import { withTwist } from '../shared/mazes/twists/lay.ts';
import type { TwistName } from '../shared/mazes/twists/twist.ts';
import { encodeMaze } from '../shared/saves/saved-game.ts';
import { crc32 } from '../shared/text/latin1.ts';
import { FIGURE_1, checkMaze } from './maze-check.ts';
import type { Puzzle } from './puzzles.ts';
import type { Notice } from './words.ts';

/** As the handheld tells own mazes apart, so that their records are one. */
const FINGERPRINT_BITS = 0xffff;

/** The maze in this text, or else the article's. */
export function fixedPuzzle(text = FIGURE_1, twist?: TwistName): Puzzle | Notice {
  const { maze: plain } = checkMaze(text);
  if (!plain) return { key: 'badMaze' };
  const maze = twist ? withTwist(plain, twist) : plain;
  if (!maze) return { key: 'noRoomForTwist' };
  const packed = encodeMaze(plain);
  const topic = packed === encodeMaze(checkMaze(FIGURE_1).maze!) ? KindName.Figure1 : undefined;
  const kind = topic ? { name: topic } : { name: KindName.Own, print: `${crc32(packed) & FINGERPRINT_BITS}` };
  return { maze, text, code: '', kind, topic, twist };
}
