/** A place on the maze, in cells from its top left corner. */
export interface Point {
  x: number;
  y: number;
}

/** A finger has passed through a cell if it came this near to the middle, which leaves out the corners. */
const PASSED = 0.45;
/** It has chosen a cell, and those that led there, if it came this near. */
const CHOSEN = 0.32;
const SAMPLES_A_CELL = 8;

export function areNeighbours(width: number, a: number, b: number): boolean {
  return Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width)) === 1;
}

/**
 * Turns one touch into steps: a tap on a neighbour, or a drag from cell to cell. A wrong step is a slip,
 * so all that is doubtful does nothing: a brushed edge, a cut corner, or a finger that has wandered off.
 */
export class Drag {
  /** The player's cell, then the cells passed since. */
  private trail: number[];
  private readonly first: number;
  private hasLeftFirst = false;
  private hasStrayed = false;
  private isOver: boolean;

  /** `step` tries a move to a neighbour, and says whether the gesture may go on from there. */
  constructor(
    private readonly maze: { width: number; height: number; cursor: number },
    private last: Point,
    private readonly step: (cell: number) => boolean,
  ) {
    this.first = this.cellAt(last);
    const isBeside = this.first >= 0 && areNeighbours(maze.width, maze.cursor, this.first);
    this.trail = isBeside ? [maze.cursor, this.first] : [maze.cursor];
    this.isOver = !isBeside && this.first !== maze.cursor;
  }

  /** A quick finger is reported only now and then, so the way between two reports is filled in. */
  moveTo(point: Point): void {
    const [from, dx, dy] = [this.last, point.x - this.last.x, point.y - this.last.y];
    const samples = Math.ceil(Math.hypot(dx, dy) * SAMPLES_A_CELL);
    for (let at = 1; at <= samples && !this.isOver; at++)
      this.pass({ x: from.x + (dx * at) / samples, y: from.y + (dy * at) / samples });
    this.last = point;
  }

  /** Returns false for a touch that took no step from where it began. */
  lift(): boolean {
    if (!this.isOver && !this.hasLeftFirst && this.cellAt(this.last) === this.first) this.choose();
    return this.trail[0] !== this.maze.cursor || this.hasLeftFirst || this.trail.length > 1;
  }

  private cellAt({ x, y }: Point): number {
    const { width, height } = this.maze;
    return x < 0 || y < 0 || x >= width || y >= height ? -1 : Math.floor(y) * width + Math.floor(x);
  }

  private pass(point: Point): void {
    const cell = this.cellAt(point);
    const offCentre = Math.hypot((point.x % 1) - 0.5, (point.y % 1) - 0.5);
    if (cell < 0) this.hasStrayed = this.hasLeftFirst = true;
    // Until the finger leaves its first cell, this may be a tap, or the start of a pinch.
    if (cell < 0 || offCentre > PASSED || (cell === this.first && !this.hasLeftFirst)) return;
    this.hasLeftFirst = true;
    const place = this.trail.indexOf(cell);
    if (place === 0 || (place > 0 && !this.hasStrayed)) {
      this.trail.length = place + 1;
      this.hasStrayed = false;
    } else if (!this.hasStrayed && areNeighbours(this.maze.width, this.trail.at(-1)!, cell))
      this.trail.push(cell);
    else this.hasStrayed = true;
    if (!this.hasStrayed && offCentre <= CHOSEN) this.choose();
  }

  private choose(): void {
    while (this.trail.length > 1 && !this.isOver) {
      this.isOver = !this.step(this.trail[1]);
      if (!this.isOver) this.trail.shift();
    }
  }
}
