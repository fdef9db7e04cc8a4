import type { MazeDescription } from '../../simulator/device/description.ts';
import { areNeighbours } from '../input/drag.ts';

/** The steps that the page saw the player take. The device tells only which cells were visited. */
export class Trail {
  private last: MazeDescription | undefined;
  /** The cell from which each cell was first reached. */
  private readonly cameFrom = new Map<number, number>();

  follow(maze: MazeDescription): void {
    const { last, cameFrom } = this;
    this.last = maze;
    if (last?.cells.join() !== maze.cells.join()) return cameFrom.clear();
    for (const cell of cameFrom.keys()) if (!maze.visited[cell]) cameFrom.delete(cell);
    if (!last.visited[maze.cursor] && areNeighbours(maze.width, last.cursor, maze.cursor))
      cameFrom.set(maze.cursor, last.cursor);
  }

  steps(): [number, number][] {
    return [...this.cameFrom];
  }
}
