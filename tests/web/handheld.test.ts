import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { readScreen } from '../../simulator/reader/read-screen.ts';
import { screenText } from '../../simulator/reader/screen-text.ts';
import { numberMaze, scratchFolder } from '../support/cli.ts';
import { SITE, downloaded, newBrowser, visit, visitAt } from './browser.ts';
import { canvasPixels, switchLook } from './pixels.ts';
import { button, choose, keyTo, position, sample, walk } from './player.ts';

const { code, route } = sample();
const NOON = '2026-03-14T12:00';
const stickTo = (at) => new RegExp(`^${keyTo(route[at - 1], route[at]).replace('Arrow', '')}$`);

test.each(['en', 'de'])(
  'a recording of play in the handheld look, in %s, replays to the saved picture',
  async (lang) => {
    const page = await visitAt(NOON, `#handheld&code=${code}&lang=${lang}`);
    await walk(page, route.slice(0, 4));
    await page.reload();
    await walk(page, route.slice(3, 6));
    await page.clock.runFor(1000);
    await walk(page, route.slice(5));
    await page.clock.runFor(1000);
    const save = (place) => downloaded(page, () => page.locator('main .row button').nth(place).click());
    const [picture, recording] = [await save(0), await save(1)];
    const cwd = scratchFolder();
    writeFileSync(join(cwd, recording.name), `${String(recording.bytes)}shot "replay.png"\n`);
    expect(numberMaze(['run', recording.name], { cwd }).status).toBe(0);
    expect(
      Buffer.compare(decode(readFileSync(join(cwd, 'replay.png'))).data, decode(picture.bytes).data),
    ).toBe(0);
  },
);

test('the stick on the screen moves, and a sleeping panel keeps its picture and loses no push', async () => {
  const page = await visitAt(NOON, `#code=${code}`);
  await switchLook(page);
  await choose(page, stickTo(1), stickTo(2), 'Fire');
  await page.clock.runFor(200_000);
  expect(readScreen(await canvasPixels(page)).lines.some(({ runs }) => runs.length)).toBe(true);
  await choose(page, 'Fire');
  expect(await position(page)).toBe(route[2]);
});

test('Enter after a click on "Handheld look" is fire, and the look is still there after a reload', async () => {
  const page = await visit('#grown-ups');
  await button(page, 'Handheld look').click();
  await page.locator('canvas').waitFor();
  await page.keyboard.press('Enter');
  expect(screenText(readScreen(await canvasPixels(page)))).toContain('+1 -1');
  await page.goto('about:blank');
  await page.goto(SITE);
  await choose(page, 'Page look');
  await button(page, 'Play').waitFor();
});

test.each(['topic=hundreds', 'topic=count-2&twist=gems'])(
  '#handheld&%s says that it does not fit',
  async (part) => {
    const page = await visit(`#handheld&${part}`);
    await page.getByRole('alert').getByText('does not fit the handheld').waitFor();
    expect(screenText(readScreen(await canvasPixels(page)))).toContain('> Play');
    await page.evaluate(() => (location.hash = '#handheld&topic=count-2'));
    await page.getByRole('grid').waitFor();
    expect(await page.getByText('does not fit').count()).toBe(0);
  },
);

test('the virtual board is fetched only for the handheld look', async () => {
  const page = await (await newBrowser()).newPage();
  const responses = [];
  page.on('response', (response) => responses.push(response));
  const hasBoard = async () =>
    (await Promise.all(responses.map((response) => response.text()))).some((body) =>
      body.includes('maze.log'),
    );
  await page.goto(`${SITE}#code=${code}`);
  await walk(page, route);
  await choose(page, 'Home', 'Grown-ups');
  await button(page, 'Handheld look').waitFor();
  expect(await hasBoard()).toBe(false);
  await choose(page, 'Handheld look');
  await expect.poll(hasBoard).toBe(true);
});
