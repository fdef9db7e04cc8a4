import { expect, test } from 'vitest';
import { stringOf } from '../../../shared/text/latin1.ts';
import { recordsIn } from '../../../shared/saves/backups/log-records.ts';
import { legalMoves } from '../../../shared/mazes/solver.ts';
import { FIGURE_1, Player, mazeFrom, memoryStore } from '../../support/player.ts';

const SEEN = 'No record: maze seen before';

const mazeFile = (first) => mazeFrom(`rules: +1 -1\n${first} ${first + 1}\n90 [${first + 2}]`);
const recordsOn = ({ device }) => recordsIn(stringOf(device.storage.log()));
const atLevel = async (level) => (await Player.switchOn()).choose('Levels', level);

/** Installs one maze after another on one device, and does this in each. */
async function inEachMaze(firsts, logStore, act) {
  const results = [];
  for (const first of firsts)
    results.push(act(await Player.switchOn({ maze: mazeFile(first) }, { logStore })));
  return results;
}

test('opening and pausing nine maze files displaces no time', async () => {
  const logStore = memoryStore();
  const before = recordsOn(
    (await Player.switchOn({}, { logStore })).choose('New game').answer('NNN').finish(),
  );
  expect(before[0].best).toHaveLength(1);
  const after = await inEachMaze([1, 2, 3, 4, 5, 6, 7, 8, 9], logStore, (player) =>
    recordsOn(player.tap('fire').choose('New game').answer('Y')),
  );
  expect(after.at(-1)).toEqual(before);
});

test('runs that set no time displace none, and a newer time displaces only the oldest', async () => {
  const logStore = memoryStore();
  const finish = (player) => recordsOn(player.finish()).map(({ title }) => title);
  const titles = await inEachMaze([1, 2, 3, 4, 5, 6, 7, 8], logStore, finish);
  const [hinted] = await inEachMaze([9], logStore, (player) => finish(player.tap('fire').choose('Hint')));
  const [timed] = await inEachMaze([10], logStore, finish);
  expect(hinted).toEqual(titles.at(-1));
  expect(hinted.filter((title) => !timed.includes(title))).toEqual(titles[0]);
});

test('each maze file has its own record, and counts the first time only', async () => {
  const texts = await inEachMaze([1, 2, 1], memoryStore(), (player) => player.finish().text);
  expect(texts.map((text) => [text.includes('New best!'), text.includes(SEEN)])).toEqual([
    [true, false],
    [true, false],
    [false, true],
  ]);
});

test('1984 counts once, even if it was only looked at before the power went', async () => {
  const player = (await atLevel('1984')).wait(20_000).powerCycle();
  expect(player.choose('Levels', '1984').finish().text).toContain(SEEN);
});

test('switching off does not wash out the solution', async () => {
  const player = (await atLevel('starter')).tap('fire').choose('Solution').answer('Y');
  expect(player.powerCycle().finish().text).toContain(SEEN);
});

test('nor when it was reached from "Need help?", with no pause before it', async () => {
  const player = (await atLevel('starter')).wait(31_000).answer('YNY');
  expect(player.powerCycle().finish().text).toContain(SEEN);
});

test('the wrong turn is remembered after a pause and a power-off', async () => {
  const player = await atLevel('hard');
  const { grid, route } = player;
  const sideStep = (cell) => legalMoves(grid, cell).find((next) => !route.includes(next));
  const place = route.findIndex((cell, at) => at > 0 && sideStep(cell) !== undefined);
  player.walk([...route.slice(0, place + 1), sideStep(route[place])]).tap('fire');
  expect(player.powerCycle().tap('fire').choose('Back to the wrong turn').cursor).toBe(route[place]);
});

test('bumping the edge is no slip', async () => {
  const player = await Player.switchOn({ maze: FIGURE_1 });
  for (let bump = 0; bump < 10; bump++) player.tap('up', 'left');
  expect(player.wait(300).finish().text).toMatch(/New best![^]*Slips +0/);
});

test.each([
  ['at "Need help?"', (player) => player.wait(31_000)],
  ['at the questions after it', (player) => player.wait(31_000).answer('YN')],
  ['after a hint', (player) => player.tap('fire').choose('Hint')],
  ['at the solution', (player) => player.tap('fire').choose('Solution').answer('Y')],
  ['after the pause menu', (player) => player.tap('fire', 'fire')],
  ['after a resume at power-on', (player) => player.tap('fire').powerCycle()],
  ['after a wake', (player) => player.wait(130_000).tap('fire')],
])('time counts %s, for as long as the maze can be seen', async (_, reach) => {
  const player = reach(await Player.switchOn({ maze: FIGURE_1 }));
  const seconds = () => {
    const [minutes, rest] = player.device.describe().clock.split(':');
    return minutes * 60 + Number(rest);
  };
  const before = seconds();
  player.wait(80_000);
  expect(player.reading.maze).toBeDefined();
  expect(Math.abs(seconds() - before - 80)).toBeLessThanOrEqual(1);
});
