/** A child who plays real mazes through the page's own Round, and so leaves the entries that the page would. */
import { chanceFrom } from '../../shared/engine/chance.ts';
import { factorTo, isStepBack } from '../../shared/engine/game.ts';
import { neighbour } from '../../shared/engine/maze.ts';
import { resultOf } from '../../shared/engine/slip.ts';
import { PUSHES, Typed } from '../../shared/journal/run.ts';
import { isShut, isStuck, wayOn } from '../../shared/journal/ways.ts';
import { factOf, isRival } from '../../shared/mazes/facts.ts';
import { nextMaze } from '../../shared/tutor/next.ts';
import { Round } from '../../web/maze/round.ts';
import { puzzleOf } from '../../web/puzzles.ts';

const DAY_MS = 86_400_000;
const puzzles = new Map();

/** Making a maze is most of the cost, so children share a pool of them. The path chooses its seeds for each child. */
async function puzzleFor(wanted, seed) {
  const seeded = { seed: seed * 1009, onlyGood: true, ...wanted };
  if (wanted.penalty) return puzzleOf(seeded);
  const key = JSON.stringify({ ...seeded, facts: wanted.facts?.toSorted() });
  if (!puzzles.has(key)) puzzles.set(key, await puzzleOf(seeded));
  return puzzles.get(key);
}

export class ModelChild {
  id = 'c';
  name = '';
  at = 1;
  picture = 0;
  entries = [];
  day = 20_000;
  /** At these facts it picks evenly among the answer and its rivals, and types the wrong entry of the table. */
  isUnknown = (_fact) => false;
  /** The chance of a slip at any other step. */
  slipRate = 0.05;
  secondsToType = (_fact) => 3;
  store = {
    entries: () => this.entries,
    furthest: (hand) => hand,
    endOf: () => undefined,
    endTime: () => this.day * DAY_MS + 9 * 3_600_000 + this.entries.length * 1000,
    saveGame: () => undefined,
    endGame: (_, entry) => {
      const id = Array.from({ length: 8 }, () => this.drawId(36).toString(36)).join('');
      // As it would come back from storage.
      if (entry) this.entries.push(JSON.parse(JSON.stringify({ ...entry, id, day: this.day })));
    },
  };

  constructor(seed, traits = {}, pool = 900) {
    this.draw = chanceFrom(seed * 7919 + 1);
    this.drawId = chanceFrom(seed * 104_729 + 2);
    Object.assign(this, { pool }, traits);
  }

  get run() {
    return this.round.run;
  }

  async begin(wanted) {
    this.round = Round.begin(this.store, this.id, wanted, await puzzleFor(wanted, this.draw(this.pool)));
    return this.round;
  }

  wait(ms) {
    this.run.game.elapsedMs += ms;
  }

  tap(cell, ms = 1000 + this.draw(5000)) {
    this.wait(ms);
    this.round.move(PUSHES[this.neighbours().indexOf(cell)]);
  }

  /** In the order of PUSHES, with -1 past an edge. */
  neighbours() {
    return [0, 1, 2, 3].map((way) => neighbour(this.run.maze, this.run.game.cursor, way));
  }

  /** The neighbours that would be slips. */
  refused() {
    const { maze, game } = this.run;
    return this.neighbours().filter(
      (cell) =>
        cell >= 0 && !factorTo(maze, game.cursor, cell) && !isShut(this.run, cell) && !isStepBack(game, cell),
    );
  }

  /** The step to this cell: its sum, its fact if it is one, and its rivals. */
  question(to) {
    const { maze, game } = this.run;
    const [from, sum] = [maze.cells[game.cursor], factorTo(maze, game.cursor, to)];
    const rivals = this.refused().filter((cell) => isRival(maze.rules, from, sum, maze.cells[cell]));
    return { from, sum, fact: factOf(from, sum), rivals };
  }

  /** The refused cells that it tries before the step to this cell. */
  slipsBefore(to) {
    const { fact, rivals } = this.question(to);
    if (fact && this.isUnknown(fact)) {
      const choices = [to, ...rivals];
      const tried = [];
      while (tried.at(-1) !== to) tried.push(choices.splice(this.draw(choices.length), 1)[0]);
      return tried.slice(0, -1);
    }
    const refused = this.refused();
    return refused.length && this.draw(1000) < this.slipRate * 1000
      ? [refused[this.draw(refused.length)]]
      : [];
  }

  openDoor(to) {
    const { from, sum, fact } = this.question(to);
    const isWrong = fact && this.isUnknown(fact) ? this.draw(4) > 0 : this.draw(1000) < this.slipRate * 1000;
    this.tap(to);
    for (const answer of [...(isWrong ? [resultOf(from, sum) + 1] : []), resultOf(from, sum)]) {
      this.wait(this.secondsToType(fact) * 1000 + this.draw(900));
      this.round.move(Typed.Timed, answer);
    }
  }

  /** Following the route spares a search at every step. */
  nextCell() {
    const { maze, game } = this.run;
    const place = maze.key === undefined ? maze.route.indexOf(game.cursor) : -1;
    return place < 0 ? wayOn(this.run)[0] : maze.route[place + 1];
  }

  /** One step towards the key or the flag. Dead ends cost time and no slips, so they are left out. */
  step(to = this.nextCell()) {
    if (isShut(this.run, to)) return this.openDoor(to);
    for (const cell of [...this.slipsBefore(to), to]) this.tap(cell);
  }

  /** Any neighbour, as fast as a finger goes. */
  tapAtRandom() {
    const cells = this.neighbours().filter((cell) => cell >= 0);
    if (isStuck(this.run)) this.round.move('B');
    else this.tap(cells[this.draw(cells.length)], 500);
  }

  /** Plays to the end, by `turn` if one is given, and gives the entry. */
  async play(wanted, turn = () => this.step()) {
    const round = await this.begin(wanted);
    while (!round.entry) turn(this);
    return this.entries.at(-1);
  }

  /** Presses Play. */
  playNext() {
    return this.play(nextMaze(this, this.entries, this.day));
  }
}
