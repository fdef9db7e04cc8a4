import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { numberMaze, scratchFolder } from '../support/cli.ts';
import { codesOn, pdfPages } from '../support/pdf.ts';
import { accessFaults, downloaded, visit } from './browser.ts';
import { SIZES } from './chromium.ts';
import { button } from './player.ts';
import { fillIn, pasteList, showTab, useList } from './teacher.ts';

const LIST = 'Class 3B\nName;Group\nZoë;A\nΕλένη;B\n<b>Иван</b>;A\n李明;B\n';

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

/** Opens the tab with its rare settings unfolded. */
async function openPrint(page) {
  await showTab(page, 'Print');
  await page.locator('.print-tab summary').click();
}

const texts = ({ bytes }) => pdfPages(bytes).map(({ text }) => text);

test('a class pack is the same as from print, and the names go nowhere', async () => {
  const page = await visit('#teach');
  const requests = [];
  page.context().on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  await useList(page, LIST);
  await showTab(page, 'Task');
  await page.getByLabel('Level or topic').first().selectOption('hard');
  await page.getByLabel('Doors').check();
  await openPrint(page);
  await fillIn(page, {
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
  await said(page, 'status', 'a line to write on: 李明');
  const written = command(
    'print --class 3b.csv --level hard --twist doors --days 3 --seed 42 --title Owls --date 2027-01-29 ' +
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
  await openPrint(page);
  await fillIn(page, { Seed: '7', 'Sheets a day': '3' });
  const before = await preview(page).getAttribute('src');
  await fillIn(page, { 'Your own sums (optional)': '+5 -5 ×2 :2', Size: '6 × 8' });
  await expect.poll(() => preview(page).getAttribute('src')).not.toBe(before);
  expect(await preview(page).evaluate((image) => image.decode().then(() => image.height))).toBeGreaterThan(
    300,
  );
  const written = command('print --level easy --rules +5,-5,x2,/2 --size 6x8 --seed 7 --count 3 --out a.pdf');
  expectSamePdf(await save(page, 'Download the PDF'), written('a.pdf'));
});

test('a choice that will not do is named, and holds the PDF back until it is put right', async () => {
  const page = await visit('#teach');
  await openPrint(page);
  for (const [label, wrong, right, message] of [
    ['Days', '99', '1', 'Days: give a whole number from 1 to 31'],
    ['Title', '李', '', 'The title cannot be printed'],
    ['Your own sums (optional)', '+3', '', 'with a plus and a minus'],
    ['Address for QR codes (optional)', 'no address', '', 'must look like'],
  ]) {
    await fillIn(page, { [label]: wrong });
    await said(page, 'alert', message);
    expect(await button(page, 'Download the PDF').isDisabled()).toBe(true);
    await fillIn(page, { [label]: right });
    await expect.poll(() => button(page, 'Download the PDF').isEnabled()).toBe(true);
  }
});

test('a lost sheet and the key are as they were printed, after a reload and with another class list', async () => {
  const page = await visit('#teach');
  await useList(page, 'Bea Cole\nCal Dunn');
  await showTab(page, 'Print');
  const first = texts(await save(page, 'Download the PDF'));
  await pasteList(page, 'Abe Ames\nCal Dunn\nBea Cole');
  await button(page, 'Use this list').click();
  await page.reload();
  await showTab(page, 'Print');
  await said(page, 'status', 'as it was printed');
  expect(texts(await save(page, 'Download the answer key'))).toEqual(first.slice(2));

  await page.getByLabel('Pack', { exact: true }).selectOption({ index: 0 });
  const second = texts(await save(page, 'Download the PDF'));
  expect(second.join()).toContain('Abe Ames');
  expect(codesOn(second).filter((code) => codesOn(first).includes(code))).toEqual([]);

  await page.getByLabel('Pack', { exact: true }).selectOption({ index: 2 });
  await fillIn(page, { 'Print for': 'Cal Dunn' });
  expect(texts(await save(page, 'Download the PDF'))[0]).toBe(first[1]);
  expect(
    await page.evaluate(() =>
      Object.entries(localStorage)
        .filter(([key]) => key.includes('printed'))
        .join(),
    ),
  ).toMatch(/^(?!.*Dunn).*seats/);
});

test('on a laptop, the pack and its button are in view, and rare settings are folded', async () => {
  const page = await visit('#teach', { viewport: { width: 1366, height: 650 } });
  await useList(page, 'Ana\nBen');
  await showTab(page, 'Print');
  await preview(page).waitFor();
  for (const part of [button(page, 'Download the PDF'), preview(page)]) {
    const { y, height } = await part.boundingBox();
    expect(y + height + (await page.evaluate(() => scrollY))).toBeLessThan(650);
  }
  expect(await page.getByLabel('Seed').isVisible()).toBe(false);
});

test('number-maze.html makes a PDF from a file, offline', async () => {
  const file = new URL('../../dist/site/number-maze.html', import.meta.url).href;
  const page = await visit('#teach', { site: file, offline: true });
  await useList(page, 'Ελένη');
  await showTab(page, 'Print');
  expect(pdfPages((await save(page, 'Download the PDF')).bytes)[0].text).toContain('Name Ελένη');
});

test('a long pack shows its progress, and can be stopped', async () => {
  const page = await visit('#teach');
  let downloads = 0;
  page.on('download', () => downloads++);
  await showTab(page, 'Print');
  await fillIn(page, { 'Sheets a day': '1000', Days: '10' });
  await button(page, 'Download the PDF').click();
  const bar = page.getByRole('progressbar');
  await expect.poll(() => bar.evaluate(({ value }) => value)).toBeGreaterThan(1);
  await button(page, 'Cancel').click();
  await bar.waitFor({ state: 'detached' });
  expect(downloads).toBe(0);
});

test("it follows the page's language, on the sheets too, and namesakes have their numbers", async () => {
  const page = await visit('#teach');
  await useList(page, 'Sam Lee\nSam Lee');
  await page.evaluate(() => (location.hash = '#teach&lang=de'));
  await showTab(page, 'Print');
  const [sheet] = pdfPages((await save(page, 'PDF herunterladen')).bytes);
  expect(sheet.text).toMatch(/Sam Lee \(1\).*Regeln.*ZIEL/);
});

test.each([
  ['en', SIZES.desktop, 'light'],
  ['es', SIZES.tablet, 'dark'],
  ['fr', SIZES.phone, 'light'],
  ['de', { viewport: { width: 320, height: 640 } }, 'dark'],
])(
  'in %s, with its settings open, the tab fits the screen and axe-core finds nothing',
  async (lang, size, colorScheme) => {
    const page = await visit(`#teach&lang=${lang}`, { ...size, colorScheme });
    await useList(page, LIST);
    await openPrint(page);
    await page.locator('.print-pages img').first().waitFor();
    expect(await accessFaults(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.viewport.width);
  },
);
