/** What the page makes of a game, and the ways to one. */
import { expect, test } from 'vitest';
import { SITE, visit } from './browser.ts';
import {
  choose,
  heading,
  numbers,
  routeShown,
  sample,
  screenOf,
  slips,
  status,
  walk,
  wrongStep,
} from './player.ts';

const { code, maze, route } = sample();
const factors = (page) => page.locator('.factors li').allTextContents();

test('a slip is explained, listed at the finish and charted, and the big button goes on', async () => {
  const page = await visit(`#code=${code}`);
  await walk(page, [...route.slice(0, 4), wrongStep(maze, route[3])]);
  const [explanation] = /\d+ [+−] \d = \d+, not \d+/.exec(await status(page));
  await walk(page, route.slice(3));
  await page.getByRole('img', { name: 'Stars: 2 of 3' }).waitFor();
  expect((await page.getByRole('main').innerText()).replace(/\s/g, ' ')).toContain(explanation);
  await choose(page, 'Next maze');
  expect(await numbers(page)).not.toEqual([...maze.cells]);
  expect(await heading(page)).toBe('Starter');
  await page.goto(`${SITE}#progress`);
  const rows = page.locator('.chart').getByRole('row');
  await rows.first().waitFor();
  const tallies = (await rows.allTextContents()).map((row) => /(\d+) of (\d+)/.exec(row.slice(2)));
  const total = (place) => tallies.reduce((sum, tally) => sum + Number(tally[place]), 0);
  expect([total(1), total(2)]).toEqual([route.length - 1, route.length]);
});

test('a maze sets a record only the first time', async () => {
  const page = await visit(`#code=${code}`);
  await walk(page, route);
  await expect.poll(() => heading(page)).toBe('Well done!');
  expect(await page.getByRole('main').innerText()).not.toContain('No record');
  await page.goto(`${SITE}#code=${code}`);
  await walk(page, route);
  await page.getByText('maze seen before').waitFor();
});

test('with the clock hidden, no time shows in play, at the finish or in what is shared', async () => {
  const page = await visit(`#code=${code}`);
  await choose(page, 'Pause', 'Settings');
  await page.getByRole('checkbox', { name: 'Show the clock' }).uncheck();
  await choose(page, 'Resume');
  expect(await page.getByRole('main').innerText()).not.toMatch(/\d:\d\d/);
  await walk(page, route);
  expect(await slips(page)).toBe(0);
  expect(await page.getByRole('main').innerText()).not.toMatch(/\d:\d\d/);
  await choose(page, 'Share');
  expect(await page.getByRole('textbox').innerText()).toMatch(/^Number Maze · Starter · ★★★\n/);
});

test('the 1984 game takes own sums or random ones, and Escape leads back', async () => {
  const page = await visit('#original');
  const answer = (name) => page.getByRole('checkbox', { name }).click();
  await answer('own sums');
  await answer('small board');
  await page.getByRole('combobox', { name: 'Sum 2' }).selectOption('7');
  await page.getByRole('combobox', { name: 'Sum 4' }).selectOption('7');
  await choose(page, 'Play');
  await walk(page, await routeShown(page));
  await choose(page, 'Next maze');
  expect([(await numbers(page)).length, await factors(page)]).toEqual([48, ['+1', '+7', '−1', '−7']]);
  await page.goto(`${SITE}#how`);
  await page.getByText('Not to a 9').waitFor();
  await page.keyboard.press('Escape');
  expect(await screenOf(page)).toBe('more');
  await page.getByText('More ways to play').click();
  await choose(page, 'The 1984 game');
  await answer('Times and divide');
  await choose(page, 'Play');
  expect([(await numbers(page)).length, (await factors(page)).length]).toEqual([192, 8]);
  expect(await heading(page)).toBe('Random + − × ÷');
});

test("a link's language brings its own signs", async () => {
  const page = await visit('#topic=table-7&lang=de');
  await walk(page, (await routeShown(page)).slice(0, 2));
  expect(await factors(page)).toEqual(['+7', '−7', '·7', ':7']);
  expect(await status(page)).toMatch(/^\d+ [+−·:] 7 = \d+$/);
});

test.each([
  ['7 times table', 48],
  ['Master', 48],
  ['Easy', 108],
  ['Add 1', 16],
])('with the small size chosen, %s has %i numbers', async (name, count) => {
  const page = await visit('#more');
  await page.getByText('More topics and levels').click();
  await page.getByRole('combobox').selectOption('6×8');
  await choose(page, new RegExp(`^${name}.*${name === 'Easy' ? 'Age' : ''}`));
  expect(await numbers(page)).toHaveLength(count);
});

test('an iOS home-screen app, which saves no download, shares the file', async () => {
  const share = async ({ files }) => (window.shared = files[0].name);
  const before = `Object.assign(navigator, { standalone: true, canShare: () => true, share: ${String(share)} })`;
  const page = await visit('#progress', { before });
  await choose(page, 'Save a backup');
  await expect.poll(() => page.evaluate(() => window.shared)).toMatch(/^number-maze.*\.json$/);
});
