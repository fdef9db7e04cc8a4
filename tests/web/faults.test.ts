/** Fingers, sound and speech, where similar apps have gone wrong. */
import { expect, test } from 'vitest';
import { readScreen } from '../../simulator/reader/read-screen.ts';
import { screenText } from '../../simulator/reader/screen-text.ts';
import { downloaded, setHidden, visit, visitAt } from './browser.ts';
import { SIZES } from './chromium.ts';
import { canvasPixels, switchLook } from './pixels.ts';
import {
  button,
  cell,
  choose,
  middleOf,
  position,
  sample,
  slips,
  status,
  walk,
  wrongStep,
} from './player.ts';

const { code, maze, route } = sample();
const LINK = `#code=${code}`;
const PHONE = { ...SIZES.phone, isMobile: true };

async function fingers(page) {
  const browser = await page.context().newCDPSession(page);
  return (type, ...points) =>
    browser.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
}

const view = (page) =>
  page.evaluate(() => ({ scale: visualViewport.scale, scrollY, selected: getSelection().toString() }));

test('each quick tap is one step, three on a wrong number are one slip, and none zooms', async () => {
  const page = await visitAt('2026-03-14T12:00', LINK, PHONE);
  const place = route.findIndex((index) => wrongStep(maze, index) !== undefined);
  const wrong = wrongStep(maze, route[place]);
  const taps = route.slice(1).toSpliced(place, 0, wrong, wrong, wrong);
  for (const [x, y] of await Promise.all(taps.map((index) => middleOf(page, index))))
    await page.touchscreen.tap(x, y);
  expect(await slips(page)).toBe(1);
  expect((await view(page)).scale).toBe(1);
});

test('the tap on the goal does not go on to the button that appears under it', async () => {
  const page = await visit(LINK, {
    ...PHONE,
    before: () => addEventListener('click', () => (window.wasClicked = true), true),
  });
  await walk(page, route.slice(0, -1));
  await cell(page, route.at(-1)).tap();
  await page.waitForTimeout(400);
  expect(await page.evaluate(() => window.wasClicked)).toBeUndefined();
  expect(await slips(page)).toBe(0);
});

test('a drag on the maze neither scrolls nor selects', async () => {
  const page = await visit(LINK, PHONE);
  await page.evaluate(() => (document.body.style.paddingBottom = '2000px'));
  const touch = await fingers(page);
  const points = await Promise.all([...route.slice(0, 6), 45, 3].map((index) => middleOf(page, index)));
  for (const stroke of [points.slice(0, 6), points.slice(6)]) {
    await touch('touchStart', stroke[0]);
    for (const point of stroke.slice(1)) await touch('touchMove', point);
    await touch('touchEnd');
  }
  expect(await position(page)).toBe(route[5]);
  expect(await view(page)).toEqual({ scale: 1, scrollY: 0, selected: '' });
});

test('a pinch on the maze zooms, and is no step', async () => {
  const page = await visit(LINK, PHONE);
  const touch = await fingers(page);
  const [[x, y], [farX, farY]] = [await middleOf(page, maze.width), await middleOf(page, 3 * maze.width + 2)];
  await touch('touchStart', [x, y]);
  await touch('touchStart', [x, y], [farX, farY]);
  for (let by = 20; by <= 200; by += 20) await touch('touchMove', [x, y], [farX + by, farY + by]);
  await touch('touchEnd');
  await expect.poll(async () => (await view(page)).scale).toBeGreaterThan(1.2);
  await walk(page, route);
  expect(await slips(page)).toBe(0);
});

test('losing the focus releases every switch', async () => {
  const page = await visitAt('2026-03-14T12:00');
  await switchLook(page);
  await page.locator('canvas').waitFor();
  await page.keyboard.down('ArrowDown');
  await page.clock.runFor(100);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await page.clock.runFor(700);
  expect(await status(page)).toBe('Menu');
  const { bytes } = await downloaded(page, () => choose(page, 'Save the recording'));
  expect(String(bytes).match(/^(press|release) .*/gm)).toEqual(['press down', 'release down']);
});

test('touch, mouse and keys work together', async () => {
  const page = await visit(LINK, { ...SIZES.desktop, hasTouch: true });
  const ways = [
    (at) => cell(page, route[at]).tap(),
    (at) => cell(page, route[at]).click(),
    (at) => walk(page, route.slice(at - 1, at + 1)),
  ];
  for (let at = 1; at < route.length; at++) await ways[at % ways.length](at);
  expect(await slips(page)).toBe(0);
});

test("in the handheld look, an entry and a cell can be tapped on the panel's pixels", async () => {
  const page = await visit('', SIZES.tablet);
  await choose(page, 'Grown-ups', 'Handheld look');
  await page.locator('canvas').waitFor();
  for (const label of ['Menu', 'Levels', 'starter']) {
    const rows = screenText(readScreen(await canvasPixels(page))).split('\n');
    const { x, y, width, height } = await page.locator('canvas').boundingBox();
    const row = rows.findIndex((line) => line.includes(label));
    await page.touchscreen.tap(x + width / 2, y + (height * (row + 0.5)) / rows.length);
  }
  expect(readScreen(await canvasPixels(page)).maze.width).toBe(6);
  const linked = await visit(`#handheld&code=${code}`, SIZES.tablet);
  expect(readScreen(await canvasPixels(linked)).maze.tiles.map(({ value }) => value)).toEqual([
    ...maze.cells,
  ]);
  await cell(linked, route[1]).tap();
  expect(readScreen(await canvasPixels(linked)).maze.tiles[route[1]].mark).toBe('cursor');
});

test('sound comes back at the next tap after a tab switch, and the clock runs while audio is dead', async () => {
  const page = await visitAt('2026-03-14T12:00', LINK);
  await page.evaluate(() => {
    window.notes = [];
    // oxlint-disable-next-line unbound-method -- called on its node below
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.audio = this.context;
      if (!this.context.isDead) window.notes.push(this.frequency.value);
      start.call(this, when);
    };
  });
  await cell(page, route[1]).click();
  await page.clock.runFor(100);
  expect(await page.evaluate(() => window.notes)).toEqual([1760]);
  // As on an iPad: it never plays again, whatever is asked of it.
  await page.evaluate(() =>
    Object.assign(window.audio, { isDead: true, resume: () => new Promise(() => {}) }).suspend(),
  );
  await page.clock.runFor(3200);
  expect(await page.getByRole('timer').innerText()).toBe('0:03');
  await setHidden(page, true);
  await setHidden(page, false);
  await choose(page, 'Resume');
  await cell(page, route[2]).click();
  await page.clock.runFor(100);
  expect(await page.evaluate(() => window.notes)).toEqual([1760, 1760]);
  await expect.poll(() => page.evaluate(() => window.audio.state)).toBe('running');
});

test('each move is one short announcement, and the neighbours can be heard without moving', async () => {
  const page = await visitAt('2026-03-14T12:00', LINK);
  await page.getByRole('status').evaluate((region) => {
    window.heard = [];
    const everything = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => window.heard.push(region.textContent.replace(/\s+/g, ' ').trim())).observe(
      region,
      everything,
    );
    addEventListener('focusin', () => window.heard.push('the focus moved'));
  });
  await walk(page, route.slice(0, 4));
  await page.clock.runFor(3000);
  const sums = route
    .slice(1, 4)
    .map((to, at) => expect.stringMatching(`^${maze.cells[route[at]]} [−+] \\d = ${maze.cells[to]}$`));
  expect(await page.evaluate(() => window.heard)).toEqual(sums);
  await page.keyboard.press('n');
  expect(await status(page)).toContain(`Down ${maze.cells[route[3] + maze.width]}.`);
  expect(await position(page)).toBe(route[3]);
  expect(await button(page, 'Say the numbers around me').count()).toBe(1);
});
