/** Tabs that are open while a release is published, between two real builds. */
import { readdirSync } from 'node:fs';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { setHidden, visit } from './browser.ts';
import { button, choose, position, sample, slips, walk } from './player.ts';
import { HAS_RELEASE, RELEASE, THIS_SITE, hostOf, nextSite, releasedSite } from './releases.ts';
import { finishedBy, journalIn } from './stored.ts';

const { code, route } = sample();
const LINK = `#code=${code}`;
const SCREENS = 'more enter original how me check grown-ups players progress own teach install'.split(' ');

let next;
beforeAll(() => void (next = nextSite()));

const hasWorker = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
/** The page is out of reach while it reloads. */
const comesTo = (page, read, value) =>
  expect.poll(() => page.evaluate(read).catch(() => undefined)).toBe(value);
const isNext = (page) => comesTo(page, () => document.title, 'Next Number Maze');

async function open(folder, hash, serviceWorkers = 'allow') {
  const host = await hostOf(folder);
  onTestFinished(host.stop);
  const page = await visit(hash, { site: host.address, serviceWorkers });
  if (serviceWorkers === 'allow') await hasWorker(page);
  return { host, page };
}

/** A second tab, once it is listening for a new release. */
async function tabBeside(page, address) {
  const tab = await page.context().newPage();
  await tab.addInitScript(() => {
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    navigator.serviceWorker.register = (...args) =>
      register(...args).finally(() => (window.isWatching = true));
  });
  await tab.goto(address);
  await tab.waitForFunction(() => window.isWatching);
  return tab;
}

async function opensEveryScreen(page) {
  for (const screen of SCREENS) {
    await page.evaluate((name) => (location.hash = name), screen);
    await page.locator(`[data-screen=${screen}]`).waitFor();
    await page.locator('.spinner').first().waitFor({ state: 'detached' });
    expect([screen, await page.getByText('did not load').count()]).toEqual([screen, 0]);
  }
}

function keptFiles(page) {
  return page.evaluate(async () => {
    const kept = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return kept
      .flatMap((requests) => requests.map(({ url }) => new URL(url).pathname.split('/').pop()))
      .sort((a, b) => a.localeCompare(b));
  });
}

const filesOf = (site) =>
  readdirSync(site)
    .filter((name) => !['number-maze.html', 'worker.js'].includes(name))
    .sort((a, b) => a.localeCompare(b));

async function takeUpdate(page) {
  await setHidden(page, false);
  await choose(page, 'Update');
}

test('a tab that was open shows every screen for the first time after a release, and after a reload', async () => {
  const { host, page } = await open(THIS_SITE, '');
  expect(await keptFiles(page)).toEqual(filesOf(THIS_SITE));
  host.folder = next;
  await opensEveryScreen(page);
  await page.reload();
  await opensEveryScreen(page);
  await button(page, 'Update').waitFor();
  expect(await page.title()).toBe('Number Maze');
});

test('so does a tab with no worker, by reloading, and with no connection it says so', async () => {
  const { host, page } = await open(THIS_SITE, '', 'block');
  host.isOnline = false;
  await choose(page, 'More mazes');
  await page.getByText('did not load').waitFor();
  Object.assign(host, { isOnline: true, folder: next });
  await page.evaluate(() => (location.hash = 'progress'));
  await isNext(page);
  await button(page, 'Save a backup').waitFor();
  expect(await page.getByText('did not load').count()).toBe(0);
});

test.each([
  ['online', true],
  ['offline', false],
])(
  'an update that one tab takes %s reloads the other with its game, and all of it works offline',
  async (_, isOnline) => {
    const { host, page } = await open(THIS_SITE, '#grown-ups');
    const other = await tabBeside(page, host.address + LINK);
    await walk(other, route.slice(0, 4));
    host.folder = next;
    await setHidden(page, false);
    await button(page, 'Update').waitFor();
    host.isOnline = isOnline;
    await choose(page, 'Update');
    await Promise.all([isNext(page), isNext(other)]);
    host.isOnline = false;
    expect(await position(other)).toBe(route[3]);
    await walk(other, route.slice(3));
    expect(await slips(other)).toBe(0);
    await opensEveryScreen(other);
    expect(await keptFiles(page)).toEqual(filesOf(next));
  },
);

test.each([
  ['the same release', () => THIS_SITE],
  ['a newer release', () => next],
])('caches that another project emptied are filled by the next visit, to %s', async (_, site) => {
  const { host, page } = await open(THIS_SITE, '');
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  host.folder = site();
  await page.reload();
  if (site() === next) await Promise.all([page.waitForEvent('load'), choose(page, 'Update')]);
  await expect.poll(() => keptFiles(page)).toEqual(filesOf(site()));
  host.isOnline = false;
  await page.reload();
  await opensEveryScreen(page);
});

test('a link whose # was escaped leads on, online and offline, and another address says that it is wrong', async () => {
  const { host, page } = await open(THIS_SITE, `%23code=${code}`);
  expect(page.url()).toBe(host.address + LINK);
  expect((await page.goto(`${host.address}nothing`)).status()).toBe(404);
  await page.getByText('Ask for the link again').waitFor();
  host.isOnline = false;
  await page.goto(`${host.address}index.html%2523code%3D${code}`);
  expect(await position(page)).toBe(0);
});

if (!HAS_RELEASE)
  console.warn(`SKIPPED: the tests from release ${RELEASE}, which is not in this copy's git history.`);

describe.skipIf(!HAS_RELEASE)(`from ${RELEASE}`, () => {
  test('its worker gives way, both tabs reload with the game, and all works offline', async () => {
    const { host, page } = await open(releasedSite(), '');
    const other = await tabBeside(page, host.address);
    await other.evaluate((hash) => (location.hash = hash), LINK);
    await walk(other, route.slice(0, 4));
    host.folder = next;
    await takeUpdate(page);
    await Promise.all([isNext(page), isNext(other)]);
    host.isOnline = false;
    await choose(other, 'Carry on');
    expect(await position(other)).toBe(route[3]);
    await opensEveryScreen(page);
    expect(await keptFiles(page)).toEqual(filesOf(next));
  });

  test('a tab that stays open beside the new page plays on as its child, and damages nothing', async () => {
    const [easy, classic] = [sample('easy'), sample('classic')];
    const { host, page: old } = await open(releasedSite(), LINK, 'block');
    await walk(old, route);
    await choose(old, 'Home', 'Grown-ups', 'Progress');
    await button(old, 'Save a backup').waitFor();
    host.folder = THIS_SITE;
    const page = await old.context().newPage();
    await page.goto(`${host.address}#code=${easy.code}`);
    await walk(page, easy.route);
    await slips(page);
    await old.evaluate((hash) => (location.hash = hash), `#code=${classic.code}`);
    await walk(old, classic.route);
    await slips(old);
    await page.goto(`${host.address}#progress`);
    await page.reload();
    await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes(':entry:')));
    // It cannot see the child's games any more, so it takes them for a blank that a restore may remove.
    await old.evaluate(() => (location.hash = 'progress'));
    await old.locator('input[type=file]').setInputFiles('tests/fixtures/backups/zoe.json');
    await old.getByText('Added ZOE').waitFor();
    await page.reload();
    expect(finishedBy(await journalIn(page))).toEqual({ '': ['classic', 'easy', 'starter'], ZOE: [] });
  });
});
