import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { encodeBackup } from '../../shared/journal/backup-format.ts';
import { played } from '../paper/played.ts';
import { gamesOf } from '../support/classroom.ts';
import { numberMaze, scratchFolder } from '../support/cli.ts';
import { codesOn, pdfPages } from '../support/pdf.ts';
import { accessFaults, downloaded, visit } from './browser.ts';
import { SIZES } from './chromium.ts';
import { button, choose, sample, walk } from './player.ts';
import { TODAY, drop, fillIn, handInFor } from './teacher.ts';

const LIST = 'Class 3B\nName;Group\nZoë;A\nΕλένη;B\n<b>Иван</b>;A\n李明;B\n';
const RELEASED = readFileSync(new URL('../fixtures/backup-v1.json', import.meta.url), 'utf8');

const { log, sums } = await played({
  AL: [{ level: 'table-7', weak: 'x7', slips: 8 }],
  EN: [{ level: 'tens', weak: '-10', slips: 2 }],
});
const BACKUPS = { 'new.json': encodeBackup(log), 'old.json': RELEASED };

const save = (page, label) => downloaded(page, () => button(page, label).click());
const said = (page, role, text) => page.getByRole(role).filter({ hasText: text }).waitFor();
const preview = (page) => page.getByRole('img', { name: 'The first page of worksheets' });

/** Runs the command line among these files, and gives a reader of what it wrote. */
function command(line, files = {}) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const { status, stderr } = numberMaze(line.split(' '), { cwd });
  if (status) throw new Error(stderr);
  return (name) => readFileSync(join(cwd, name));
}

/** The page and Node compress with different libraries, so the pages are compared and not the files. */
function expectSamePdf({ bytes }, other) {
  expect(pdfPages(bytes).length).toBeGreaterThan(0);
  expect(pdfPages(bytes)).toEqual(pdfPages(other));
}

test('a class pack is the same as from print, and the names go nowhere', async () => {
  const page = await visit('#teach');
  const requests = [];
  page.context().on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  await fillIn(page, {
    'Class list': LIST,
    'Level or topic': 'Hard',
    'Group A': '7 times table',
    Days: '3',
    Seed: '42',
    Title: 'Owls',
    'Date of the first day': '2027-01-29',
    'Sheets on a page': '2',
    'Answer key': 'In a PDF of its own',
    Paper: 'Letter',
    'Language of the sheets': 'Français',
    'Address for QR codes (optional)': 'example.org/maze/',
  });
  await said(page, 'status', 'Row 6: "李明" cannot be printed');
  const written = command(
    'print --class 3b.csv --level hard --group A=table-7 --days 3 --seed 42 --title Owls --date 2027-01-29 ' +
      '--per-page 2 --paper letter --lang fr --site example.org/maze/ --key key.pdf --out week.pdf',
    { '3b.csv': LIST },
  );
  expectSamePdf(await save(page, 'Download the PDF'), written('week.pdf'));
  expectSamePdf(await save(page, 'Download the answer key'), written('key.pdf'));

  await fillIn(page, { 'Print for': '<b>Иван</b>' });
  const codes = (pdf) => codesOn(pdfPages(pdf).map(({ text }) => text));
  expect(codes((await save(page, 'Download the PDF')).bytes)).toEqual(
    codes(written('week.pdf')).filter((_, sheet) => sheet % 4 === 2),
  );
  expect(await page.locator('main b').count()).toBe(0);
  expect(requests.filter((line) => !/^GET (blob:|data:|[^?]*\.(js|ttf|woff2)$)/.test(line))).toEqual([]);
});

test('without a list, the sheets are those of print --count, and the preview follows the choices', async () => {
  const page = await visit('#teach');
  await fillIn(page, { Seed: '7', 'Sheets a day': '3' });
  const before = await preview(page).getAttribute('src');
  await fillIn(page, { 'Your own moves (optional)': '+5 -5 ×2 :2', Size: '6 × 8' });
  await expect.poll(() => preview(page).getAttribute('src')).not.toBe(before);
  expect(await preview(page).evaluate((image) => image.decode().then(() => image.height))).toBeGreaterThan(
    300,
  );
  const written = command('print --level easy --rules +5,-5,x2,/2 --size 6x8 --seed 7 --count 3 --out a.pdf');
  expectSamePdf(await save(page, 'Download the PDF'), written('a.pdf'));
});

test('a choice that will not do is named, and holds the PDF back until it is put right', async () => {
  const page = await visit('#teach');
  for (const [label, wrong, right, message] of [
    ['Class list', 'Name,Level\nAna,eazy', 'Ana', 'Row 2: "eazy" is not a level'],
    ['Days', '99', '1', 'Days: give a whole number from 1 to 31'],
    ['Title', '李', '', 'The title cannot be printed'],
    ['Your own moves (optional)', '+3', '', 'with a plus and a minus'],
    ['Address for QR codes (optional)', 'no address', '', 'must look like'],
  ]) {
    await fillIn(page, { [label]: wrong });
    await said(page, 'alert', message);
    expect(await button(page, 'Download the PDF').isDisabled()).toBe(true);
    await fillIn(page, { [label]: right });
    await expect.poll(() => button(page, 'Download the PDF').isEnabled()).toBe(true);
  }
});

test('a file may be dropped anywhere, and one that is refused leaves the list as it was', async () => {
  const page = await visit('#teach');
  const list = page.getByLabel('Class list', { exact: true });
  await button(page, 'Open backups').waitFor();
  await drop(page.getByRole('heading', { level: 1 }), { '3b.csv': 'Ana\nBen' });
  await expect.poll(() => list.inputValue()).toBe('Ana\nBen');
  await drop(list, { 'old.csv': Buffer.from('José', 'latin1') });
  await said(page, 'alert', 'CSV UTF-8');
  await drop(list, { 'huge.csv': 'a'.repeat(2 ** 20 + 1) });
  await said(page, 'alert', '1 MB');
  await drop(list, { 'ana.json': RELEASED, 'cut.json': RELEASED.slice(0, 99) });
  await said(page, 'alert', 'cut.json is damaged');
  await said(page, 'status', '1 player');
  await drop(button(page, 'Open backups'), { 'notes.txt': 'Cleo' });
  await said(page, 'alert', 'notes.txt is not a Number Maze backup');
  expect(await list.inputValue()).toBe('Ana\nBen');
});

test('dropped backups give the heat map, and the same files as progress and print --for', async () => {
  const page = await visit('#teach');
  await fillIn(page, { Seed: '3', Days: '2' });
  await drop(button(page, 'Open backups'), BACKUPS);
  await said(page, 'status', '3 players');
  const map = page.getByRole('region', { name: 'Class heat map' });
  const headings = await map.getByRole('columnheader').allTextContents();
  const row = await map.getByRole('row', { name: /^AL/ }).locator('th, td').allTextContents();
  const { right, wrong } = sums.AL.x7;
  const percent = Math.round((100 * wrong) / (right + wrong));
  expect(row[headings.indexOf('×7')]).toContain(`${percent}%, needs help`);
  expect(row[headings.indexOf('+10')]).toBe('');
  expect(row[0]).toMatch(/^AL !! .*×7/);
  expect(headings.slice(4, 6)).toContain('×7');
  expect(row.slice(1, 4)).toEqual(['7 times table', '1', '1']);

  const written = (line, name) => command(`${line} new.json old.json --out ${name}`, BACKUPS)(name);
  expectSamePdf(await save(page, 'Download the map'), written('progress', 'a.pdf'));
  expect((await save(page, 'Download a spreadsheet')).bytes).toEqual(written('progress', 'a.csv'));
  expectSamePdf(await save(page, 'tricky sums'), written('print --seed 3 --days 2 --for', 'a.pdf'));
  await choose(page, 'Clear');
  await map.waitFor({ state: 'detached' });
});

test('a game on the page reaches the map, by its backup or directly, and counts once', async () => {
  const { code, route } = sample();
  const page = await visit(`#code=${code}`);
  await walk(page, route);
  await button(page, 'Next maze').waitFor();
  await page.evaluate(() => (location.hash = '#progress'));
  const { name, bytes } = await save(page, 'Save a backup');
  await page.evaluate(() => (location.hash = '#teach'));
  await drop(button(page, 'Open backups'), { [name]: bytes });
  await page.getByText('Stars, best times and tricky sums').click();
  await page.getByText(/Best time: Starter/).waitFor();
  await choose(page, 'Add this browser');
  await said(page, 'status', 'not counted again');
  expect(await page.getByRole('rowheader').allTextContents()).toEqual(['1', 'Whole class']);
});

test('number-maze.html makes a PDF from a file, offline', async () => {
  const file = new URL('../../dist/site/number-maze.html', import.meta.url).href;
  const page = await visit('#teach', { site: file, offline: true });
  await fillIn(page, { 'Class list': 'Ελένη' });
  expect(pdfPages((await save(page, 'Download the PDF')).bytes)[0].text).toContain('Name Ελένη');
});

test('a long pack shows its progress, and can be stopped', async () => {
  const page = await visit('#teach');
  let downloads = 0;
  page.on('download', () => downloads++);
  await fillIn(page, { 'Sheets a day': '1000', Days: '10' });
  await button(page, 'Download the PDF').click();
  const bar = page.getByRole('progressbar');
  await expect.poll(() => bar.evaluate(({ value }) => value)).toBeGreaterThan(1);
  await button(page, 'Cancel').click();
  await bar.waitFor({ state: 'detached' });
  expect(downloads).toBe(0);
});

test("it follows the page's language, on the sheets too, and keeps the list", async () => {
  const page = await visit('#teach');
  await fillIn(page, { 'Class list': 'Sam\nSam' });
  await page.evaluate(() => (location.hash = '#teach&lang=de'));
  await said(page, 'status', '2 Kinder heißen "Sam"');
  const [sheet] = pdfPages((await save(page, 'PDF herunterladen')).bytes);
  expect(sheet.text).toMatch(/Sam \(1\).*Regeln.*ZIEL/);
});

test.each([
  ['en', SIZES.desktop, 'light'],
  ['es', SIZES.tablet, 'dark'],
  ['fr', SIZES.phone, 'light'],
  ['de', { viewport: { width: 320, height: 640 } }, 'dark'],
])(
  'in %s, with every part open, it fits the screen and axe-core finds nothing',
  async (lang, size, colorScheme) => {
    const page = await visit(`#teach&lang=${lang}`, { ...size, colorScheme });
    await page.locator('textarea').first().fill(LIST);
    await page.locator('main img').first().waitFor();
    await drop(page.locator('textarea').first(), { ...BACKUPS, 'b.json': '{}' });
    await page.getByRole('region').waitFor();
    await page
      .locator('textarea')
      .last()
      .fill(await handInFor(page, { 1: gamesOf(1, 20, { weak: ['7x8'], lastDay: TODAY }) }));
    await page.locator('.teach-again').waitFor();
    for (const summary of await page.locator('summary').all()) await summary.click();
    expect(await accessFaults(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.viewport.width);
  },
);
