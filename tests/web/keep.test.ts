import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { decodeBackup } from '../../shared/backups/backup-format.ts';
import { recordsIn } from '../../shared/backups/log-records.ts';
import { numberMaze, scratchFolder } from '../support/cli.ts';
import { SITE, downloaded, visit } from './browser.ts';
import { button, choose, heading, position, sample, slips, walk } from './player.ts';

const [starter, easy] = [sample(), sample('easy')];
const RELEASED_BACKUP = 'tests/fixtures/backup-v1.json';

async function backupOf(page) {
  await page.goto(`${SITE}#progress`);
  return String((await downloaded(page, () => choose(page, 'Save a backup'))).bytes);
}

const recordsOf = (backup) => recordsIn(decodeBackup(backup, 'the backup'));
const titlesIn = async (page) =>
  recordsOf(await backupOf(page))
    .map(({ title }) => title)
    .sort();

async function restore(page, name, buffer) {
  await page.locator('input[type=file]').setInputFiles({ name, mimeType: 'application/json', buffer });
  return page.getByRole('status').getByText(name).innerText();
}

test('a game and the records outlast a reload, and lasting storage is asked for', async () => {
  const before = () => (navigator.storage.persist = async () => (window.hasAsked = true));
  const page = await visit(`#code=${starter.code}`, { before });
  await walk(page, starter.route.slice(0, 5));
  await page.reload();
  expect(await position(page)).toBe(starter.route[4]);
  await walk(page, starter.route.slice(4));
  expect(await page.evaluate(() => window.hasAsked)).toBe(true);
  await page.reload();
  await page.getByRole('link', { name: 'backup' }).waitFor();
  expect(await titlesIn(page)).toEqual(['starter']);
});

test('what the first release of the page stored still opens', async () => {
  const stored = JSON.parse(readFileSync('tests/fixtures/browser-storage-1.json', 'utf8'));
  const page = await visit();
  await page.clock.setFixedTime('2026-03-14T12:00');
  await page.evaluate((items) => Object.assign(localStorage, items), stored);
  await page.reload();
  await page.getByRole('img', { name: '2 Tage in Folge' }).waitFor();
  await page.getByRole('combobox').selectOption('en');
  await button(page, 'Play').waitFor();
  expect(recordsOf(await backupOf(page))).toEqual(recordsOf(readFileSync(RELEASED_BACKUP, 'utf8')));
});

describe('two tabs', () => {
  async function twoTabs() {
    const first = await visit(`#code=${starter.code}`);
    const second = await first.context().newPage();
    await second.goto(`${SITE}#code=${easy.code}`);
    await walk(first, starter.route.slice(0, -1));
    await walk(second, easy.route.slice(0, -1));
    return [first, second];
  }

  test("keep each other's records", async () => {
    const [first, second] = await twoTabs();
    await walk(first, starter.route.slice(-2));
    await walk(second, easy.route.slice(-2));
    await first.close();
    await expect.poll(() => titlesIn(second)).toEqual(['easy', 'starter']);
  });

  test('lose nothing when one saves before it has heard of the other', async () => {
    const [first, second] = await twoTabs();
    await second.evaluate(() => {
      const stale = Object.fromEntries(Object.entries(localStorage));
      Storage.prototype.getItem = (key) => stale[key] ?? null;
      Storage.prototype.setItem = (key, value) => (stale[key] = localStorage[key] = value);
    });
    await walk(first, starter.route.slice(-2));
    await walk(second, easy.route.slice(-2));
    await second.close();
    await expect.poll(() => titlesIn(first)).toEqual(['easy', 'starter']);
  });
});

test.each([
  [
    'blocked',
    () =>
      Object.defineProperty(window, 'localStorage', {
        get: () => {
          throw new DOMException('', 'SecurityError');
        },
      }),
  ],
  [
    'full',
    () =>
      (Storage.prototype.setItem = () => {
        throw new DOMException('', 'QuotaExceededError');
      }),
  ],
])('with %s storage it plays, says that nothing is saved, and can still make a backup', async (_, before) => {
  const page = await visit(`#code=${starter.code}`, { before });
  await walk(page, starter.route);
  expect(await slips(page)).toBe(0);
  expect(await page.getByRole('alert').innerText()).toContain('Nothing is saved');
  expect(await titlesIn(page)).toEqual(['starter']);
});

test('what a later release stored is not written over', async () => {
  const later = '{"version":2,"logs":[]}';
  const page = await visit(`#code=${starter.code}`, {
    before: `localStorage['number-maze:log'] = '${later}'`,
  });
  await walk(page, starter.route);
  expect(await page.getByRole('alert').innerText()).toContain('Nothing is saved');
  expect(await page.evaluate(() => localStorage['number-maze:log'])).toBe(later);
});

describe('a backup', () => {
  test('from the page is restored by the command', async () => {
    const page = await visit(`#code=${easy.code}`);
    await walk(page, easy.route);
    const folder = scratchFolder();
    writeFileSync(join(folder, 'page.json'), await backupOf(page));
    expect(numberMaze(['restore', 'page.json', '--data', 'data'], { cwd: folder }).status).toBe(0);
    expect(numberMaze(['times', '--data', 'data'], { cwd: folder }).stdout).toContain('easy');
  });

  test('from the command is added to the records in the page, also as Notepad saves it', async () => {
    const page = await visit(`#code=${easy.code}`);
    await walk(page, easy.route);
    await page.goto(`${SITE}#progress`);
    const text = readFileSync(RELEASED_BACKUP, 'utf8');
    expect(await restore(page, 'old.json', Buffer.from(`\ufeff${text}`, 'utf16le'))).toContain('Restored');
    const titles = new Set(['easy', ...recordsOf(text).map(({ title }) => title)]);
    expect(await titlesIn(page)).toEqual([...titles].sort());
  });

  test('that is bad says why, and changes nothing', async () => {
    const page = await visit(`#code=${starter.code}`);
    await walk(page, starter.route);
    const before = await backupOf(page);
    expect(await restore(page, '<b>cut.json', Buffer.from(before.slice(0, 500)))).toContain(
      'damaged or cut short',
    );
    expect(await restore(page, 'notes.json', Buffer.from('{}'))).toContain('not a Number Maze backup');
    expect(await restore(page, 'film.json', Buffer.alloc(2 ** 20 + 1))).toContain('1 MB');
    expect(await backupOf(page)).toBe(before);
    await page.getByRole('link', { name: 'Back' }).click();
    await expect.poll(() => heading(page)).toMatch(/Well done|New best/);
  });
});
