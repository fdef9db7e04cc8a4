/** A browser that is killed, loses its connection to its database, or may erase everything. */
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/cli.ts';
import { SITE, accessFaults, downloaded, visit } from './browser.ts';
import { launchProfile } from './chromium.ts';
import { SMALL_PHONE, button, choose, position, sample, slips, walk } from './player.ts';
import { finishedBy, journalIn, journalOf } from './stored.ts';
import { classOn, useList } from './teacher.ts';

const [starter, expert] = [sample(), sample('expert')];

async function win(page, seed) {
  const { code, route } = sample('starter', seed);
  await page.goto(`${SITE}#code=${code}`);
  await walk(page, route);
  await slips(page);
}

test("a browser that is killed keeps a finish, 25 moves and a class's edit", async () => {
  const profile = scratchFolder();
  const killed = await launchProfile(profile);
  onTestFinished(() => killed.close());
  const [page, desk] = [await killed.newPage(), await killed.newPage()];
  await desk.goto(`${SITE}#teach&lang=en`);
  await page.goto(`${SITE}#lang=en`);
  await win(page, 1);
  // Chromium's first write of localStorage comes after five seconds, and its next ones far later.
  await sleep(6000);
  await page.goto(`${SITE}#code=${expert.code}`);
  await walk(page, expert.route.slice(0, 26));
  await useList(desk, 'Ann Lee\nBen Roe');
  await sleep(2000);
  const { processInfo } = await (
    await killed.browser().newBrowserCDPSession()
  ).send('SystemInfo.getProcessInfo');
  const closed = killed.waitForEvent('close');
  for (const { id } of processInfo) process.kill(id, 'SIGKILL');
  await closed;

  const again = await launchProfile(profile);
  onTestFinished(() => again.close());
  const later = await again.newPage();
  await later.goto(`${SITE}#lang=en`);
  await choose(later, 'Carry on');
  expect(await position(later)).toBe(expert.route[25]);
  expect(finishedBy(await journalOf(again))).toEqual({ '': ['starter'] });
  await later.goto(`${SITE}#teach`);
  expect(new Set((await classOn(later)).seats.map(({ label }) => label))).toEqual(new Set(['Ann', 'Ben']));
});

test('writes and removals that localStorage lost are made again, and later writes stand', async () => {
  const page = await visit(`#code=${starter.code}`);
  await walk(page, starter.route.slice(0, 3));
  const everything = async () => {
    await page.goto(`${SITE}licences.txt`);
    return page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
  };
  await sleep(1000);
  const early = await everything();
  await page.goto(`${SITE}#code=${starter.code}`);
  await walk(page, starter.route.slice(2));
  await choose(page, 'Home', 'Grown-ups');
  await page.getByRole('checkbox', { name: 'Sound' }).uncheck();
  await sleep(1500);
  const late = await everything();
  for (const [state, expected] of [
    [early, late],
    [{}, late],
    Array(2).fill({ ...late, 'number-maze:settings': '{"version":1}' }),
  ]) {
    await page.evaluate((items) => (localStorage.clear(), Object.assign(localStorage, items)), state);
    await page.goto(`${SITE}#how`);
    await page.getByRole('main').waitFor();
    expect(await everything()).toEqual(expected);
  }
});

describe("when the database's connection is closed", () => {
  /** `closeAll` closes every connection without an event. While `isLost` is set, no new one works either. */
  function before() {
    const connections = new Set();
    // oxlint-disable-next-line unbound-method -- called on its database below
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      if (window.isLost)
        throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
      return transaction.apply(connections.add(this) && this, args);
    };
    window.closeAll = () => connections.forEach((connection) => connection.close());
  }

  test('the page reconnects, and says nothing', async () => {
    const page = await visit('', { before });
    for (const seed of [1, 2]) {
      await win(page, seed);
      await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes(':entry:')));
      await page.evaluate(() => (window.closeAll(), document.dispatchEvent(new Event('visibilitychange'))));
    }
    await choose(page, 'Home', 'Grown-ups', 'Progress');
    expect(finishedBy(await journalIn(page))).toEqual({ '': ['starter', 'starter'] });
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('a read that fails gives no first lesson and no empty backup, and the games come back', async () => {
    const page = await visit('', { before });
    await win(page, 1);
    await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes(':entry:')));
    await page.addInitScript(() => (window.isLost = true));
    await page.reload();
    const warning = page.getByText('cannot be read just now');
    await warning.waitFor();
    const files = [];
    page.on('download', (file) => files.push(file));
    await choose(page, /^Play/, 'Grown-ups', 'Progress', 'Save a backup');
    await page.evaluate(() => (window.isLost = false));
    await warning.waitFor({ state: 'detached' });
    const journal = await journalIn(page);
    expect([finishedBy(journal), journal.inHand, files.length]).toEqual([{ '': ['starter'] }, [], 1]);
  });
});

describe('where the browser may erase the games', () => {
  const reminder = (page) => page.getByRole('region', { name: 'Backup' });

  async function isRemindedAt(page, hash) {
    await page.goto(SITE + hash);
    await page.reload();
    await page.getByRole('main').waitFor();
    return reminder(page)
      .waitFor({ timeout: 2500 })
      .then(
        () => true,
        () => false,
      );
  }

  test('Grown-ups says so after one game and home after three, until a backup is saved in one tap', async () => {
    const page = await visit('', { ...SMALL_PHONE, before: () => (navigator.standalone = false) });
    await win(page, 1);
    expect(await isRemindedAt(page, '#lang=en')).toBe(false);
    await choose(page, 'Grown-ups');
    expect(await reminder(page).innerText()).toContain('Add to Home Screen');
    for (const seed of [2, 3]) await win(page, seed);
    await choose(page, 'Home');
    await reminder(page).waitFor();
    expect(await accessFaults(page)).toEqual([]);
    const { bytes } = await downloaded(page, () => choose(page, 'Save a backup'));
    expect(JSON.parse(bytes).entries).toHaveLength(3);
    await reminder(page).waitFor({ state: 'detached' });
    expect(await isRemindedAt(page, '#grown-ups')).toBe(false);
  });

  test("the browser's own offer to install is one tap away", async () => {
    const page = await visit();
    await page.evaluate(() =>
      dispatchEvent(
        Object.assign(new Event('beforeinstallprompt'), { prompt: async () => (window.wasAsked = true) }),
      ),
    );
    await win(page, 1);
    await choose(page, 'Home', 'Grown-ups');
    await button(page, 'Add to the home screen').click();
    expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  });

  test('nothing is said if its storage is lasting', async () => {
    const page = await visit('', { before: () => (navigator.storage.persisted = async () => true) });
    await win(page, 1);
    expect(await isRemindedAt(page, '#grown-ups')).toBe(false);
  });
});
