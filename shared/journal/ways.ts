/** Where a player can go from where they stand, with the doors, the gems and the key as they are now. */
import { hasVisited } from '../engine/game.ts';
import { goalOf } from '../engine/maze.ts';
import { isTwoWay } from '../engine/rules.ts';
import { explore } from '../mazes/solver.ts';
import type { Door } from '../mazes/twists/twist.ts';
import type { Run } from './run.ts';

/** In a lesson the hand comes back when the child has waited this long. */
export const HAND_WAIT_MS = 5000;

export function shutDoorOn({ maze, game }: Run, cell: number): Door | undefined {
  return hasVisited(game, cell) ? undefined : maze.doors?.find((door) => door.cell === cell);
}

export function isShut(run: Run, cell: number): boolean {
  return Boolean(shutDoorOn(run, cell));
}

export function gemsWon({ maze, game }: Run): number[] {
  return maze.gems?.filter((cell) => hasVisited(game, cell)) ?? [];
}

/** Also true of a maze that has no lock. */
export function hasKey({ maze, game }: Run): boolean {
  return maze.key === undefined || hasVisited(game, maze.key) > 0;
}

export function canUndo({ maze, walked }: Run): boolean {
  return walked.length > 1 && !isTwoWay(maze.rules);
}

/** The shortest way to each cell that can be reached, nearest first. A way leaves out the cell that it starts on. */
function waysFrom(run: Run, start: number): Map<number, number[]> {
  const allows = (from: number, to: number): boolean =>
    from !== goalOf(run.maze) && (shutDoorOn(run, to)?.from ?? from) === from;
  return new Map(Array.from(explore(run.maze, start, allows), ([cell, route]) => [cell, route.slice(1)]));
}

/** The way to the key while the flag is locked, and then to the flag. It is empty if there is none. */
export function wayOn(run: Run, start = run.game.cursor): number[] {
  return waysFrom(run, start).get(hasKey(run) ? goalOf(run.maze) : run.maze.key!) ?? [];
}

/** The steps at the start of a way that go back along the trail. */
export function retraced({ game, trail }: Run, way: number[]): number[] {
  const count = way.findIndex((cell, step) => trail.get(way[step - 1] ?? game.cursor) !== cell);
  return count < 0 ? way : way.slice(0, count);
}

/** The visited cells that lead back to the route, whether or not the rules allow those steps. */
export function wayBack({ game, trail }: Run): number[] {
  const way: number[] = [];
  for (let cell = game.cursor; cell !== game.wrongTurn && !game.maze.route.includes(cell); way.push(cell))
    cell = trail.get(cell) ?? game.wrongTurn;
  return way;
}

/** Whether only Undo or going back to the wrong turn can help. It is not given away while there is more to explore. */
export function isStuck(run: Run): boolean {
  if (isTwoWay(run.maze.rules) || wayOn(run).length) return false;
  const isNew = (cell: number): boolean => !hasVisited(run.game, cell) && cell !== goalOf(run.maze);
  return run.hint === 'stuck' || ![...waysFrom(run, run.game.cursor).keys()].some(isNew);
}

/** The ways to the gems and the key that are still to be had, nearest first. */
function waysToFinds(run: Run): number[][] {
  const { maze, game } = run;
  return [...waysFrom(run, game.cursor)]
    .filter(([cell]) => !hasVisited(game, cell) && (cell === maze.key || maze.gems?.includes(cell)))
    .map(([, way]) => way);
}

/** Whether the player has left the route, and nothing lies ahead: no gem, no key, and no other way to the flag. */
export function isDeadEnd(run: Run): boolean {
  if (run.maze.route.includes(run.game.cursor)) return false;
  return [wayOn(run), ...waysToFinds(run)].every((way) => !way.length || retraced(run, way).length);
}

/** The hand shows the first door on the way, and leads off the route to the first gem or to the key. */
function cellToShowTwist(run: Run): number | undefined {
  const { maze } = run;
  if (maze.doors) {
    const [next] = wayOn(run);
    return isShut(run, next) && maze.doors.every(({ cell }) => isShut(run, cell)) ? next : undefined;
  }
  if (gemsWon(run).length) return undefined;
  const isPassed = (way: number[]): boolean => retraced(run, way).length > 0;
  return waysToFinds(run).find((way) => (isPassed(way) ? !hasKey(run) : !maze.route.includes(way[0])))?.[0];
}

/** The cell that the lesson's hand points at, when the game's clock shows this many tenths. */
export function pointedCell(run: Run, tenths: number): number | undefined {
  const { handSteps = 0, isLesson, showsTwist } = run.aids;
  const place = run.maze.route.indexOf(run.game.cursor);
  const isWanted = run.game.slipsInARow > 0 || (tenths - run.movedAt) * 100 >= HAND_WAIT_MS;
  if (place >= 0 && (place < handSteps || (isLesson && isWanted))) return wayOn(run)[0];
  return showsTwist ? cellToShowTwist(run) : undefined;
}
