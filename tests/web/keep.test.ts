/** Every move of every child is kept. Restores are in backup.test.ts. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SITE, newBrowser, setHidden, visit, visitAt } from './browser.ts';
import { button, choose, heading, position, sample, screenOf, slips, solved, walk } from './player.ts';
import { addPlayers, finishedBy, journalIn, journalOf } from './stored.ts';
import { standingOf } from '../../shared/journal/standing.ts';
import { dailyCode, dayOf } from '../../web/daily.ts';

const [starter, easy] = [sample(), sample('easy')];
const LINK = `#code=${starter.code}`;

async function tabBeside(page, hash) {
  const other = await page.context().newPage();
  await other.goto(SITE + hash);
  return other;
}

test('a game and the records outlast a reload, and lasting storage is asked for', async () => {
  const before = () => (navigator.storage.persist = async () => (window.hasAsked = true));
  const page = await visit(LINK, { before });
  await walk(page, starter.route.slice(0, 5));
  await page.reload();
  expect(await position(page)).toBe(starter.route[4]);
  await walk(page, starter.route.slice(4));
  await expect.poll(() => page.evaluate(() => window.hasAsked)).toBe(true);
  await page.reload();
  await button(page, /^Play/).waitFor();
  expect(finishedBy(await journalOf(page.context()))).toEqual({ '': ['starter'] });
});

test('150 pauses and hints, and reloads among them, fill nothing up', async () => {
  const page = await visit(LINK);
  await choose(page, 'Pause', 'Resume');
  for (let reload = 0; reload < 3; reload++) {
    await page.evaluate(() => {
      for (let turn = 0; turn < 50; turn++)
        for (const selector of ['[aria-label=Help]', '[data-first]'])
          document.querySelector(selector).click();
    });
    await page.reload();
    await choose(page, 'Pause', 'Resume');
  }
  await walk(page, starter.route.slice(0, 6));
  const { inHand } = await journalOf(page.context());
  expect(inHand.map(({ moves }) => moves.length)).toEqual([155]);
  expect(await page.getByRole('alert').count()).toBe(0);
});

/** The clock stands still and the page never closes, so only what the moves themselves wrote is left. */
async function afterPowerCut(cells) {
  const page = await visitAt('2026-03-14T12:00', `#code=${easy.code}`);
  await walk(page, cells);
  return visit('', { storageState: await page.context().storageState() });
}

test('a power cut after 12 moves leaves the same cell', async () => {
  const page = await afterPowerCut(easy.route.slice(0, 13));
  await choose(page, 'Carry on');
  expect(await position(page)).toBe(easy.route[12]);
});

test('a power cut at the goal leaves the game, once', async () => {
  const page = await afterPowerCut(easy.route);
  expect(finishedBy(await journalOf(page.context()))).toEqual({ '': ['easy'] });
});

test('time in view counts however long it is, and a reload gives none of it back', async () => {
  const page = await visitAt('2026-03-14T12:00', LINK);
  await page.clock.runFor(600_000);
  await page.reload();
  await walk(page, starter.route);
  expect(await page.locator('.time').innerText()).toBe('10:00.0');
});

describe('two tabs', () => {
  test("keep each other's records", async () => {
    const first = await visitAt('2026-03-14T12:00', LINK);
    const second = await tabBeside(first, `#code=${easy.code}`);
    await second.getByRole('grid').waitFor();
    await walk(first, starter.route.slice(0, -1));
    await walk(second, easy.route);
    await walk(first, starter.route.slice(-2));
    await slips(first);
    expect(finishedBy(await journalOf(first.context()))).toEqual({ '': ['easy', 'starter'] });
  });

  test.each([
    ['hears of it', undefined],
    ['was frozen meanwhile', () => addEventListener('storage', (event) => event.stopImmediatePropagation())],
  ])('of one game go on from the further position, and count it once, if the first %s', async (_, before) => {
    const first = await visit(LINK, { before });
    await walk(first, starter.route.slice(0, 3));
    const second = await tabBeside(first, LINK);
    await walk(second, starter.route.slice(2, 8));
    await setHidden(first, false);
    await expect.poll(() => position(first)).toBe(starter.route[7]);
    await walk(first, starter.route.slice(7));
    expect(await slips(first)).toBe(0);
    await expect.poll(() => screenOf(second)).toBe('home');
    const journal = await journalOf(first.context());
    expect([finishedBy(journal), journal.inHand]).toEqual([{ '': ['starter'] }, []]);
  });

  test('each keep their child, whoever is chosen or removed in the other', async () => {
    const first = await visit();
    await addPlayers(first, 'Ann', 'Ben', 'Cy');
    await first.goto(SITE + LINK);
    await choose(first, 'Ann');
    await walk(first, starter.route.slice(0, 4));
    const second = await tabBeside(first, `#code=${easy.code}`);
    await choose(second, 'Ben');
    await walk(second, easy.route.slice(0, 4));
    await first.reload();
    await walk(first, starter.route.slice(3));
    await slips(first);
    await first.goto(`${SITE}#players`);
    await first.getByRole('region', { name: 'Ben' }).getByRole('button', { name: 'Remove' }).click();
    await choose(first, 'Yes');
    await expect.poll(() => heading(second)).toBe('Who is playing?');
    const journal = await journalOf(first.context());
    expect([finishedBy(journal), journal.inHand]).toEqual([{ Ann: ['starter'], Cy: [] }, []]);
    expect(JSON.stringify(journal)).not.toContain('Ben');
  });
});

describe('a shared tablet', () => {
  test("asks who is playing at each link, shows the name, and leaves the last child's game alone", async () => {
    const page = await visit();
    await addPlayers(page, 'Ann', '<b>Zoë</b> 李');
    await page.goto(SITE + LINK);
    await choose(page, 'Ann');
    await walk(page, starter.route.slice(0, 4));
    await page.goto(`${SITE}#code=${easy.code}`);
    await choose(page, 'Zoë');
    await walk(page, easy.route.slice(0, 2));
    expect(await heading(page)).toContain('<b>Zoë</b> 李');
    const later = await tabBeside(page, '');
    await choose(later, 'Ann', 'Carry on');
    expect(await position(later)).toBe(starter.route[3]);
  });

  test('holds 45 children, and refuses a name twice', async () => {
    const page = await visit();
    await addPlayers(page, ...Array.from({ length: 45 }, (_, at) => `Child ${at + 1}`));
    await choose(page, 'New player');
    await page.getByRole('textbox').fill(' child  7');
    expect(await page.getByRole('alert').innerText()).toContain('already');
    const tab = await tabBeside(page, '');
    await button(tab, 'Child 45').waitFor();
    expect(await tab.getByRole('button', { name: 'Child' }).count()).toBe(45);
  });

  test('left open overnight shows each child their own day', async () => {
    const page = await visitAt('2026-03-14T20:00');
    await addPlayers(page, 'Ann', 'Ben');
    await page.goto(`${SITE}#daily`);
    await choose(page, 'Ann');
    await walk(page, solved(dailyCode(dayOf(new Date('2026-03-14T20:00')))).route);
    await choose(page, 'Home');
    const done = page.getByText('Done for today!');
    await done.waitFor();
    await choose(page, /^Me/, 'Change player', 'Ben');
    await button(page, "Today's maze").waitFor();
    expect(await done.count()).toBe(0);
    await choose(page, /^Me/, 'Change player', 'Ann');
    await done.waitFor();
    await page.clock.fastForward('12:00:00');
    await page.clock.runFor(1000);
    await done.waitFor({ state: 'detached' });
  });
});

const refuse = (name) => `() => { throw new DOMException('', '${name}') }`;

test.each([
  [
    'blocked',
    `for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get: ${refuse('SecurityError')} })`,
  ],
  ['full', `Storage.prototype.setItem = IDBObjectStore.prototype.put = ${refuse('QuotaExceededError')}`],
])('with %s storage it plays, says that nothing is saved, and can still make a backup', async (_, before) => {
  const page = await visit(LINK, { before });
  await walk(page, starter.route);
  expect(await slips(page)).toBe(0);
  expect(await page.getByRole('alert').innerText()).toContain('Nothing is saved');
  await choose(page, 'Home', 'Grown-ups', 'Progress');
  expect(finishedBy(await journalIn(page))).toEqual({ '': ['starter'] });
});

test('what a later release stored is not written over', async () => {
  const later = '{"version":2,"sounds":[]}';
  const page = await visit('#grown-ups', { before: `localStorage['number-maze:settings'] = '${later}'` });
  await page.getByRole('checkbox', { name: 'Sound' }).uncheck();
  expect(await page.getByRole('alert').innerText()).toContain('Nothing is saved');
  expect(await page.evaluate(() => localStorage['number-maze:settings'])).toBe(later);
});

test.each([2, 3])('version %i of the storage opens whole', async (version) => {
  const stored = JSON.parse(readFileSync(`tests/fixtures/browser-storage-${version}.json`, 'utf8'));
  const storageState = { cookies: [], origins: [{ ...stored, origin: new URL(SITE).origin }] };
  const page = await (await newBrowser({ storageState })).newPage();
  await page.goto(SITE);
  await choose(page, 'Ben', 'Carry on');
  expect(await position(page)).toBe(easy.route[3]);
  const journal = await journalOf(page.context());
  expect(finishedBy(journal)).toEqual({ Ann: ['starter'], Ben: [] });
  expect(
    standingOf(
      journal.children.find(({ name }) => name === 'Ann'),
      journal.entries,
    ).stars,
  ).toEqual({ starter: 3 });
});
