/** The path as children meet it, on the smallest phone. */
import { expect, test } from 'vitest';
import { factorTo } from '../../shared/engine/game.ts';
import { neighbour } from '../../shared/engine/maze.ts';
import { sumMeant } from '../../shared/journal/sum-meant.ts';
import { factOf, isRival } from '../../shared/mazes/facts.ts';
import { mazeOfCode } from '../../shared/topics/make-maze.ts';
import { legalMoves } from '../../shared/mazes/solver.ts';
import { dailyCode, dayOf } from '../../web/daily.ts';
import { SITE, accessFaults, visit } from './browser.ts';
import {
  SMALL_PHONE,
  button,
  finishMaze,
  heading,
  mazeShown,
  sample,
  status,
  walk,
  wrongStep,
} from './player.ts';
import { REMOTE, SAMANTHA, said, withVoices } from './voices.ts';

/** By the keyboard, which no guard against double taps holds up. */
const press = (page, name) => button(page, name).press('Enter');

async function placedAt(age) {
  const page = await visit('#me', SMALL_PHONE);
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
  const page = await visit('', { ...SMALL_PHONE, before: withVoices([REMOTE, SAMANTHA]) });
  await page.getByRole('img', { name: 'Stage 1 of' }).waitFor();
  expect(await page.getByRole('button').count()).toBe(5);
  await expectInView(page, button(page, 'Grown-ups'));
  await press(page, 'Play');
  const { route, cells } = await mazeShown(page);
  expect(await page.locator('.clock:visible').count()).toBe(0);
  const dots = await page.locator('.board > .dots path').getAttribute('d');
  expect(dots.match(/M/g)).toHaveLength(cells.reduce((sum, number) => sum + number));
  await page.waitForTimeout(500);
  for (const step of route.slice(1).keys()) {
    await expect.poll(() => said(page)).toHaveLength(step + 1);
    const { x, y, width, height } = await page.locator('.lesson-hand').boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }
  await page.getByRole('group', { name: 'How old are you?' }).waitFor();
  expect(await said(page)).toContainEqual(`${cells[0]} plus 1 is ${cells[0] + 1}`);
  await expectInView(page, button(page, 'Next maze'));
  expect(await accessFaults(page)).toEqual([]);

  await press(page, 'Skip');
  await finishMaze(page);
  expect(await page.getByText('How old are you?').count()).toBe(0);
  await press(page, 'Next maze');
  await finishMaze(page);
  await page.getByText('Party hat').waitFor();
  await press(page, 'Next maze');
  await page.locator('.eyes .worn').waitFor();
  await page.goto(`${SITE}#me`);
  await page.reload();
  await page.getByRole('button', { name: 'Party hat', pressed: true }).waitFor();
  expect(await accessFaults(page)).toEqual([]);
  await press(page, 'Back');
  await page.getByRole('img', { name: 'Stage 2 of' }).waitFor();
  expect(await accessFaults(page)).toEqual([]);
});

test('a voice that is not on the device is never used, and a slip is still drawn', async () => {
  const page = await visit('', { ...SMALL_PHONE, before: withVoices([REMOTE]) });
  await press(page, 'Play');
  await walk(page, [0, wrongStep(await mazeShown(page), 0)]);
  await expectInView(page, page.locator('.slip-picture'));
  expect(await accessFaults(page)).toEqual([]);
  expect([await said(page), await button(page, 'Read aloud').count()]).toEqual([[], 0]);
});

test('with one sum, even a slip far from its answer is explained', async () => {
  const { code, maze } = Array.from({ length: 50 }, (_, seed) => sample('add-1', seed)).find(
    ({ maze: one }) => !sumMeant(one, 0, wrongStep(one, 0)),
  );
  const page = await visit(`#code=${code}`);
  await walk(page, [0, wrongStep(maze, 0)]);
  expect(await status(page)).toContain(`${maze.cells[0]} + 1 = ${maze.cells[0] + 1}, not`);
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

  await finishMaze(page, wrongStep);
  expect(await button(page, 'An easier maze').count()).toBe(0);
  await press(page, 'Next maze');
  await finishMaze(page, wrongStep);
  await press(page, 'An easier maze');
  await mazeShown(page);
  expect(await heading(page)).toBe('Add 1');
});

test('Help has the easier maze before any is finished, and each maze has other colours than the last', async () => {
  const page = await placedAt('9');
  const colour = () =>
    page.locator('body[data-look] .board').evaluate((board) => getComputedStyle(board).backgroundColor);
  const [harder, colours] = [await mazeShown(page), [await colour()]];
  await walk(page, [...harder.route].slice(0, 2));
  await press(page, 'Help');
  await press(page, 'An easier maze');
  expect((await mazeShown(page)).rules).not.toContain('x6');
  colours.push(await colour());
  await finishMaze(page);
  await press(page, 'Next maze');
  colours.push(await colour());
  expect(new Set(colours).size).toBe(3);
});

test('a nine-year-old who lacks 6x8 sees it in the grid, and is asked it again', async () => {
  const page = await placedAt('9');
  const guess = (maze, from, to) => {
    const factor = factorTo(maze, from, to);
    const sides = [0, 1, 2, 3].map((direction) => neighbour(maze, from, direction));
    const isTaken = (cell) => cell >= 0 && isRival(maze.rules, maze.cells[from], factor, maze.cells[cell]);
    return factOf(maze.cells[from], factor) === '6x8' ? sides.find(isTaken) : undefined;
  };
  for (let game = 0; game < 3; game++) {
    if (game) await press(page, 'Next maze');
    expect((await finishMaze(page, guess)).rules).toContain('x6');
  }
  await press(page, 'Home');
  await press(page, /^Me/);
  await page.getByRole('img', { name: '8 × 6 = 48: Tricky' }).waitFor();
  await press(page, 'My tricky sums');
  await mazeShown(page);
  expect(mazeOfCode(/code=(\w+)/.exec(page.url())[1]).level).toContain('6x8');
});

test("any strength of today's maze starts the streak, and its finish offers the others", async () => {
  const page = await visit('#daily=gentle', SMALL_PHONE);
  expect((await finishMaze(page)).cells.length).toBe(20);
  await page.getByRole('img', { name: '1 day in a row' }).waitFor();
  await button(page, 'Gentle Done for today').waitFor();
  await press(page, 'Easy');
  await mazeShown(page);
  expect(page.url()).toContain(dailyCode(dayOf(new Date())));
});

test('the picker has each table once, and the other topics by school year', async () => {
  const page = await visit('#more', SMALL_PHONE);
  await page.getByText('More topics and levels').press('Enter');
  await page.getByRole('region', { name: 'Year 3' }).getByRole('button', { name: 'Count in 50s' }).waitFor();
  expect(await accessFaults(page)).toEqual([]);
  await page.getByRole('button', { name: '8 times table', exact: true }).press('Enter');
  expect((await mazeShown(page)).rules).toContain('x8');
});
