/** A board as it fills. The cells that can be reached always form a tree, so there is only ever one route. */
import type { Dice } from './dice.ts';
import { type Lesson, isLegal } from './lesson.ts';

const EMPTY = 0;
const UNREACHED = -1;

export class Board {
  readonly cells: Uint16Array;
  /** Steps from the route. */
  private readonly depths: Int16Array;
  /** The cells that can be reached, in the order in which they were added. */
  readonly tree: number[];

  constructor(
    readonly lesson: Lesson,
    private readonly sides: number[][],
    readonly dice: Dice,
    readonly route: number[],
    numbers: number[],
  ) {
    this.cells = new Uint16Array(sides.length);
    this.depths = new Int16Array(sides.length).fill(UNREACHED);
    this.tree = route.slice();
    route.forEach((cell, step) => {
      this.cells[cell] = numbers[step];
      this.depths[cell] = 0;
    });
  }

  numbersBeside(cell: number): number[] {
    return this.sides[cell].map((side) => this.cells[side]).filter((number) => number !== EMPTY);
  }

  emptySides(cell: number): number[] {
    return this.sides[cell].filter((side) => this.cells[side] === EMPTY);
  }

  /** The depth that the cell would have with this number, or nothing if the number would spoil the tree. */
  private depthWith(cell: number, number: number): number | undefined {
    const { lesson, cells, depths } = this;
    if (number < 1 || number > lesson.largest) return undefined;
    const filled = this.sides[cell].filter((side) => cells[side] !== EMPTY);
    const ways = filled.filter((side) => depths[side] !== UNREACHED && isLegal(lesson, cells[side], number));
    if (!ways.length) return UNREACHED;
    const [way] = ways;
    const isTaught = lesson.moves[cells[way]].some((move) => move.to === number);
    const leadsOn = filled.some((side) => side !== way && isLegal(lesson, number, cells[side]));
    return ways.length > 1 || !isTaught || leadsOn || depths[way] >= lesson.deepest
      ? undefined
      : depths[way] + 1;
  }

  /** Gives an empty cell any one of these numbers that keeps the tree a tree. */
  place(cell: number, numbers: number[]): boolean {
    const number = this.dice.find(numbers, (tried) => this.depthWith(cell, tried) !== undefined);
    if (number === undefined) return false;
    this.depths[cell] = this.depthWith(cell, number)!;
    this.cells[cell] = number;
    if (this.depths[cell] !== UNREACHED) this.tree.push(cell);
    return true;
  }

  /** Gives any empty side of a cell a number of the first group that allows it. */
  placeBeside(cell: number, groups: number[][]): boolean {
    const sides = this.dice.shuffled(this.emptySides(cell));
    return groups.some((numbers) => sides.some((side) => this.place(side, numbers)));
  }
}
