/** Writes mazes: as a maze file, and as JSON. */
import { goalOf, twoDigits } from '../engine/maze.ts';
import { isTwoWay } from '../engine/rules.ts';
import type { TwistedMaze } from '../mazes/twists/twist.ts';
import { sizeText } from '../mazes/size.ts';

export interface LabelledMaze {
  maze: TwistedMaze;
  level?: string;
  code?: string;
}

function describeMaze({ maze, level }: LabelledMaze): string[] {
  return [...(level ? [level] : []), sizeText(maze), isTwoWay(maze.rules) ? 'two-way' : 'one-way'];
}

/** A file has no twist of its own, so this is only a note for its reader. */
function twistComment({ width, doors, gems, key }: TwistedMaze): string {
  const at = (cell: number): string => `row ${Math.floor(cell / width) + 1} column ${(cell % width) + 1}`;
  const lines = [
    ...(doors ?? []).map(({ from, cell, factor }) => `door: ${factor} from ${at(from)} to ${at(cell)}`),
    ...(gems ?? []).map((cell) => `gem: ${at(cell)}`),
    ...(key === undefined ? [] : [`key: ${at(key)}`]),
  ];
  return lines.map((line) => `# ${line}\n`).join('');
}

export function mazeFileText(labelled: LabelledMaze): string {
  const { maze, code } = labelled;
  const goal = goalOf(maze);
  let text = `# Number Maze: ${describeMaze(labelled).join(', ')}\n`;
  if (code) text += `# code: ${code}\n`;
  text += twistComment(maze);
  text += `rules: ${maze.rules}\n`;
  maze.cells.forEach((value, cell) => {
    text += cell === goal ? `[${twoDigits(value)}]` : twoDigits(value);
    text += (cell + 1) % maze.width ? ' ' : '\n';
  });
  return text;
}

/** The codes that `mazeFileText` wrote into a file. The numbers may have been edited since. */
export function codesIn(text: string): string[] {
  return Array.from(text.matchAll(/^# code: (\w+)/gm), (match) => match[1]);
}

export function mazeJson({ maze, code }: LabelledMaze): string {
  const { width, height, doors, gems, key } = maze;
  const rules = maze.rules.split(' ');
  return `${JSON.stringify({ width, height, rules, cells: Array.from(maze.cells), goal: goalOf(maze), code: code ?? null, doors, gems, key })}\n`;
}
