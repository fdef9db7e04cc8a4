/** The run to the flag, and what the finish says to whom. */
import { expect, test } from 'vitest';
import { SITE, visit, visitAt } from './browser.ts';
import {
  SMALL_PHONE,
  button,
  choose,
  finishMaze,
  heading,
  middleOf,
  sample,
  screenOf,
  slips,
  walk,
} from './player.ts';

const { code, route } = sample();
const MOVING = { ...SMALL_PHONE, reducedMotion: 'no-preference' };

test.each(['starter', 'master'])(
  'in %s the mascot runs through each cell of the route, and is done within 2 s',
  async (level) => {
    const { code, maze, route } = sample(level);
    const page = await visit(`#code=${code}`, MOVING);
    await page.evaluate(() => {
      const animate = Reflect.get(Element.prototype, 'animate');
      window.runs = [];
      Element.prototype.animate = function (frames, options) {
        window.runs.push({ frames, ends: (options.delay ?? 0) + options.duration });
        return animate.call(this, frames, options);
      };
    });
    await walk(page, route);
    expect(await slips(page)).toBe(0);
    const runs = await page.evaluate('runs');
    const cells = runs[0].frames
      .map(({ translate }) => translate.match(/\d+/g))
      .map(([x, y]) => (y * maze.width + Number(x)) / 100);
    expect(cells).toEqual(route);
    expect(Math.max(...runs.map(({ ends }) => ends))).toBeLessThan(2000);
  },
);

test.each(['a tap', 'Enter', 'Escape'])(
  '%s skips the run, in which the maze has not moved, and presses nothing',
  async (how) => {
    const page = await visit(`#code=${code}`, MOVING);
    await (await page.context().newCDPSession(page)).send('Animation.setPlaybackRate', { playbackRate: 0 });
    await walk(page, route.slice(0, -1));
    const before = await middleOf(page, 0);
    await walk(page, route.slice(-2));
    await page.locator('.runner').waitFor();
    expect(await middleOf(page, 0)).toEqual(before);
    await (how === 'a tap' ? page.touchscreen.tap(160, 250) : page.keyboard.press(how));
    await button(page, 'Next maze').waitFor();
    await page.waitForTimeout(200);
    expect(await screenOf(page)).toBe('finish');
  },
);

test('"New best!" needs an earlier time to beat', async () => {
  const page = await visitAt('2026-03-14T12:00');
  const headings = [];
  for (const [seed, seconds] of [20, 30, 10, 10].entries()) {
    const { code, route } = sample('starter', seed + 1);
    await page.goto(`${SITE}#code=${code}`);
    await page.getByRole('grid').waitFor();
    await page.clock.runFor(seconds * 1000);
    await walk(page, route);
    await slips(page);
    headings.push(await heading(page));
  }
  expect(headings).toEqual(['Well done!', 'Well done!', 'New best!', 'Well done!']);
});

test.each([
  ['7', false],
  ['9', true],
])(
  'at the age of %s, whether Pause and the finish have codes, tenths and Share is %s',
  async (age, isShown) => {
    const page = await visit('#me');
    await choose(page, new RegExp(`^${age}$`), 'Back', /^Play/, 'Pause');
    await button(page, 'Resume').waitFor();
    const has = async (...patterns) => {
      const text = await page.getByRole('main').innerText();
      return patterns.map((pattern) => pattern.test(text));
    };
    expect(await has(/Maze code/, /Share/)).toEqual([isShown, isShown]);
    await choose(page, 'Resume');
    await finishMaze(page);
    expect(await has(/Maze code/, /Share/, /\d:\d\d\.\d/, /\d:\d\d/)).toEqual([
      isShown,
      isShown,
      isShown,
      true,
    ]);
  },
);

test('after the prize of a stage that was chosen from a list, Next goes on to the path', async () => {
  const page = await visit('#topic=take-1');
  for (let won = 0; won < 3; won++) {
    expect((await finishMaze(page)).rules).toBe('-1');
    await choose(page, 'Next maze');
  }
  expect((await finishMaze(page)).rules).toBe('+1');
});
