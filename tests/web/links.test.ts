import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import jsQR from 'jsqr';
import { describe, expect, test } from 'vitest';
import { parseMazeFile } from '../../shared/maze-files/maze-file.ts';
import { dailyCode, dayOf } from '../../web/daily.ts';
import { SITE, visit, visitAt } from './browser.ts';
import { button, choose, numbers, position, sample, solved, walk } from './player.ts';

const [starter, easy] = [sample(), sample('easy')];
const language = (page) => page.evaluate(() => document.documentElement.lang);
const shared = (page) => page.getByRole('dialog').getByRole('textbox').innerText();

function qrTextIn(png) {
  const { data, width, height, channels } = decode(png);
  const grey = Uint8ClampedArray.from({ length: width * height * 4 }, (_, at) => data[(at >> 2) * channels]);
  return jsQR(grey, width, height)?.data;
}

test('a code opens its maze, in any letter case', async () => {
  expect(await numbers(await visit(`#CODE=${easy.code.toLowerCase()}`))).toEqual([...easy.maze.cells]);
});

test.each([
  `#code=${easy.code}).`,
  `#code%3D${easy.code}`,
  `#code%3d${easy.code}%26lang%3Den`,
  `#code=${easy.code}&lang=en,`,
])('%s, as a mail or a chat leaves a link, opens its maze', async (hash) =>
  expect(await numbers(await visit(hash))).toEqual([...easy.maze.cells]),
);

test.each([
  ['#code=AAAAAA', 'not valid'],
  ['#code=', 'not valid'],
  ['#code=%3Cimg%20src%3Dx%3E%', '<IMGSRC=X'],
  ['#level=impossible', 'no level or topic called “impossible”'],
  ['#level=easy&twist=dors', 'no twist called “dors”'],
  ['#maze=rules%3A+%2B1', 'damaged or cut short'],
])('%s says what is wrong, above a game that works', async (hash, words) => {
  const page = await visit(hash);
  expect(await page.getByRole('alert').innerText()).toContain(words);
  await choose(page, /^Play/);
  expect(await numbers(page)).toHaveLength(9);
  expect(await page.getByRole('alert').count()).toBe(0);
});

test.each([
  ['#level=Master', 192],
  ['#topic=table-7', 108],
])('%s opens a new maze of that kind, which a reload keeps', async (hash, cells) => {
  const [page, other] = [await visit(hash), await visit(hash)];
  const shown = await numbers(page);
  expect(shown).toHaveLength(cells);
  expect(await numbers(other)).not.toEqual(shown);
  await page.reload();
  expect(await numbers(page)).toEqual(shown);
});

test.each([
  ['the 1984 maze, by its name', readFileSync('mazes/figure-1.txt', 'utf8'), /^#level=1984$/],
  ['an own maze, whole', 'rules: +1\n1 2 9\n7 3 [4]', /^#maze=/],
])('a maze with no code is shared as a link too: %s', async (_, maze, hash) => {
  const page = await visit(`#${new URLSearchParams({ maze })}`);
  await choose(page, 'Pause', 'Share');
  const link = (await shared(page)).split('\n')[1].slice(SITE.length);
  expect(link).toMatch(hash);
  expect(await numbers(await visit(link))).toEqual([...parseMazeFile(maze).grid.cells]);
});

test('a twist stays in the address, through a reload and in what is shared, and a link with none gives none', async () => {
  const page = await visit('#topic=times-7&twist=Gems');
  await choose(page, 'Pause');
  const address = page.url();
  expect(address).toMatch(/#code=\w+&twist=gems$/);
  await page.reload();
  await choose(page, 'Share');
  expect((await shared(page)).split('\n')[1]).toBe(address);
  await page.goto(address.replace('&twist=gems', ''));
  await page.getByRole('grid').waitFor();
  expect(page.url()).not.toContain('twist');
});

test.each([
  ['Keep playing my game', starter, starter.route[2]],
  ['Start the new maze', easy, 0],
])('a link asks before it ends an unfinished game: %s', async (answer, { maze }, place) => {
  const page = await visit(`#code=${starter.code}`);
  await walk(page, starter.route.slice(0, 3));
  await page.goto(`${SITE}#code=${easy.code}`);
  await button(page, answer).waitFor();
  await page.reload();
  await choose(page, answer);
  expect(await numbers(page)).toEqual([...maze.cells]);
  expect(await position(page)).toBe(place);
});

test('the finish offers a result to share, with the link as text and as a QR code', async () => {
  const page = await visit(`#code=${starter.code}`, { permissions: ['clipboard-read', 'clipboard-write'] });
  await walk(page, starter.route);
  const time = await page.locator('.time').innerText();
  await choose(page, 'Share', 'Copy');
  await page.getByText('Copied.').waitFor();
  const [result, link] = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  expect(result).toContain(time.trim());
  expect(link).toBe(`${SITE}#code=${starter.code}`);
  expect(qrTextIn(await page.getByRole('img', { name: 'QR code' }).screenshot())).toBe(link);
});

describe('the daily maze', () => {
  const on = (date) => solved(dailyCode(dayOf(new Date(`${date}T12:00`))));

  test.each([
    ['Pacific/Auckland', '2026-03-15'],
    ['America/Los_Angeles', '2026-03-14'],
  ])("follows the player's own calendar, in %s", async (timezoneId, date) => {
    const page = await visitAt('2026-03-14T20:00Z', '#daily.', { timezoneId });
    expect(await numbers(page)).toEqual([...on(date).maze.cells]);
  });

  test('builds a streak, which a missed day ends', async () => {
    const page = await visitAt('2026-03-14T12:00');
    const streak = page.getByRole('img', { name: 'days in a row' });
    for (const date of ['2026-03-14', '2026-03-15']) {
      await page.clock.setSystemTime(new Date(`${date}T13:00`));
      await page.goto(`${SITE}#daily`);
      await walk(page, on(date).route);
      await choose(page, 'Home');
    }
    await expect.poll(() => streak.innerText()).toBe('2');
    await page.clock.setSystemTime(new Date('2026-03-17T12:00'));
    await page.reload();
    await button(page, "Today's maze").waitFor();
    expect(await streak.count()).toBe(0);
  });
});

describe('the language', () => {
  test.each([
    ['fr-CA', '', 'fr', 'Jouer'],
    ['ja-JP', '', 'en', 'Play'],
    ['fr-CA', '#lang=ES', 'es', 'Jugar'],
  ])('for a browser in %s at "%s" is %s', async (locale, hash, expected, word) => {
    const page = await visit(hash, { locale });
    await button(page, word).waitFor();
    expect(await language(page)).toBe(expected);
  });

  test('can be switched in a game, which goes on, and is remembered', async () => {
    const page = await visit(`#code=${starter.code}&lang=es`);
    await walk(page, starter.route.slice(0, 3));
    await choose(page, 'Pausa', 'Ajustes');
    await page.getByRole('combobox').first().selectOption('de');
    await expect.poll(() => language(page)).toBe('de');
    await page.reload();
    await button(page, 'Tipp').waitFor();
    expect(await language(page)).toBe('de');
    await page.keyboard.press('Escape');
    expect(await position(page)).toBe(starter.route[2]);
  });
});
