/** Backups, and what the first release of the page left in the browser. */
import { expect, test } from 'vitest';
import {
  backupIn,
  child,
  fixture,
  game,
  gamesByName,
  inHand,
  journalOf,
  standings,
} from '../support/journals.ts';
import { decodeAnyBackup, encodeBackup, encodeJournal } from '../../shared/journal/backup-format.ts';
import { recordsIn } from '../../shared/saves/backups/log-records.ts';
import { SITE, accessFaults, downloaded, newBrowser, visit } from './browser.ts';
import { button, choose, numbers, position, routeShown, sample, walk } from './player.ts';

const starter = sample();
const report = (page) => page.locator('.backup').getByRole('status');

async function restore(page, name, text = fixture(`backups/${name}`)) {
  await page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
  await report(page).getByText(name).filter({ hasNotText: '…' }).waitFor();
  return report(page).innerText();
}

async function backupOf(page) {
  await page.goto(`${SITE}#progress&lang=en`);
  return String((await downloaded(page, () => choose(page, 'Save a backup'))).bytes);
}

const journalIn = async (page) => decodeAnyBackup(await backupOf(page), 'backup');
const everyone = async (page) => gamesByName(await journalIn(page)).sort();

async function afterOneGame(options?) {
  const page = await visit(`#code=${starter.code}`, options);
  await walk(page, starter.route);
  await page.goto(`${SITE}#progress`);
  return page;
}

test("two devices' backups give three children, and a second restore nothing", async () => {
  const page = await visit('#progress');
  expect(await restore(page, 'ann-and-ben.json')).toMatch(
    /Added ANN, with 3 games.\s+Added BEN, with 1 game\./,
  );
  expect(await restore(page, 'zoe.json')).toContain('Added ZOE');
  expect(await restore(page, 'again.json', fixture('backups/zoe.json'))).toContain('here already');
  await page.reload();
  expect(await everyone(page)).toEqual(['ANN 3', 'BEN 1', 'ZOE 1']);
});

test('a child who was removed and times that were cleared return', async () => {
  const page = await visit('#progress');
  await restore(page, 'ann-and-ben.json');
  const saved = await backupOf(page);
  const sorted = (journal) => standings(journal).sort((a, b) => a.name.localeCompare(b.name));
  for (const [name, text] of [
    ['log.json', fixture('backups/ann-and-ben.json')],
    ['page.json', saved],
  ]) {
    await page.goto(`${SITE}#players`);
    for (const [who, deed] of [
      ['BEN', 'Remove'],
      ['ANN', 'Clear'],
    ]) {
      await button(page.getByRole('region', { name: who }), deed).press('Enter');
      await page.getByRole('button', { name: 'Yes' }).press('Enter');
    }
    await expect
      .poll(async () => sorted(await journalIn(page)))
      .toMatchObject([{ name: 'ANN', records: [] }]);
    await restore(page, name, text);
    expect(sorted(await journalIn(page))).toEqual(sorted(decodeAnyBackup(saved, name)));
  }
});

test('one game and a backup with one are two, until the match is overruled or undone', async () => {
  const other = await backupOf(await afterOneGame());
  const page = await afterOneGame();
  expect(await restore(page, 'other.json', other)).toContain('has 1 more game.');
  expect(await everyone(page)).toEqual(['2']);
  await page.getByLabel('in the backup is').selectOption('a new child');
  await report(page).getByText('Added').waitFor();
  expect(await everyone(page)).toEqual(['1', '1']);
  await choose(page, 'Undo');
  await report(page).getByText('Undone').waitFor();
  await page.reload();
  expect(await everyone(page)).toEqual(['1']);
});

test('Undo stays through a reload and other files, until the next restore', async () => {
  const page = await visit('#progress');
  await restore(page, 'zoe.json');
  await restore(page, 'ann-and-ben.json');
  await page.reload();
  await restore(page, 'notes.json', '{}');
  await restore(page, 'again.json', fixture('backups/zoe.json'));
  await page.getByText('The last restore was of ann-and-ben.json').waitFor();
  await choose(page, 'Undo');
  await report(page).getByText('Undone').waitFor();
  expect(await page.getByRole('button', { name: 'Undo' }).count()).toBe(0);
  expect(await everyone(page)).toEqual(['ZOE 1']);
});

test('a child who is removed after a restore leaves no name in the storage', async () => {
  const page = await visit('#progress');
  await restore(page, 'tablet.json', fixture('backup-v2.json'));
  await page.goto(`${SITE}#players`);
  const stored = async () => JSON.stringify(await page.context().storageState({ indexedDB: true }));
  await button(page.getByRole('region', { name: 'Inès' }), 'Remove').press('Enter');
  await choose(page, 'Yes');
  await expect.poll(stored).not.toContain('Inès');
  expect(await stored()).toContain('李明');
});

test.each(['', 'Ann'])('after one tap on Play, all of a child called "%s" returns, alone', async (name) => {
  const ann = child('ann', name, { age: 9, wears: 'crown', picture: 3 });
  const backup = encodeJournal(
    journalOf([ann], [game('a', 'ann', 5)], [{ ...inHand('b', 'ann', 6, 'R'), code: starter.code }]),
  );
  const page = await visit();
  await choose(page, /^Play/, 'Pause', 'Home', 'Grown-ups', 'Progress');
  await restore(page, 'ann.json', backup);
  const { children, inHand: games } = await journalIn(page);
  expect(children).toMatchObject([{ name, age: 9, wears: 'crown', picture: 3 }]);
  expect(games).toMatchObject([{ id: 'b' }]);
  await page.goto(`${SITE}#lang=en`);
  await choose(page, 'Carry on');
  expect(await numbers(page)).toEqual([...starter.maze.cells]);
});

test('undoing keeps what was played since, in another tab too', async () => {
  const page = await visit('#progress');
  await restore(page, 'ann-and-ben.json');
  const other = await page.context().newPage();
  await other.goto(`${SITE}#code=${starter.code}`);
  await choose(other, 'BEN');
  await walk(other, starter.route);
  await choose(page, 'Undo');
  await report(page).getByText('Undone').waitFor();
  expect([await everyone(page), await everyone(other)]).toEqual([['BEN 1'], ['BEN 1']]);
});

test('a file that is no whole backup says why, and changes nothing', async () => {
  const page = await afterOneGame();
  const whole = fixture('backup-v2.json');
  expect(await restore(page, 'cut.json', whole.slice(0, -99))).toContain('damaged or cut short');
  expect(await restore(page, 'notes.json', '{}')).toContain('not a Number Maze backup');
  expect(await restore(page, 'next.json', whole.replace('"version":2', '"version":99'))).toContain(
    'later Number Maze',
  );
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(50 * 2 ** 20 + 1)], 'film.json'));
    document.body.dispatchEvent(new DragEvent('drop', { bubbles: true, dataTransfer }));
  });
  await report(page).getByText('film.json is larger than the limit of 50 MB').waitFor();
  expect(await everyone(page)).toEqual(['1']);
});

test('a backup that is dropped on home is restored, and its report suits a small phone', async () => {
  const page = await afterOneGame({ viewport: { width: 320, height: 568 } });
  await page.goto(`${SITE}#lang=de`);
  await page.locator('[data-screen=home]').waitFor();
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'tablet.json'));
    document.body.dispatchEvent(new DragEvent('drop', { bubbles: true, dataTransfer }));
  }, fixture('backup-v2.json'));
  await report(page).getByText('Inès wurde mit 3 Spielen hinzugefügt.').waitFor();
  await page.getByRole('combobox').first().selectOption({ index: 1 });
  const choice = page.locator('[data-chosen$=dazuzählen]');
  // The words take more than one line, and their box has grown to hold them.
  expect(await choice.evaluate((box) => [box.scrollWidth - box.clientWidth, box.clientHeight > 60])).toEqual([
    0,
    true,
  ]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await accessFaults(page)).toEqual([]);
});

test('where storage is full, a restore says that it will not last, and a backup still holds it', async () => {
  const before = () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  };
  const page = await visit('#progress', { before });
  expect(await restore(page, 'zoe.json')).toContain('only until the page is closed');
  const { bytes } = await downloaded(page, () => choose(page, 'Save a backup'));
  expect(gamesByName(decodeAnyBackup(String(bytes), 'backup'))).toEqual(['ZOE 1']);
});

async function returnWith(name) {
  const stored = JSON.parse(fixture(name));
  const origins = [
    {
      origin: new URL(SITE).origin,
      localStorage: Object.entries(stored).map(([key, value]) => ({ name: key, value })),
    },
  ];
  const context = await newBrowser({ storageState: { cookies: [], origins } });
  await context.clock.setFixedTime('2026-03-14T15:00');
  const tabs = await Promise.all([context.newPage(), context.newPage()]);
  await Promise.all(tabs.map((tab) => tab.goto(SITE).then(() => tab.getByRole('main').waitFor())));
  return { page: tabs[0], stored };
}

test("the first release's players, games, streak and settings come over once, and its keys stay", async () => {
  const { page, stored } = await returnWith('browser-storage-1-players.json');
  expect(await page.evaluate(() => document.documentElement.lang)).toBe('fr');
  expect(await page.evaluate(() => JSON.parse(localStorage['number-maze:settings']))).toMatchObject({
    isMuted: true,
    isHighContrast: true,
    helpAfterSeconds: 90,
  });
  expect(await everyone(page)).toEqual(['2', 'ANN 3', 'BEN 3', 'ZOE 0']);
  for (const [name, cell] of [
    ['Player 1', 18],
    ['ANN', 19],
    ['BEN', 27],
  ]) {
    const tab = await page.context().newPage();
    await tab.goto(`${SITE}#lang=en`);
    await choose(tab, name);
    await button(tab, 'Carry on').waitFor();
    await expect
      .poll(() => tab.getByRole('img', { name: '3 days in a row' }).count())
      .toBe(Number(name === 'ANN'));
    await button(tab, 'Carry on').press('Enter');
    expect(await position(tab)).toBe(cell);
    await tab.reload();
    expect(await position(tab)).toBe(cell);
    const route = await routeShown(tab);
    await walk(tab, route.slice(route.indexOf(cell)));
    await tab.locator('[data-screen=finish]').waitFor();
    await tab.close();
  }
  await page.reload();
  expect(
    await restore(page, 'old.json', encodeBackup(atob(JSON.parse(stored['number-maze:log']).log))),
  ).toContain('here already');
  expect(await everyone(page)).toEqual(['3', 'ANN 4', 'BEN 4', 'ZOE 0']);
  expect(await page.evaluate(() => Object.fromEntries(Object.entries(localStorage)))).toMatchObject(stored);
});

test('so do the times and the streak of its first form', async () => {
  const { page } = await returnWith('browser-storage-1.json');
  await page.getByRole('img', { name: '2 Tage in Folge' }).waitFor();
  expect(standings(await journalIn(page))[0].records).toMatchObject(recordsIn(backupIn('backup-v1.json')));
});
