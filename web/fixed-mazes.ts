import { FIGURE_1_TITLE } from './maze/titles.ts';
import { encodeMaze } from '../shared/saves/saved-game.ts';
import { crc32 } from '../shared/text/latin1.ts';
import { FIGURE_1, checkMaze } from './maze-check.ts';
import type { Puzzle } from './puzzles.ts';
import type { Notice } from './words.ts';

/** As the handheld tells own mazes apart, so that their records are one. */
const FINGERPRINT_BITS = 0xffff;

/** The maze in this text, or else the article's. */
export function fixedPuzzle(text = FIGURE_1): Puzzle | Notice {
  const { maze } = checkMaze(text);
  if (!maze) return { key: 'badMaze' };
  const packed = encodeMaze(maze);
  if (packed === encodeMaze(checkMaze(FIGURE_1).maze!))
    return { maze, text, code: '', title: FIGURE_1_TITLE, topic: FIGURE_1_TITLE };
  return { maze, text, code: '', title: `My maze ${crc32(packed) & FINGERPRINT_BITS}` };
}
