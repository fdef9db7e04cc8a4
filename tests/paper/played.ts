/** Children play on the virtual board, and keep their own count of what they did. */
import { stringOf } from '../../shared/text/latin1.ts';
import { parseLevel } from '../../shared/topics/level-names.ts';
import { mazeFor } from '../support/maze-for.ts';
import { neighbour } from '../../shared/engine/maze.ts';
import { factorBetween } from '../../shared/engine/rules.ts';
import { nearestFactor } from '../../shared/engine/slip.ts';
import { Player, directionBetween, memoryStore } from '../support/player.ts';

const MS_A_MOVE = 1500;

function join(player, initials) {
  player.tap('left').choose('New player');
  for (const letter of initials.padEnd(3)) {
    const place = letter === ' ' ? 0 : letter.charCodeAt(0) - 64;
    player.tap(...(place < 14 ? Array(place).fill('up') : Array(27 - place).fill('down')), 'fire');
  }
}

/** A refused neighbour of the cell that is nearest to what this factor makes. */
function mistakeAt(maze, cell, factor) {
  const { cells, rules } = maze;
  const sides = [0, 1, 2, 3].map((direction) => neighbour(maze, cell, direction)).filter((side) => side >= 0);
  return sides.find(
    (side) =>
      !factorBetween(rules, cells[cell], cells[side]) &&
      nearestFactor(rules.split(' '), cells[cell], cells[side]) === factor,
  );
}

function play(player, sums, { level, seed = 1, weak, slips = 0 }) {
  const { code, maze } = mazeFor({ level: parseLevel(level) }, seed);
  const count = (factor, outcome) => (sums[factor] ??= { right: 0, wrong: 0 })[outcome]++;
  player.enterCode(code);
  for (const [step, to] of maze.route.subarray(1).entries()) {
    const from = maze.route[step];
    const mistake = slips ? mistakeAt(maze, from, weak) : undefined;
    if (mistake !== undefined) {
      player.tap(directionBetween(maze, from, mistake));
      count(weak, 'wrong');
      slips--;
    }
    player.wait(MS_A_MOVE).tap(directionBetween(maze, from, to));
    count(factorBetween(maze.rules, maze.cells[from], maze.cells[to]), 'right');
  }
  player.wait(MS_A_MOVE).choose('Main menu');
}

/**
 * Up to three children share a device, which may have a `log` already. Each has games by their initials, and slips
 * up to `slips` times in a game with its `weak` factor. Gives the device's log, and each child's steps.
 */
export async function played(children, log?) {
  const logStore = memoryStore(log);
  const player = await Player.switchOn({}, { logStore });
  const sums = {};
  for (const [initials, games] of Object.entries(children)) {
    join(player, initials);
    sums[initials] = {};
    for (const game of games) play(player, sums[initials], game);
  }
  return { log: stringOf(logStore.open()), sums };
}
