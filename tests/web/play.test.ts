import { describe, expect, test } from 'vitest';
import { setHidden, visit, visitAt } from './browser.ts';
import { SIZES } from './chromium.ts';
import {
  button,
  cell,
  choose,
  heading,
  keyTo,
  middleOf,
  numbers,
  position,
  routeShown,
  sample,
  slips,
  status,
  walk,
  wrongStep,
} from './player.ts';

const { code, maze, route } = sample();
const LINK = `#code=${code}`;
const NOON = '2026-03-14T12:00';

async function drag(page, cells, steps = 1) {
  await page.mouse.move(...(await middleOf(page, cells[0])));
  await page.mouse.down();
  const points = await Promise.all(cells.slice(1).map((index) => middleOf(page, index)));
  for (const [x, y] of points) await page.mouse.move(x, y, { steps });
  await page.mouse.up();
}

test.each(Object.keys(SIZES))(
  'a first visit on a %s is one tap from a first maze, and is told how to move',
  async (size) => {
    const page = await visit('', SIZES[size]);
    await button(page, /^Play/).click();
    const shown = await numbers(page);
    expect(shown).toHaveLength(9);
    expect(await status(page)).toContain(`${shown[0]}`);
    await page.waitForTimeout(500);
    const way = await routeShown(page);
    for (const index of way.slice(1)) await cell(page, index)[SIZES[size].hasTouch ? 'tap' : 'click']();
    expect(await slips(page)).toBe(0);
    expect(await heading(page)).toBe('Well done!');
  },
);

test.each([
  [320, 568],
  [568, 320],
  [768, 1024],
  [1920, 1080],
])('the largest maze fills a screen of %i by %i, with nothing cut off', async (width, height) => {
  const page = await visit(`#code=${sample('expert').code}`, { viewport: { width, height } });
  const grid = await page.getByRole('grid').boundingBox();
  expect(Math.max(grid.width / width, grid.height / height)).toBeGreaterThan(0.9);
  const spilling = await page.evaluate(() =>
    [...document.querySelectorAll('[role=gridcell], .factors li, [role=status], button')]
      .map((element) => ({ element, box: element.getBoundingClientRect() }))
      .filter(({ box }) => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
      .map(({ element }) => element.outerHTML),
  );
  expect(spilling).toEqual([]);
});

describe('gestures', () => {
  test.each([1, 6])('a drag along the route finishes the maze, with %i reports a cell', async (steps) => {
    const page = await visit(LINK);
    await drag(page, route, steps);
    expect(await slips(page)).toBe(0);
  });

  test('a wrong neighbour is refused, and the status says so', async () => {
    const page = await visit(LINK);
    const from = route.find((index) => wrongStep(maze, index) !== undefined);
    await walk(page, route.slice(0, route.indexOf(from) + 1));
    await cell(page, wrongStep(maze, from)).click();
    expect(await status(page)).toContain('No way');
    await walk(page, route.slice(route.indexOf(from)));
    expect(await slips(page)).toBe(1);
  });

  test('a far tap, a diagonal, a sweep from elsewhere and a right click make no slip', async () => {
    const page = await visit(LINK);
    await cell(page, 20).click();
    expect(await status(page)).toContain('right next to you');
    await cell(page, maze.width + 1).click();
    await drag(page, [0, 2 * maze.width + 2], 10);
    await drag(page, [5, 0, 4 * maze.width], 10);
    for (const index of [1, maze.width]) await cell(page, index).click({ button: 'right' });
    expect(await position(page)).toBe(0);
    await walk(page, route);
    expect(await slips(page)).toBe(0);
  });

  test("a screen reader's click, which has no pointer, is a step", async () => {
    const page = await visit(LINK);
    await cell(page, route[1]).evaluate((element) => element.click());
    expect(await position(page)).toBe(route[1]);
  });
});

describe('the keyboard', () => {
  test('alone gets from home to a level, and through the pause menu', async () => {
    const page = await visit();
    const focused = () => page.evaluate(() => document.activeElement.textContent.trim());
    const tabTo = async (label) => {
      for (let tabs = 0; tabs < 60 && !(await focused()).startsWith(label); tabs++)
        await page.keyboard.press('Tab');
    };
    await tabTo('More mazes');
    await page.keyboard.press('Enter');
    await page.getByText('More topics and levels').waitFor();
    await tabTo('More topics and levels');
    await page.keyboard.press('Enter');
    await tabTo('Starter');
    await page.keyboard.press('Enter');
    expect(await numbers(page)).toHaveLength(48);
    await page.keyboard.press('Space');
    await expect.poll(focused).toBe('Resume');
    for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
    expect(await status(page)).toContain('Hint');
  });

  test('moves by the place of WASD in any layout, and a held key moves once', async () => {
    const page = await visit(LINK);
    const AZERTY = {
      ArrowUp: ['z', 'KeyW'],
      ArrowLeft: ['q', 'KeyA'],
      ArrowDown: ['s', 'KeyS'],
      ArrowRight: ['d', 'KeyD'],
    };
    for (let at = 1; at < route.length; at++) {
      const [key, place] = AZERTY[keyTo(route[at - 1], route[at])];
      for (const repeat of [false, true])
        await page.dispatchEvent('body', 'keydown', { key, code: place, repeat });
    }
    expect(await slips(page)).toBe(0);
  });

  test('types a code, in any case, and is told of a wrong one', async () => {
    const page = await visit();
    await choose(page, 'More mazes');
    await page.getByText('More ways to play').press('Enter');
    await choose(page, 'Enter a code');
    await page.getByRole('textbox').waitFor();
    await page.keyboard.type('wasdvn\n');
    expect(await page.getByRole('alert').innerText()).toContain('WASDVN');
    await page.getByRole('textbox').fill(` ${code.slice(0, 3)}-${code.slice(3).toLowerCase()} `);
    await page.keyboard.press('Enter');
    expect(await numbers(page)).toEqual([...maze.cells]);
  });
});

test.each([0, 3200])('a gamepad that comes after %i ms starts a game and plays it', async (ms) => {
  const page = await visitAt(NOON);
  await page.clock.runFor(ms);
  await page.evaluate(() => {
    window.pad = { index: 0, axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [window.pad, null];
    dispatchEvent(new Event('gamepadconnected'));
  });
  if (ms) await page.clock.runFor(700);
  const push = async (axes, isFiring = false) => {
    for (const state of [
      [axes, isFiring],
      [[0, 0], false],
    ]) {
      await page.evaluate(
        ([to, pressed]) => Object.assign(window.pad, { axes: to, buttons: [{ pressed }] }),
        state,
      );
      await page.clock.runFor(100);
    }
  };
  await push([0, 0], true);
  await page.getByRole('grid').waitFor();
  const way = await routeShown(page);
  const AXES = { ArrowUp: [0.2, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [0.9, 0.5] };
  for (let at = 1; at < way.length; at++) await push(AXES[keyTo(way[at - 1], way[at])]);
  expect(await slips(page)).toBe(0);
});

describe('a player who thinks for a long time', () => {
  test.each([
    ['is offered help', 35_000],
    ['has left it for minutes', 200_000],
  ])('and %s still sees the maze, and the next tap or key is a move', async (_, ms) => {
    const page = await visitAt(NOON, LINK);
    await page.clock.runFor(ms);
    await button(page, 'Hint').waitFor();
    expect(await numbers(page)).toEqual([...maze.cells]);
    await cell(page, route[1]).click();
    expect(await position(page)).toBe(route[1]);
    await page.clock.runFor(2 * ms);
    await walk(page, route.slice(1));
    expect(await slips(page)).toBe(0);
  });
});

test('the solution is a line through the route, in order', async () => {
  const page = await visit(LINK);
  await choose(page, 'Pause', 'Solution', 'Yes');
  const points = await page
    .locator('polyline')
    .evaluate((line) => [...line.points].map(({ x, y }) => [x, y]));
  expect(points.map(([x, y]) => Math.floor(y) * maze.width + Math.floor(x))).toEqual(route);
});

test('leaving the tab pauses and saves, and time away is not counted', async () => {
  const page = await visitAt(NOON, LINK);
  await walk(page, route.slice(0, 3));
  await page.clock.runFor(5000);
  await setHidden(page, true);
  await page.clock.runFor(20_000);
  await setHidden(page, false);
  await expect.poll(() => heading(page)).toBe('Paused');
  const other = await page.context().newPage();
  await other.goto(page.url());
  expect(await position(other)).toBe(route[2]);
  await choose(page, 'Resume');
  expect(await page.getByRole('timer').innerText()).toBe('0:05');
});
