import { type MazeFile, NO_GOAL, placeOf } from '../shared/maze-files/maze-file.ts';
import { counted } from '../shared/text/quote.ts';
import { sizeText } from '../shared/mazes/size.ts';
import { type Solution, explore, solve } from '../shared/mazes/solver.ts';
import { type Grid, twoDigits } from '../shared/engine/maze.ts';
import { factorBetween } from '../shared/engine/rules.ts';
import { routePicture } from './route-picture.ts';

const SUMS_A_LINE = 8;

function numberAt(grid: Grid, cell: number): string {
  return `${twoDigits(grid.cells[cell])} at ${placeOf(cell, grid.width)}`;
}

function sums({ cells, rules }: Grid, path: number[]): string {
  return path
    .slice(1)
    .map((cell, step) => {
      const [from, to] = [cells[path[step]], cells[cell]];
      const gap = step % SUMS_A_LINE ? '  ' : '\n';
      return `${gap}${twoDigits(from)}${factorBetween(rules, from, to)}=${twoDigits(to)}`;
    })
    .join('');
}

function routeReport({ grid, goal }: MazeFile, { path, unique }: Solution, hasColour: boolean): string[] {
  return [
    routePicture(grid, { goal, path, reached: new Set(path) }, hasColour),
    `${sums(grid, path)}\n`,
    `Solved in ${counted(path.length - 1, 'move')}, to ${numberAt(grid, goal)}.`,
    unique ? 'This is the only route.' : 'There are other routes, but none is shorter.',
  ];
}

function deadEndReport({ grid, goal }: MazeFile, hasColour: boolean): string[] {
  const routes = explore(grid);
  const path = [...routes.values()].at(-1) ?? [0];
  const lines = [
    `${routePicture(grid, { goal, path, reached: new Set(routes.keys()) }, hasColour)}\n`,
    `No route to ${goal === NO_GOAL ? 'the bottom row' : numberAt(grid, goal)}.`,
    `${routes.size} of ${grid.cells.length} numbers can be reached, shown in (parentheses).`,
    path.length > 1
      ? `The farthest is ${numberAt(grid, path[path.length - 1])}, after ${counted(path.length - 1, 'move')}.`
      : 'No move is legal from the start.',
  ];
  // Width and height are easily swapped: the 1984 article itself does it.
  const swapped = { ...grid, width: grid.height, height: grid.width };
  const isGoal = (cell: number): boolean =>
    goal === NO_GOAL ? cell >= grid.cells.length - swapped.width : cell === goal;
  if ([...explore(swapped).keys()].some(isGoal)) {
    lines.push(`With --size ${sizeText(swapped)} the same numbers do have a route.`);
  }
  return lines;
}

export interface Report {
  solvable: boolean;
  text: string;
}

export function textReport(file: MazeFile, hasColour: boolean): Report {
  const solution = solve(file.grid, file.goal);
  const lines = solution ? routeReport(file, solution, hasColour) : deadEndReport(file, hasColour);
  return {
    solvable: !!solution,
    text: [`${sizeText(file.grid)}, rules ${file.grid.rules}\n`, ...lines].join('\n'),
  };
}

export function jsonReport({ grid, goal }: MazeFile): Report {
  const solution = solve(grid, goal);
  const result = solution
    ? { solvable: true, moves: solution.path.length - 1, path: solution.path, unique: solution.unique }
    : { solvable: false, moves: null, path: [], unique: false, reachable: [...explore(grid).keys()] };
  return { solvable: result.solvable, text: JSON.stringify(result) };
}
