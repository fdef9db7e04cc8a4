/**
 * Grows a tree of legal moves from the start. Each new cell is legal from its parent and has no move
 * to any other neighbour, so there is exactly one route to the goal. The route comes first, steered
 * towards a set length; side branches then fill the board. A `Version` chooses the numbers.
 *
 * Maze codes freeze every choice made here. The state is in module variables, so one maze is made at
 * a time: the hot loops are compiled once on the board, and read them far faster than an object's fields.
 *
 * Espruino compiles a "jit" function where it is defined, which halves its time but takes a while, so
 * these are defined on first use. Its compiler has no `break`, no `continue` and no block scope, and a
 * call costs as much as a dozen operators: hence their shape.
 */
import { Lehmer, chanceFrom } from './chance.ts';
import type { Maze } from './maze.ts';
import type { Recipe } from './recipe.ts';

/**
 * Chooses a number for a cell beside the head, given the numbers around that cell. It is legal from the head
 * and from no other side. Returns it plus 1, or 0 if none fits. Or it is legal from no side, and stays out of
 * the tree: then it is returned negated.
 */
type Choose = (from: number, ahead: number, left: number, right: number) => number;

export interface Version {
  choose: Choose;
  /** Enters the recipe's factors in the tables of bridges. Returns the seed of the maze's chance. */
  start: (recipe: Recipe) => number;
  /** Does some more of that, if any is left. */
  prepare?: () => unknown;
  /** Begins an attempt. */
  firstNumber: () => number;
  /** Whether a route that has reached the bottom row is to be thrown away. */
  rejectsRoute: () => unknown;
  /** Whether a cell that the tree missed must not have this number beside the other. */
  clashes: (value: number, other: number) => unknown;
  /**
   * The route aims at so many more moves than a quarter of the cells, and gives one up for each cell that it
   * backs out of. If not 0, every cell beside the route is also numbered before any branch goes further.
   */
  spareMoves: number;
  /** A route that has backed out of this many cells is walled in, and starting again is quicker. */
  mostWasted: number;
}

/** Primes out of reach of any factor, so that no test needs a special case for them. */
const enum Mark {
  Wall = 127,
  Empty = 251,
  /** Of all that a cell can hold, only Empty has this bit. */
  EmptyBit = 128,
}

export const enum Bridges {
  /** The place of a difference of 0. Any number can be taken from any number or mark. */
  NoDifference = 99,
  Size = 352,
}

const enum Branch {
  /** Three bits of chance: a branch ends at one step in eight. */
  GoesOn = 0xe00,
}

const enum Band {
  /** Rows that are open to the route at its start, the top wall included. */
  Lead = 3,
  Rows = 5,
}

const enum Steps {
  /** Filling a leftover cell takes about as long. */
  Leftover = 3,
}

const enum Attempts {
  Most = 100,
}

let version: Version;
let defineVersion: (() => Version) | undefined;
let choose: Choose;
let recipe: Recipe;
export let attempts: number;
export let state: number;
export let largest: number;

/** Not 0 where a factor bridges this difference, in either direction. */
export let bridgesDifference: Uint8Array;

/** The board inside a border of walls, so that no step needs a bounds check. */
let grid: Uint8Array;
let stride: number;
let offsets: Int8Array;
let bottomRow: number;
export let shortest: number;
let aimedMoves: number;
let lag: number;

/** The cell that growth goes on from, or 0 when it has ended. */
let head: number;
/** The route so far, as places in the grid and as cells of the maze. */
let path: Uint16Array;
let route: Uint8Array;
export let depth: number;
let deepest: number;
/** The route may use the cells before this one. */
let frontier: number;
/** 0 while the route grows. */
export let goal: number;
let placed: Uint16Array;
let placedCount: number;
/** Placed cells that have no room left for a branch. */
let passedCount: number;
/** Until so many are passed, a branch gets only its first cell. */
let linedCount: number;

function backOut(): void {
  if (version.spareMoves && aimedMoves > 1) aimedMoves--;
  head = depth && placedCount - depth < version.mostWasted ? path[--depth] : 0;
}

function endRoute(): void {
  const last = head;
  // Play ends at the goal, so nothing branches from it.
  placed[--placedCount] = frontier = head = 0;
  if (version.rejectsRoute()) return;
  goal = last;
  head = path[0];
  linedCount = version.spareMoves && placedCount;
}

function defineGrow(): (steps: number) => void {
  /** Moves the route's head to a new cell. */
  function extendRoute(next: number): void {
    'jit';
    placed[placedCount++] = path[++depth] = head = next;
    route[depth] = next - stride - ((next / stride) | 0);
    if (depth > deepest)
      frontier = stride * Band.Lead + (((++deepest * (bottomRow - stride)) / aimedMoves) | 0);
    if (next >= bottomRow) endRoute();
  }

  // Takes some steps, or fewer if `head` becomes 0.
  return function (steps: number): void {
    'jit';
    let chosen, turn, stop, offset, cell!: number;
    while (steps-- && head) {
      chosen = 0;
      state = (state * Lehmer.Multiplier) % Lehmer.Modulus;
      if ((grid[head - 1] | grid[head + 1] | grid[head - stride] | grid[head + stride]) & Mark.EmptyBit) {
        // A route that has fallen behind tries down first.
        turn = head < frontier - lag ? 0 : (state >> 6) & 3;
        for (stop = turn + 4; !chosen && turn < stop; turn++) {
          offset = offsets[turn];
          cell = head + offset;
          if (
            grid[cell] === Mark.Empty &&
            (goal ||
              // The route keeps to a band that slides down: not too far ahead, and not up into a pocket.
              (cell < frontier &&
                (cell < bottomRow || depth + 1 >= aimedMoves) &&
                (offset >= -1 || cell > frontier - lag)))
          )
            chosen = choose(
              grid[head],
              grid[cell + offset],
              grid[cell + offsets[turn + 1]],
              grid[cell - offsets[turn + 1]],
            );
        }
      }
      if (chosen) grid[cell] = chosen > 0 ? chosen - 1 : -chosen;
      if (!goal) {
        if (chosen) extendRoute(cell);
        else backOut();
      }
      // A branch runs until it is stuck or chance ends it. The next starts as near the start as it can.
      else if (chosen > 0) {
        placed[placedCount++] = cell;
        head = state & Branch.GoesOn && passedCount >= linedCount ? cell : placed[passedCount];
      }
      // It has ended, and a root that had no room is passed for good. One statement, as each costs the JIT memory.
      else head = placed[!chosen && head === placed[passedCount] ? ++passedCount : passedCount];
    }
  };
}

let grow: ((steps: number) => void) | undefined;

/** The board needs this memory back. */
function forgetTree(): void {
  grid = route = bridgesDifference = placed = path = undefined!;
}

/** The board has the memory for one version at a time: any other goes, and its maze is lost. */
export function keepOnly(define: (() => Version) | undefined): void {
  if (define === defineVersion) return;
  version = choose = undefined!;
  forgetTree();
  defineVersion = define;
}

/** All that was compiled goes too. */
export function forgetGenerator(): void {
  keepOnly((grow = undefined));
}

/** Compiles what is not compiled yet. */
export function useVersion(define: () => Version): void {
  keepOnly(define);
  grow = grow || defineGrow();
  if (!version) {
    version = define();
    choose = version.choose;
  }
}

export function draw(below: number): number {
  state = (state * Lehmer.Multiplier) % Lehmer.Modulus;
  return state % below;
}

function startAttempt(): void {
  const width = recipe.width;
  grid = new Uint8Array(stride * (recipe.height + 2) + 1).fill(Mark.Wall);
  for (let row = stride + 1; row <= bottomRow; row += stride) grid.fill(Mark.Empty, row, row + width);
  placed = new Uint16Array(grid.length);
  path = new Uint16Array(grid.length);
  route = new Uint8Array(grid.length);
  placed[0] = path[0] = head = stride + 1;
  placedCount = 1;
  depth = deepest = passedCount = linedCount = goal = 0;
  frontier = stride * Band.Lead;
  // A board of a few cells has no room for spare moves.
  aimedMoves = shortest + ((version.spareMoves / attempts) | 0);
  grid[head] = version.firstNumber();
}

/** Gives a cell that the tree missed a number close to a neighbour's that leads nowhere. */
function fillLeftover(cell: number): boolean {
  const clashes = version.clashes;
  const left = grid[cell - 1];
  const right = grid[cell + 1];
  const above = grid[cell - stride];
  const below = grid[cell + stride];
  // Cells are filled in order, so one of these three has a number.
  const near = (left < Mark.Wall ? left : right < Mark.Wall ? right : above) + largest - 2 + draw(7);
  for (let tries = 0, value; tries <= largest; tries++) {
    value = (near + tries) % (largest + 1);
    if (!(clashes(value, left) || clashes(value, right) || clashes(value, above) || clashes(value, below))) {
      grid[cell] = value;
      return true;
    }
  }
  return false;
}

function finishedMaze(): Maze {
  const width = recipe.width;
  const height = recipe.height;
  const cells = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const start = (row + 1) * stride + 1;
    cells.set(grid.subarray(start, start + width), row * width);
  }
  const maze = {
    width,
    height,
    rules: recipe.rules,
    cells,
    route: new Uint8Array(route.subarray(0, depth + 1)),
  };
  forgetTree();
  return maze;
}

/** Begins a maze in the version in use. */
export function startTree(wanted: Recipe): void {
  'packed';
  recipe = wanted;
  largest = wanted.largest;
  bridgesDifference = new Uint8Array(Bridges.Size);
  stride = wanted.width + 1;
  lag = stride * Band.Rows;
  // Any four in a row are the four directions.
  offsets = new Int8Array([stride, 1, -stride, -1, stride, 1, -stride, -1]);
  bottomRow = wanted.height * stride + 1;
  shortest = Math.max((wanted.width * wanted.height) >> 2, wanted.height);
  attempts = head = goal = placedCount = 0;
  state = chanceFrom(version.start(wanted))(Lehmer.Modulus);
}

/**
 * Does a slice of work: up to this many steps of growth, some leftover cells, or one chore. A step places a cell,
 * backs out of one or passes over one, so an attempt takes a few for each cell, whatever the factors.
 * Returns the maze, or how far along it is from 0 to 1, or -1 if there is none.
 */
export function continueMaze(steps: number): Maze | number {
  if (head) grow!(steps);
  else if (goal) {
    for (; goal && steps > 0; steps -= Steps.Leftover) {
      const cell = grid.indexOf(Mark.Empty);
      if (cell < 0) return finishedMaze();
      if (!fillLeftover(cell)) goal = 0;
    }
  } else if (attempts || !(version.prepare && version.prepare())) {
    if (++attempts > Attempts.Most) return -1;
    startAttempt();
  }
  return placedCount / (recipe.width * recipe.height);
}
