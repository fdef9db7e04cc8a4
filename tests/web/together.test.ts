import { expect, test } from 'vitest';
import { SITE, accessFaults, visit } from './browser.ts';
import { cell, choose, numbers, routeShown, sample, status, walk, wrongStep } from './player.ts';
import { journalOf } from './stored.ts';

const BOARD = { viewport: { width: 1280, height: 720 } };

test('teams take turns, the sums are listed, and nothing is saved to the child who last played', async () => {
  const { code, maze, route } = sample('starter');
  const page = await visit(`#code=${code}`, BOARD);
  await walk(page, route.slice(0, 2));
  await page.goto(`${SITE}#together&code=${code}`);
  await page.getByText('Stars, your turn!').waitFor();
  const before = await journalOf(page.context());
  const place = route.findIndex((at, step) => step > 0 && wrongStep(maze, at) !== undefined);
  await walk(page, route.slice(0, place + 1));
  const [now, next] = place % 2 ? ['Moons', 'Stars'] : ['Stars', 'Moons'];
  expect(await status(page)).toBe(`${now}, your turn!`);
  await cell(page, wrongStep(maze, route[place])).click();
  await expect.poll(() => status(page)).toMatch(new RegExp(`^No way from .* ${next}, your turn!$`));
  await walk(page, route.slice(place));
  await page.getByText('You made it').waitFor();
  const sums = await page.getByRole('list', { name: 'Sums so far' }).getByRole('listitem').allInnerTexts();
  expect(sums.map((sum) => Number(sum.split('= ')[1])).reverse()).toEqual(
    route.slice(1).map((at) => maze.cells[at]),
  );
  expect(await page.getByRole('main').innerText()).not.toMatch(/\d:\d\d/);
  expect(await accessFaults(page)).toEqual([]);
  expect(await journalOf(page.context())).toEqual(before);
});

test.each(['times-7', 'hundreds', 'add-1', 'crossing-ten', 'easy'])(
  '%s fills a whiteboard with numbers of 40 px or more, and has a next maze',
  async (topic) => {
    const page = await visit(`#together&topic=${topic}`, BOARD);
    const first = await numbers(page);
    expect(
      await cell(page, 0).evaluate((tile) => parseFloat(getComputedStyle(tile).fontSize)),
    ).toBeGreaterThanOrEqual(40);
    await walk(page, await routeShown(page));
    await page.getByText('You made it').waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
    await choose(page, 'Next maze');
    await page.getByText('Moons, your turn!').waitFor();
    expect(await numbers(page)).not.toEqual(first);
  },
);
