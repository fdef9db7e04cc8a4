/** What a real child, a real hand and a real iPad do to the maze's screens. */
import { describe, expect, test } from 'vitest';
import { explore } from '../../shared/mazes/solver.ts';
import { makeMaze } from '../../shared/topics/make-maze.ts';
import { STAGES } from '../../shared/topics/stages.ts';
import { SITE, visit } from './browser.ts';
import { SIZES } from './chromium.ts';
import {
  SMALL_PHONE,
  answerBox,
  button,
  cell,
  choose,
  mazeShown,
  position,
  sample,
  screenOf,
  slips,
  solved,
  status,
  walk,
  wrongStep,
} from './player.ts';
import { addPlayers } from './stored.ts';
import { DANIEL, JOKES, KAREN, REMOTE, SAMANTHA, said, speakers, withVoices } from './voices.ts';

const { code, route } = sample();
const LINK = `#code=${code}`;
const SMALL_SCREENS = [
  [320, 568],
  [390, 760],
  [568, 320],
];

/** The elements that are partly off the screen, scrolled out of their box, or cut short. */
const hiddenAmong = (page, selector) =>
  page.locator(selector).evaluateAll((elements) =>
    elements.flatMap((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const room = element.closest('.cut, .talk')?.getBoundingClientRect() ?? { top: 0, bottom: innerHeight };
      const isOff =
        left < 0 ||
        right > innerWidth ||
        top < Math.max(0, room.top - 1) ||
        bottom > Math.min(innerHeight, room.bottom + 1);
      const isCut = element.clientWidth && element.scrollWidth > element.clientWidth + 1;
      return isOff || isCut ? element.outerHTML : [];
    }),
  );

describe('a hint', () => {
  const marked = (page) =>
    page
      .getByRole('gridcell')
      .evaluateAll((cells) => cells.flatMap((at, index) => (at.matches('.marked') ? index : [])));

  test('in DBXFS4 after down, right, right shows only what can be done, and names the 15 s', async () => {
    const { width } = solved('DBXFS4').maze;
    const page = await visit('#code=DBXFS4');
    await walk(page, [0, width, width + 1, width + 2]);
    await choose(page, 'Help', 'Hint');
    expect([await marked(page), await status(page)]).toEqual([[], expect.stringContaining('15 s')]);
    await choose(page, 'Back to the wrong turn');
    const { route } = solved('DBXFS4');
    await walk(page, route.slice(route.indexOf(await position(page))));
    expect(await slips(page)).toBe(0);
  });

  test('leads onward on either of two shortest routes, and back from a side branch', async () => {
    const text = 'rules: +1 -1\n1 2 3\n2 3 9\n9 [4] 9';
    for (const side of [1, 3]) {
      const page = await visit(`#${new URLSearchParams({ maze: text })}`);
      await walk(page, [0, side]);
      await choose(page, 'Help', 'Hint');
      expect([await marked(page), await status(page)]).toEqual([[4], 'Hint: the next step']);
    }
    const branch = [...explore(sample().maze).values()].find((way) => !route.includes(way.at(-1)));
    const page = await visit(LINK);
    await walk(page, branch);
    await choose(page, 'Help', 'Hint');
    expect([await marked(page), await status(page)]).toEqual([[branch.at(-2)], 'Hint: the way back']);
  });
});

test.each(SMALL_SCREENS)(
  'at %i by %i with text twice the size, the player, the sums and the advice stay in view to a finish that fits',
  async (width, height) => {
    const page = await visit('#more&lang=de', { viewport: { width, height } });
    await page.addStyleTag({ content: 'html { font-size: 200% }' });
    await expect.poll(() => page.evaluate(() => (scrollTo(0, 1e5), scrollY))).toBeGreaterThan(0);
    await page.evaluate(() => void (location.hash = '#level=expert&lang=de'));
    const maze = await mazeShown(page);
    const way = [...maze.route];
    for (const [place, at] of way.slice(0, -1).entries()) {
      const wrong = place % 8 === 1 ? wrongStep(maze, at) : undefined;
      if (wrong !== undefined) await walk(page, [at, wrong]);
      await expect
        .poll(() => hiddenAmong(page, '[aria-current], .factors li, [role=status], [data-back]'))
        .toEqual([]);
      await walk(page, [at, way[place + 1]]);
    }
    await page.locator('[data-screen=finish]').waitFor();
    const tooWide = (all) =>
      all.filter((each) => each.getBoundingClientRect().right > innerWidth).map((each) => each.outerHTML);
    expect(await page.locator('main :not(.confetti *, svg *)').evaluateAll(tooWide)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  },
);

test.each(SMALL_SCREENS)(
  'at %i by %i the longest titles are whole, beside a name and a clock',
  async (width, height) => {
    const page = await visit('', { viewport: { width, height } });
    await addPlayers(page, 'Maximiliane');
    for (const language of ['de', 'es'])
      for (const topic of ['times-7-8-12', 'crossing-ten', 'within-100', 'times-all', STAGES[2].topic]) {
        await page.goto(`${SITE}#topic=${topic}&lang=${language}`);
        await page.waitForURL(/code=/);
        await page.getByRole('grid').waitFor();
        expect(await hiddenAmong(page, 'h1, h1 > span, [role=status]'), `${topic} ${language}`).toEqual([]);
      }
  },
);

test.each([
  ['beside the board', [2, 20]],
  ['on the board', [380, 500]],
])('with a hand resting %s, taps are steps, and press the keypad and Pause once each', async (_, [x, y]) => {
  const { code, maze } = makeMaze({ name: 'times-7', twist: 'doors', seed: 1 });
  const page = await visit(`#code=${code}&twist=doors`, SIZES.phone);
  const browser = await page.context().newCDPSession(page);
  const hand = { x, y, id: 0 };
  await page.getByRole('grid').waitFor();
  await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [hand] });
  const tap = async (target) => {
    const box = await target.boundingBox();
    const finger = { x: box.x + box.width / 2, y: box.y + box.height / 2, id: 1 };
    await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [hand, finger] });
    await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [finger] });
  };
  const way = [...maze.route];
  const place = way.findIndex((at) => maze.doors.some((door) => door.cell === at));
  for (const at of way.slice(1, place + 1)) await tap(cell(page, at));
  await answerBox(page).waitFor();
  await page.waitForTimeout(500);
  for (const name of [...`${maze.cells[way[place]]}`.split(''), 'Enter'])
    await tap(page.getByRole('button', { name, exact: true }));
  await expect.poll(() => position(page)).toBe(way[place]);
  await tap(button(page, 'Pause'));
  await button(page, 'Resume').waitFor();
  await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await choose(page, 'Resume');
  await walk(page, way.slice(place), maze);
  expect(await slips(page)).toBe(0);
});

test.each([
  ['a linked maze', LINK],
  ["today's maze", '#daily'],
  ['a maze with doors', '#topic=times-7&twist=doors'],
])('Pause can leave %s, and Play then opens the path', async (_, hash) => {
  const page = await visit(hash);
  const maze = await mazeShown(page);
  await walk(page, [...maze.route].slice(0, 3), maze);
  await choose(page, 'Pause', 'Leave this maze', 'Yes', /^Play/);
  expect((await mazeShown(page)).rules).toBe('+1');
});

test('a paste does nothing on any screen of a game, and opens a maze from home', async () => {
  const page = await visit(LINK);
  const paste = () =>
    page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', 'rules: +1\n1 2\n9 [3]');
      document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    });
  const steps = {
    maze: () => page.getByRole('grid').waitFor(),
    pause: () => choose(page, 'Pause'),
    help: () => choose(page, 'Resume', 'Help'),
    finish: () => choose(page, 'Resume').then(() => walk(page, route)),
  };
  for (const [screen, reach] of Object.entries(steps)) {
    await reach();
    await expect.poll(() => screenOf(page)).toBe(screen);
    await paste();
    await page.waitForTimeout(100);
    expect(await screenOf(page)).toBe(screen);
  }
  await choose(page, 'Home');
  await paste();
  await expect.poll(() => screenOf(page)).toBe('own');
});

test('on the 1984 questions the arrows move on from every checkbox and list, and Escape goes back', async () => {
  const page = await visit('#original');
  const focused = () => page.evaluate(() => document.activeElement.type);
  await page.getByRole('checkbox').first().focus();
  await page.keyboard.press('Space');
  await page.getByRole('combobox').first().waitFor();
  const passed = [];
  for (let presses = 0; presses < 4; presses++) {
    await page.keyboard.press('ArrowDown');
    passed.push(await focused());
  }
  expect(passed).toEqual(['checkbox', 'checkbox', 'select-one', 'submit']);
  for (const role of ['combobox', 'checkbox']) {
    await page.getByRole(role).first().focus();
    await page.keyboard.press('Escape');
    await expect.poll(() => screenOf(page)).toBe('more');
    await page.goto(`${SITE}#original`);
  }
});

describe('on iOS', () => {
  test.each([
    ['en-GB', [...JOKES, SAMANTHA, DANIEL], ['Daniel']],
    ['en-IE', [...JOKES, KAREN, SAMANTHA], ['Samantha']],
    ['en-GB', [...JOKES, REMOTE], []],
  ])(
    'in %s the tap on Play lets the first words be said, never by a joke or a far voice',
    async (locale, voices, names) => {
      const page = await visit('', { ...SMALL_PHONE, locale, before: withVoices(voices) });
      await button(page, /^Play/).tap();
      await page.locator('.lesson-hand').waitFor();
      await expect.poll(() => speakers(page)).toEqual(names);
      expect(await button(page, 'Read aloud').count()).toBe(names.length);
    },
  );

  test('a lesson that is reloaded speaks again from its first tap', async () => {
    const page = await visit('', { ...SMALL_PHONE, before: withVoices([SAMANTHA]) });
    await choose(page, /^Play/);
    const maze = await mazeShown(page);
    await page.reload();
    await button(page, 'Read aloud').waitFor();
    await page.waitForTimeout(100);
    await cell(page, maze.route[1]).tap();
    await expect.poll(() => said(page)).toEqual([`${maze.cells[0]} plus 1 is ${maze.cells[0] + 1}`]);
  });

  test('a file that comes after its tap has run out is shared by a second tap', async () => {
    const page = await visit('#progress', {
      ...SMALL_PHONE,
      before: () => {
        window.shared = [];
        navigator.standalone = true;
        navigator.canShare = () => true;
        navigator.share = async ({ files }) => {
          if (window.event?.type !== 'click') throw new DOMException('No tap', 'NotAllowedError');
          window.shared.push(files[0].name);
        };
      },
    });
    await choose(page, 'Save a backup');
    await page.getByRole('dialog', { name: /json is ready/ }).waitFor();
    expect(await page.evaluate('shared')).toEqual([]);
    await choose(page, 'Share or save');
    expect(await page.evaluate('shared')).toEqual([expect.stringMatching(/\.json$/)]);
    expect(await page.getByRole('dialog').count()).toBe(0);
  });
});
