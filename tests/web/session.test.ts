/** Which game opens, for whom, and with which clock. */
import { describe, expect, test } from 'vitest';
import { dailyCode, dailyOrder, dayOf } from '../../web/daily.ts';
import { makeMaze } from '../../shared/topics/make-maze.ts';
import { fixture } from '../support/journals.ts';
import { SITE, newBrowser, setHidden, visit, visitAt } from './browser.ts';
import { choose, finishMaze, heading, numbers, position, sample, screenOf, walk } from './player.ts';
import { addPlayers, journalOf } from './stored.ts';

const { code, route } = sample();
const LINK = `#code=${code}`;
const NOON = '2026-03-14T12:00';
const TODAY = dayOf(new Date(NOON));

async function codeShown(page) {
  await page.getByRole('grid').waitFor();
  return new URLSearchParams(new URL(page.url()).hash.slice(1)).get('code');
}

/** The date is fixed, and timers run. */
async function visitAtNoon(hash = '') {
  const page = await (await newBrowser()).newPage();
  await page.clock.setFixedTime(NOON);
  await page.goto(SITE + hash);
  return page;
}

async function goHome(page) {
  await page.getByRole('grid').waitFor();
  await choose(page, 'Pause', 'Home');
}

describe('a game with no move in it', () => {
  test.each(["Today's maze", 'a link'])('from %s gives way to the big button', async (way) => {
    const page = await visit(way === 'a link' ? LINK : '');
    if (way !== 'a link') await choose(page, way);
    await page.getByRole('grid').waitFor();
    await page.goBack();
    await choose(page, /^Play/);
    expect(await numbers(page)).toHaveLength(9);
  });

  test('gives way to a new age', async () => {
    const page = await visit();
    await choose(page, /^Play/);
    await goHome(page);
    await choose(page, /^Me/, /^9$/);
    await page.goBack();
    await choose(page, /^Play/);
    await goHome(page);
    const { inHand, entries } = await journalOf(page.context());
    expect([inHand.length, entries]).toEqual([1, []]);
    expect(inHand[0].stage).not.toBe('add-1');
  });
});

test('Pause leaves a game that has moves in it, which is kept as given up', async () => {
  const page = await visit(LINK);
  await walk(page, route.slice(0, 3));
  await goHome(page);
  await choose(page, 'Carry on', 'Pause', 'Leave this maze', 'Yes', /^Play/);
  expect(await numbers(page)).toHaveLength(9);
  expect((await journalOf(page.context())).entries).toMatchObject([{ code, isFinished: false, moves: 2 }]);
});

describe("today's maze", () => {
  test.each(['gentle', 'tough'])('that a friend shares as a code keeps the streak: %s', async (strength) => {
    const page = await visitAtNoon();
    for (const day of [TODAY - 1, TODAY]) {
      await page.goto(`${SITE}#code=${makeMaze(dailyOrder(day, strength)).code}`);
      await finishMaze(page);
    }
    await choose(page, 'Home');
    await page.getByText('Done for today!').waitFor();
    expect(await page.getByRole('img', { name: 'days in a row' }).innerText()).toBe('2');
  });

  test.each([
    ['finished', finishMaze],
    ['only looked at', (page) => choose(page, 'Pause')],
  ])('is the same after a lesson is won, if it was %s', async (_, leave) => {
    const page = await visitAtNoon();
    await choose(page, "Today's maze");
    expect(await codeShown(page)).toBe(dailyCode(TODAY));
    await leave(page);
    await choose(page, 'Home', /^Play/);
    await finishMaze(page);
    await choose(page, 'Home', "Today's maze");
    expect(await codeShown(page)).toBe(dailyCode(TODAY));
  });
});

describe('the clock stands still', () => {
  async function timeAfterAMinute(page) {
    await page.locator('[data-screen=pause], [data-screen=help]').waitFor();
    await page.clock.runFor(60_000);
    await setHidden(page, false);
    await choose(page, 'Resume');
    await page.clock.runFor(2100);
    return page.getByRole('timer').innerText();
  }

  test.each(['Pause', 'Help'])('through a reload in %s', async (screen) => {
    const page = await visitAt(NOON, LINK);
    await walk(page, route.slice(0, 3));
    await page.clock.runFor(3000);
    await choose(page, screen);
    await page.reload();
    expect(await timeAfterAMinute(page)).toBe('0:05');
    await page.reload();
    expect(await position(page)).toBe(route[2]);
  });

  test('in a tab that opens behind others', async () => {
    const page = await visitAt(NOON);
    await page.addInitScript(() =>
      Object.defineProperty(document, 'hidden', { value: true, configurable: true }),
    );
    await page.goto(`${SITE}?behind${LINK}`);
    expect(await timeAfterAMinute(page)).toBe('0:02');
  });
});

test('the child who was chosen last stays, wherever Back and Forward lead', async () => {
  const page = await visit();
  await addPlayers(page, 'Ann', 'Ben');
  const tab = await page.context().newPage();
  await tab.goto(SITE);
  await choose(tab, 'Ann', /^Me/, 'Change player', 'Ben');
  for (const steps of [['goBack', 'goForward'], ['goForward'], ['reload']]) {
    for (const step of steps) {
      await tab[step]();
      // Back from home leaves the site in two hops.
      if (step === 'goBack') await tab.waitForURL('about:blank');
    }
    await tab.getByText('Ben').first().waitFor();
    expect([await tab.getByText('Ann').count(), await screenOf(tab)]).toEqual([
      0,
      expect.not.stringContaining('who'),
    ]);
  }
});

test.each([
  ["a sheet's QR code", LINK, 'maze'],
  ['the check', '#check', 'check'],
])("%s asks who is playing on a class's tablet where one child has played", async (_, hash, screen) => {
  const page = await visit(`#class=${fixture('class-link-v2.txt').trim()}`);
  await page.locator('.class-names').waitFor();
  const [first, second] = await page.locator('.class-names button').allInnerTexts();
  await choose(page, first);
  await page.getByRole('grid').waitFor();
  const tab = await page.context().newPage();
  await tab.goto(SITE + hash);
  expect(await heading(tab)).toBe('Who is playing?');
  const names = await tab.locator('.people button').allTextContents();
  expect(names.slice(0, 2)).toEqual([`${first} Owls`, `${second} Owls`]);
  await choose(tab, names[1]);
  await tab.locator(`[data-screen=${screen}]`).waitFor();
  const { children } = await journalOf(page.context());
  expect(
    children
      .filter(({ inClass }) => inClass)
      .map(({ name }) => name)
      .sort((a, b) => a.localeCompare(b)),
  ).toEqual([first, second]);
});
