/** Every screen, under axe-core, on the smallest phones and with large text. */
import { expect, test } from 'vitest';
import { PARENTS } from '../../web/screens.ts';
import { wordsOf } from '../support/words.ts';
import { SITE, accessFaults, visit } from './browser.ts';
import { cell, choose, routeShown, sample, walk, wrongStep } from './player.ts';

const [en, de] = await Promise.all(['en', 'de'].map(wordsOf));
const UPRIGHT = { width: 320, height: 568 };
const SIDEWAYS = { width: 568, height: 320 };

/** A page that scrolls sideways, a word broken across lines, or a field that an iPhone would zoom into. */
function layoutFaults(page) {
  return page.evaluate(() => {
    const faults = document.documentElement.scrollWidth > innerWidth ? ['too wide'] : [];
    const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode());)
      for (const { 0: word, index } of text.data.matchAll(/\p{L}{4,}/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (
          new Set(Array.from(range.getClientRects(), ({ top }) => top)).size > 1 &&
          !text.parentElement.closest('.unseen, .shared')
        )
          faults.push(`broken: ${word}`);
      }
    for (const field of document.querySelectorAll('input, select, textarea'))
      if (parseFloat(getComputedStyle(field).fontSize) < 16) faults.push(`small text: ${field.outerHTML}`);
    return faults;
  });
}

function isInView(target) {
  return target.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const isWhole = element.scrollHeight <= element.clientHeight + 1;
    return isWhole && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  });
}

test.each([
  ['en', 'light', UPRIGHT, en],
  ['de', 'dark', UPRIGHT, de],
  ['de', 'light', SIDEWAYS, de],
])(
  'in %s and %s at %j, every screen is whole and passes axe-core',
  async (locale, colorScheme, viewport, { page: first, play, menus }) => {
    const words = { ...first, ...play, ...menus };
    const { code, maze, route } = sample();
    const page = await visit('', { locale, colorScheme, viewport });
    const [faults, seen] = [[], new Set()];
    const audit = async (screen, inView = []) => {
      await expect
        .poll(() => page.evaluate(() => !document.querySelector('.spinner') && document.body.dataset.view))
        .toBe(screen);
      await page.getByRole('main').waitFor();
      const found = [...(await accessFaults(page)), ...(await layoutFaults(page))];
      for (const target of inView)
        if (!(await isInView(target))) found.push(`out of view: ${String(target)}`);
      faults.push(...found.map((fault) => `${screen}: ${fault}`));
      seen.add(screen);
    };
    const buttons = () => page.getByRole('button').all();
    await audit('home', await buttons());
    await page.goto(`${SITE}#code=${code}`);
    const place = route.findIndex((index) => wrongStep(maze, index) !== undefined);
    await walk(page, route.slice(0, place + 1));
    await cell(page, wrongStep(maze, route[place])).click();
    await audit('maze', [page.getByRole('grid'), page.getByRole('status')]);
    await choose(page, words.help);
    await audit('help');
    await choose(page, words.resume, words.pause);
    await audit('pause');
    await page.goto(`${SITE}#daily`);
    await audit('busy');
    await choose(page, words.keepGame);
    await walk(page, route.slice(place));
    await audit('finish', [page.getByRole('button', { name: words.nextMaze })]);
    await choose(page, words.share);
    await audit('finish', [page.getByRole('dialog').getByRole('textbox')]);
    for (const screen of Object.keys(PARENTS).filter((name) => !seen.has(name))) {
      await page.goto(`${SITE}#${screen}`);
      await audit(screen);
    }
    await page.goto(`${SITE}#me`);
    await choose(page, words.newPlayer);
    await page.getByRole('textbox').fill('Anna-Katharina Wiśniewska');
    await audit('me');
    await page.keyboard.press('Enter');
    await page.goto(`${SITE}#daily`);
    await page.getByRole('heading', { name: words.who }).waitFor();
    await audit('busy');
    await choose(page, 'Anna');
    await audit('maze', [page.getByRole('grid'), page.getByRole('status')]);
    await page.goto(`${SITE}#code=oops`);
    await page.getByRole('alert').waitFor();
    await audit('home');
    expect(faults).toEqual([]);
  },
);

test.each([UPRIGHT, SIDEWAYS, { width: 390, height: 760 }])(
  'at %j, text at 200% makes no number smaller, and covers none',
  async (viewport) => {
    const page = await visit(`#code=${sample('expert').code}&lang=de`, { viewport });
    const size = () => cell(page, 5).evaluate((tile) => parseFloat(getComputedStyle(tile).fontSize));
    const usual = await size();
    await page.addStyleTag({ content: 'html { font-size: 200% }' });
    expect(await size()).toBeGreaterThanOrEqual(usual);
    const [grid, advice] = [
      await page.locator('.board-room').boundingBox(),
      await page.getByRole('status').boundingBox(),
    ];
    expect(advice.y >= grid.y + grid.height || advice.x >= grid.x + grid.width).toBe(true);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
  },
);

test.each([UPRIGHT, { width: 768, height: 1024 }])(
  'at %j, the flag and the hand of the first lesson stay on the screen',
  async (viewport) => {
    const page = await visit('', { viewport });
    await choose(page, 'Play');
    const route = await routeShown(page);
    await walk(page, route.slice(0, -1));
    await page.locator('.lesson-hand').waitFor();
    expect(await layoutFaults(page)).toEqual([]);
  },
);

test.each(['times-12', 'count-100', 'hundreds'])(
  'the numbers of %s fit their tiles on the smallest phone',
  async (topic) => {
    const page = await visit(`#topic=${topic}`, { viewport: UPRIGHT });
    await page.evaluate(() => document.fonts.ready);
    const tiles = await page
      .getByRole('gridcell')
      .evaluateAll((cells) =>
        cells.map((tile) => [
          parseFloat(getComputedStyle(tile).fontSize),
          tile.scrollWidth - tile.clientWidth,
        ]),
      );
    expect(tiles.filter(([size, spill]) => size < 15 || spill > 0)).toEqual([]);
  },
);

test('the high contrast setting changes the page, and axe-core finds nothing in it', async () => {
  const page = await visit(`#code=${sample().code}`);
  await choose(page, 'Pause', 'Settings');
  await page.getByRole('checkbox', { name: 'High contrast' }).check();
  expect(await accessFaults(page)).toEqual([]);
  await choose(page, 'Resume');
  expect(await accessFaults(page)).toEqual([]);
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe('rgb(0, 0, 0)');
});

test('nothing moves under reduced motion, and forced colours still tell the cells apart', async () => {
  const { code, route } = sample();
  const page = await visit(`#code=${code}`, { forcedColors: 'active' });
  await walk(page, route.slice(0, 3));
  const looks = await page
    .getByRole('gridcell')
    .evaluateAll((cells) =>
      cells
        .map((tile) => getComputedStyle(tile))
        .map(({ border, backgroundColor }) => border + backgroundColor),
    );
  expect(new Set([route[0], route[2], route[5], route.at(-1)].map((index) => looks[index])).size).toBe(4);
  await walk(page, route.slice(2));
  await page.locator('.confetti').waitFor();
  const animations = () => page.evaluate(() => document.getAnimations().length);
  expect(await animations()).toBe(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await animations()).toBeGreaterThan(0);
});
