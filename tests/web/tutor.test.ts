/** The path as children meet it, on the smallest phone. */
import { expect, test } from 'vitest';
import { factorTo } from '../../shared/engine/game.ts';
import { rivalsOf } from '../../shared/journal/facts.ts';
import { factOf } from '../../shared/mazes/facts.ts';
import { mazeOfCode } from '../../shared/mazes/make-maze.ts';
import { legalMoves } from '../../shared/mazes/solver.ts';
import { dailyCode, dayOf } from '../../web/daily.ts';
import { SITE, accessFaults, visit } from './browser.ts';
import { button, heading, status, walk, wrongStep } from './player.ts';

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true };

/** A stand-in for the browser's voices, which notes what it is given. */
const withVoices = (voices) => `
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  Object.defineProperty(window, 'speechSynthesis', {
    value: { getVoices: () => ${JSON.stringify(voices)}, speak: ({ text, voice }) => said.push([voice.name, text]), cancel() {} },
  });`;
const REMOTE = { name: 'remote', lang: 'en-GB', localService: false };
const LOCAL = { name: 'local', lang: 'en-US', localService: true };

/** By the keyboard, which no guard against double taps holds up. */
const press = (page, name) => button(page, name).press('Enter');

async function mazeShown(page) {
  await page.getByRole('grid').waitFor();
  return mazeOfCode(/code=(\w+)/.exec(page.url())[1]).maze;
}

/** `slipAt` may give a refused cell to try before a step. */
async function finish(page, slipAt = (_maze, _from, _to) => undefined) {
  const maze = await mazeShown(page);
  for (const [step, to] of maze.route.slice(1).entries()) {
    const from = maze.route[step];
    const slip = slipAt(maze, from, to);
    if (slip !== undefined) await walk(page, [from, slip]);
    await walk(page, [from, to]);
  }
  await button(page, 'Next maze').waitFor();
  return maze;
}

async function placedAt(age) {
  const page = await visit('#me', PHONE);
  await press(page, age);
  await press(page, 'Back');
  await press(page, 'Play');
  return page;
}

async function expectInView(page, locator) {
  const { y, height } = await locator.boundingBox();
  expect(y + height).toBeLessThanOrEqual(page.viewportSize().height);
}

test('a five-year-old follows the hand through three lessons, and has a hat to show for it', async () => {
  const page = await visit('', { ...PHONE, before: withVoices([REMOTE, LOCAL]) });
  await page.getByRole('img', { name: 'Stage 1 of 28' }).waitFor();
  expect(await page.getByRole('button').count()).toBe(5);
  await expectInView(page, button(page, 'Grown-ups'));
  await press(page, 'Play');
  const { route, cells } = await mazeShown(page);
  expect(await page.locator('.clock:visible').count()).toBe(0);
  await page.waitForTimeout(500);
  for (const step of route.slice(1).keys()) {
    await expect.poll(() => page.evaluate('said.length')).toBe(step + 1);
    const { x, y, width, height } = await page.locator('.lesson-hand').boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }
  await page.getByRole('group', { name: 'How old are you?' }).waitFor();
  expect(await page.evaluate('said')).toContainEqual(['local', `${cells[0]} plus 1 is ${cells[0] + 1}`]);
  await expectInView(page, button(page, 'Next maze'));
  expect(await accessFaults(page)).toEqual([]);

  await press(page, 'Skip');
  await finish(page);
  expect(await page.getByText('How old are you?').count()).toBe(0);
  await press(page, 'Next maze');
  await finish(page);
  await page.getByText('Party hat').waitFor();
  await page.goto(`${SITE}#me`);
  await page.reload();
  await page.getByRole('button', { name: 'Party hat', pressed: true }).waitFor();
  expect(await accessFaults(page)).toEqual([]);
  await press(page, 'Back');
  await page.getByRole('img', { name: 'Stage 2 of 28' }).waitFor();
  expect(await accessFaults(page)).toEqual([]);
});

test('a voice that is not on the device is never used, and a slip is still drawn', async () => {
  const page = await visit('', { ...PHONE, before: withVoices([REMOTE]) });
  await press(page, 'Play');
  await walk(page, [0, wrongStep(await mazeShown(page), 0)]);
  await expectInView(page, page.locator('.slip-picture'));
  expect(await accessFaults(page)).toEqual([]);
  expect([await page.evaluate('said'), await button(page, 'Read aloud').count()]).toEqual([[], 0]);
});

test('an early stage shows a dead end at its first step, and two poor games bring an easier maze', async () => {
  const page = await placedAt('7');
  const maze = await mazeShown(page);
  const route = [...maze.route];
  const turnOff = (cell) => legalMoves(maze, cell).find((next) => !route.includes(next));
  const fork = route.findIndex((cell) => turnOff(cell) !== undefined);
  await walk(page, [...route.slice(0, fork + 1), turnOff(route[fork])]);
  expect(await status(page)).toContain('A dead end');
  await press(page, 'Back to the wrong turn');
  await walk(page, route.slice(0, fork + 1).reverse());

  await finish(page, wrongStep);
  expect(await button(page, 'An easier maze').count()).toBe(0);
  await press(page, 'Next maze');
  await finish(page, wrongStep);
  await press(page, 'An easier maze');
  await mazeShown(page);
  expect(await heading(page)).toBe('Add 1');
});

test('a nine-year-old who lacks 6x8 sees it in the grid, and is asked it again', async () => {
  const page = await placedAt('9');
  const guess = (maze, from, to) => {
    const factor = factorTo(maze, from, to);
    return factOf(maze.cells[from], factor) === '6x8' ? rivalsOf(maze, from, factor)[0] : undefined;
  };
  for (let game = 0; game < 3; game++) {
    if (game) await press(page, 'Next maze');
    expect((await finish(page, guess)).rules).toContain('x6');
  }
  await press(page, 'Home');
  await press(page, /^Me/);
  await page.getByRole('img', { name: '8 × 6 = 48: Tricky' }).waitFor();
  await press(page, 'My tricky sums');
  await mazeShown(page);
  expect(mazeOfCode(/code=(\w+)/.exec(page.url())[1]).level).toContain('6x8');
});

test("any strength of today's maze starts the streak, and its finish offers the others", async () => {
  const page = await visit('#daily=gentle', PHONE);
  expect((await finish(page)).cells.length).toBe(20);
  await page.getByRole('img', { name: '1 day in a row' }).waitFor();
  await button(page, 'Gentle Done for today').waitFor();
  await press(page, 'Easy');
  await mazeShown(page);
  expect(page.url()).toContain(dailyCode(dayOf(new Date())));
});

test("the picker goes by school year, and marks the handheld's topics", async () => {
  const page = await visit('#more', PHONE);
  const year = page.getByRole('region', { name: 'Year 3' });
  await year.getByRole('button', { name: '8 times table On the handheld too' }).waitFor();
  expect(await accessFaults(page)).toEqual([]);
  await year.getByRole('button', { name: 'Whole 8 times table', exact: true }).press('Enter');
  expect((await mazeShown(page)).rules).toContain('x8');
});
