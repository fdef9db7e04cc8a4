/** Kinds of child, each of whom plays a class's task. Each takes a seed and the task's id, and gives a ModelChild. */
import { ModelChild } from './model-child.ts';

const steady = (child) => child.step();

/** One who plays a maze by each of these turns. */
const playing =
  (turns, traits = {}, name = 'times-7') =>
  async (seed, task = 'class-1') => {
    const child = new ModelChild(seed, { slipRate: 0, ...traits }, 12);
    for (const turn of turns) await child.play({ name, task }, turn);
    return child;
  };
const times = (count, turn) => Array.from({ length: count }, () => turn);

export function tracing(child) {
  if (!child.run.showsSolution) child.round.move('S');
  child.step();
}

export function hinting(child) {
  child.round.move('H');
  child.step();
}

/** A wanderer would take thousands of taps to finish, so this one tries the neighbours until the right one gives way. */
export function guessing(child) {
  const next = child.nextCell();
  const choices = [next, ...child.refused()];
  for (let cell; cell !== next;) child.tap((cell = choices[child.draw(choices.length)]), 500);
}

function walkingBack(child) {
  const { game, trail } = child.run;
  const here = game.cursor;
  if (trail.has(here) && child.draw(2)) for (const cell of [trail.get(here), here]) child.tap(cell);
  child.step();
}

function givingUp(child) {
  if (child.run.game.slips >= 7) return child.round.end();
  const [wrong] = child.refused();
  if (wrong !== undefined) child.tap(wrong);
  child.step();
}

function doubleTapping(child) {
  const [wrong] = child.run.game.slips ? [] : child.refused();
  if (wrong !== undefined) for (const ms of [2000, 120]) child.tap(wrong, ms);
  child.step();
}

/** It tries one rival first at each of these facts. */
export const missing = (isMissed) => ({
  slipsBefore(to) {
    const { fact, rivals } = this.question(to);
    return fact && isMissed(fact) ? rivals.slice(0, 1) : [];
  },
});

/** At each times or divide it tries any refused neighbour first. */
const lackingTable = {
  slipsBefore(to) {
    const refused = this.refused();
    return this.question(to).fact && refused.length ? [refused[this.draw(refused.length)]] : [];
  },
};

export const MODEL_CHILDREN = {
  flawless: playing(times(3, steady)),
  tracer: playing(times(3, tracing)),
  hinted: playing(times(3, hinting)),
  guesser: playing([steady, guessing, guessing]),
  lacksTable: playing(
    times(3, steady),
    missing((fact) => !/^(1|2)x|x10$/.test(fact)),
  ),
  walksBack: playing(
    times(3, walkingBack),
    missing((fact) => fact === '7x8'),
  ),
  staysPut: playing(
    times(3, steady),
    missing((fact) => fact === '7x8'),
  ),
  givesUp: playing(times(5, givingUp)),
  knowsOnlyPlus: playing(times(3, steady), lackingTable, 'table-7'),
  doubleTapper: playing([doubleTapping]),
};
