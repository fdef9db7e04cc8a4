/** Back, double taps, help, and a device that is turned or has an odd pad. */
import { describe, expect, test } from 'vitest';
import { SITE, visit, visitAt } from './browser.ts';
import { SIZES } from './chromium.ts';
import {
  button,
  cell,
  choose,
  keyTo,
  middleOf,
  position,
  sample,
  screenOf,
  slips,
  status,
  walk,
} from './player.ts';

const { code, route } = sample();
const LINK = `#code=${code}`;
const NOON = '2026-03-14T12:00';
const marked = (page) =>
  page
    .getByRole('gridcell')
    .evaluateAll((cells) => cells.flatMap((at, index) => (at.matches('.marked') ? index : [])));

test('home has five choices', async () => {
  const page = await visit();
  expect(await page.locator('button, a[href], select, input').count()).toBe(5);
});

describe("the browser's Back", () => {
  async function backThrough(page, ...screens) {
    for (const screen of screens) {
      await page.evaluate(() => history.back());
      await expect.poll(() => screenOf(page)).toBe(screen);
    }
  }

  test('goes up one screen at a time, and only from home leaves the site', async () => {
    const page = await visit();
    await choose(page, 'More mazes');
    await page.getByText('More ways to play').press('Enter');
    await choose(page, 'How to play');
    await backThrough(page, 'more', 'home');
    await choose(page, 'Grown-ups', 'Progress', 'Back', 'Back', /^Play/, 'Pause');
    await backThrough(page, 'maze', 'home');
    await page.evaluate(() => void setTimeout(() => history.back(), 50));
    await page.waitForURL('about:blank');
    expect(await page.getByRole('main').count()).toBe(0);
  });

  test('from a linked maze goes home, whatever was open before, and the game waits there', async () => {
    const page = await visit('#progress');
    await page.goto(SITE + LINK);
    await walk(page, route.slice(0, 4));
    await backThrough(page, 'home');
    await choose(page, 'Carry on');
    expect(await position(page)).toBe(route[3]);
  });
});

describe('a double tap', () => {
  /** Returns whether anything took the second tap. */
  async function doubleTap(page, target) {
    const { x, y, width, height } = await target.boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.clock.runFor(150);
    await page.evaluate(() => {
      window.wasTaken = false;
      for (const type of ['pointerdown', 'click'])
        document.addEventListener(type, () => (window.wasTaken = true), true);
    });
    await page.touchscreen.tap(x + width / 2 + 6, y + height / 2 - 6);
    await page.clock.runFor(500);
    return page.evaluate(() => window.wasTaken);
  }

  test('on Restart, Yes or the goal does not reach the next screen, and half a second later a tap does', async () => {
    const page = await visitAt(NOON, LINK, SIZES.phone);
    await walk(page, route.slice(0, 4));
    await choose(page, 'Pause');
    expect(await doubleTap(page, button(page, 'Restart'))).toBe(false);
    expect(await doubleTap(page, button(page, 'Yes'))).toBe(false);
    await walk(page, route.slice(0, -1));
    const [x, y] = await middleOf(page, route.at(-1));
    expect(await doubleTap(page, cell(page, route.at(-1)))).toBe(false);
    expect(await slips(page)).toBe(0);
    await page.touchscreen.tap(x, y);
    expect(await page.evaluate(() => window.wasTaken)).toBe(true);
  });

  test('on a number is one step, and leaves its sum in view', async () => {
    const page = await visitAt(NOON, LINK, SIZES.phone);
    await doubleTap(page, cell(page, route[1]));
    expect([await position(page), await status(page)]).toEqual([route[1], expect.stringContaining('=')]);
  });
});

describe('help', () => {
  test('offers a hint first, which marks the next step', async () => {
    const page = await visit(LINK);
    await choose(page, 'Help');
    await button(page, 'Hint').waitFor();
    expect(await page.getByRole('button').first().innerText()).toMatch(/^Hint/);
    await choose(page, 'Hint');
    expect(await marked(page)).toEqual([route[1]]);
  });

  test('keeps the solution in view while it is followed, and after a reload', async () => {
    const page = await visit(LINK);
    await choose(page, 'Help', 'Solution', 'Yes');
    await walk(page, route.slice(0, 5));
    await page.reload();
    await walk(page, route.slice(4, 7));
    expect(await marked(page)).toEqual([...route].sort((a, b) => a - b));
  });
});

test('turning the device with a finger down is no step and no slip', async () => {
  const page = await visit(LINK, SIZES.phone);
  const browser = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    browser.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  await touch('touchStart', await middleOf(page, 0));
  await page.setViewportSize({ width: 760, height: 390 });
  for (const index of [route[1], 20]) await touch('touchMove', await middleOf(page, index));
  await touch('touchEnd');
  expect(await position(page)).toBe(0);
  await walk(page, route);
  expect(await slips(page)).toBe(0);
});

test('a pad whose d-pad is one hat axis plays', async () => {
  const page = await visitAt(NOON, LINK, {});
  await page.clock.runFor(100);
  await page.evaluate(() => {
    window.pad = { index: 0, axes: Array(10).fill(0), buttons: [] };
    navigator.getGamepads = () => [window.pad];
    dispatchEvent(new Event('gamepadconnected'));
  });
  await page.clock.runFor(100);
  const HAT = { ArrowUp: -1, ArrowRight: -3 / 7, ArrowDown: 1 / 7, ArrowLeft: 5 / 7 };
  for (let at = 1; at < route.length; at++)
    for (const value of [HAT[keyTo(route[at - 1], route[at])], 9 / 7]) {
      await page.evaluate((hat) => (window.pad.axes[9] = hat), value);
      await page.clock.runFor(60);
    }
  expect(await slips(page)).toBe(0);
});
