/** Rules exist once: the same moves through the flashed bundle and through the page's own game give the same. */
import { afterEach, expect, test, vi } from 'vitest';
import { playersIn } from '../../shared/saves/backups/log-players.ts';
import { chanceFrom } from '../../shared/engine/chance.ts';
import { neighbour } from '../../shared/engine/maze.ts';
import { PUSHES } from '../../shared/journal/run.ts';
import { stepsIn } from '../../shared/journal/steps.ts';
import { standingOf } from '../../shared/journal/standing.ts';
import { makeMaze } from '../../shared/topics/make-maze.ts';
import { stringOf } from '../../shared/text/latin1.ts';
import { Round } from '../../web/maze/round.ts';
import { puzzleOf } from '../../web/puzzles.ts';
import { DIRECTIONS, Player, memoryStore } from '../support/player.ts';

afterEach(() => vi.restoreAllMocks());

const CHILD = { id: 'ann', at: 0, name: '', picture: 0 };
/** A level, its seed, one push in how many is at random, the ms spent on each, and any help. The third is the first again. */
const GAMES = [
  ['starter', 1, 1000, 500],
  ['starter', 2, 1000, 9000],
  ['starter', 1, 1000, 200],
  ['starter', 3, 1000, 300],
  ['count-3', 4, 9, 700],
  ['table-7', 5, 2, 400],
  ['easy', 6, 12, 600, 'H'],
  ['tens', 7, 1000, 1000, 'B'],
];

test.each([1, 2])('with seed %i, both give the same slips, stars, sums and records', async (seed) => {
  const draw = chanceFrom(seed);
  const logStore = memoryStore();
  const player = await Player.switchOn({}, { logStore });
  const entries = [];
  const store = {
    entries: () => entries,
    furthest: (hand) => hand,
    endOf: () => undefined,
    endTime: () => entries.length,
    saveGame: () => undefined,
    endGame: (_, entry) => entries.push({ ...entry, at: entries.length }),
  };
  // One clock for both, read as each push is made.
  vi.spyOn(performance, 'now').mockImplementation(() => player.device.now);
  for (const [name, mazeSeed, steadiness, thinkingMs, help] of GAMES) {
    const { code } = makeMaze({ name, seed: 100 * seed + mazeSeed });
    const { maze, ...names } = await puzzleOf({ code });
    const hand = { ...names, id: `${entries.length}`, child: CHILD.id, at: 0, moves: '', ms: 0 };
    const round = new Round(store, hand, maze);
    player.enterCode(code);
    round.setInView(true);
    if (help) {
      player.tap('fire').choose(help === 'H' ? 'Hint' : 'Back to the wrong');
      round.move(help);
    }
    while (!round.entry) {
      const { cursor, wrongTurn } = round.run.game;
      const next =
        cursor === wrongTurn ? maze.route[maze.route.indexOf(cursor) + 1] : round.run.trail.get(cursor);
      const way = draw(steadiness)
        ? [0, 1, 2, 3].find((to) => neighbour(maze, cursor, to) === next)
        : draw(4);
      player.wait(thinkingMs);
      round.move(PUSHES[way]);
      player.tap(DIRECTIONS[way]);
    }
    expect(player.text).toMatch(new RegExp(`Slips +${round.entry.slips}\\b`));
    player.choose('Main menu');
  }
  const [handheld] = playersIn(stringOf(logStore.open()));
  const page = standingOf(CHILD, entries);
  expect([page.games, page.stars]).toEqual([handheld.games, handheld.stars]);
  // The handheld blames slips by a smaller rule of its own, and counts a hinted step, so the steps are compared.
  const steps = entries.flatMap(stepsIn);
  for (const [sum, { right }] of Object.entries(handheld.sums))
    expect(steps.filter((step) => step.isRight && step.sum === sum)).toHaveLength(right);
  // The handheld's clock also runs while the test holds its switch down.
  const about = (tenths) => expect.toSatisfy((other) => Math.abs(other - tenths) <= 3);
  const byTitle = (records, time) =>
    Object.fromEntries(records.map(({ title, previous, best }) => [title, [previous, ...best].map(time)]));
  expect(byTitle(page.records, Number)).toEqual(byTitle(handheld.records, about));
  expect(new Set(entries.map(({ spoiled }) => spoiled)).size).toBe(4);
  expect(new Set(Object.values(page.stars)).size).toBeGreaterThan(1);
});
