/** A child who plays real mazes, and leaves the entries that the page would. */
import { chanceFrom } from '../../shared/engine/chance.ts';
import { factorTo, newGame, step, whyNoRecord } from '../../shared/engine/game.ts';
import { neighbour } from '../../shared/engine/maze.ts';
import { countStep, rivalsOf } from '../../shared/journal/facts.ts';
import { factOf } from '../../shared/mazes/facts.ts';
import { makeMaze } from '../../shared/mazes/make-maze.ts';

const made = new Map();

/** Making a maze is most of the cost, so children share a pool of them. */
function mazeFor(order, seed) {
  const key = JSON.stringify([order.facts?.toSorted() ?? order, seed]);
  if (!made.has(key)) made.set(key, makeMaze({ ...order, seed: seed * 1009, onlyGood: true }));
  return made.get(key);
}

export class ModelChild {
  entries = [];
  day = 20_000;
  /** At these facts it picks evenly among the answer and its rivals. */
  isUnknown = (_fact) => false;
  /** The chance of a slip at any other step. */
  slipRate = 0.05;

  constructor(seed, pool = 1000) {
    this.draw = chanceFrom(seed * 7919);
    this.pool = pool;
  }

  /** The refused cells that it tries before the step from this cell. */
  slipsAt(maze, from, to) {
    const factor = factorTo(maze, from, to);
    const fact = factOf(maze.cells[from], factor);
    if (fact && this.isUnknown(fact)) {
      const choices = [to, ...rivalsOf(maze, from, factor)];
      const tried = [];
      while (tried.at(-1) !== to) tried.push(choices.splice(this.draw(choices.length), 1)[0]);
      return tried.slice(0, -1);
    }
    const refused = [0, 1, 2, 3]
      .map((direction) => neighbour(maze, from, direction))
      .filter((cell) => cell >= 0 && !factorTo(maze, from, cell));
    return refused.length && this.draw(1000) < this.slipRate * 1000
      ? [refused[this.draw(refused.length)]]
      : [];
  }

  /** Walks the route. Dead ends cost time and no slips, so they are left out. */
  play(order, more = {}) {
    const { maze, code, level } = mazeFor(order, this.draw(this.pool));
    const game = newGame({ maze, code, kind: '', seed: 0 }, false);
    const [facts, sums] = [{}, {}];
    for (const to of maze.route.slice(1)) {
      const from = game.cursor;
      const slips = this.slipsAt(maze, from, to);
      if (slips.length) countStep(facts, maze, from, slips[0], '');
      for (const cell of slips) step(game, cell, '');
      countStep(facts, maze, from, to, factorTo(maze, from, to));
      step(game, to, factorTo(maze, from, to));
    }
    game.factors.forEach((factor, place) => (sums[factor] = [game.tally[place], game.tally[8 + place]]));
    const at = this.day * 86_400_000 + this.entries.length;
    const length = maze.route.length;
    const entry = {
      type: 'game',
      id: `g${at}`,
      child: 'c',
      title: level,
      topic: level,
      code,
      at,
      day: this.day,
      isFinished: true,
      rules: maze.rules,
      length,
      moves: length,
      tenths: length * 50,
      slips: game.slips,
      spoiled: whyNoRecord(game),
      sums,
      facts,
      ...more,
    };
    this.entries.push(entry);
    return entry;
  }
}
