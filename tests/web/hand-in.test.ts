/** From a tablet's hand-in to what the teacher reads, and the same for backups. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'uqr';
import { expect, onTestFinished, test } from 'vitest';
import { encodeClassFile } from '../../shared/classroom/class-file.ts';
import { packClass } from '../../shared/classroom/class-link.ts';
import { parcelsIn } from '../../shared/classroom/hand-in-links.ts';
import { FRAME_CHARACTERS, piecesOf } from '../../shared/classroom/hand-in-pieces.ts';
import { packHandIn, unpackHandIn } from '../../shared/classroom/hand-in.ts';
import { setForAll } from '../../shared/classroom/set-work.ts';
import { encodeJournal } from '../../shared/journal/backup-format.ts';
import { NAMES, classOf, edited } from '../support/classroom.ts';
import { numberMaze, scratchFolder } from '../support/cli.ts';
import { child, fixture, journalOf } from '../support/journals.ts';
import { MODEL_CHILDREN } from '../support/model-children.ts';
import { pdfPages } from '../support/pdf.ts';
import { entriesFor, handedIn, taskIdOf } from '../support/results.ts';
import { SITE, accessFaults, downloaded, visit } from './browser.ts';
import { launchChromium } from './chromium.ts';
import { filmTablets, photograph, pictureOfPng, pictureOfQr, textIn } from './photograph.ts';
import { button, choose, routeShown, walk } from './player.ts';
import { TODAY, classOn, drop, fillIn, showTab } from './teacher.ts';

const KLASS = edited(classOf(['Zoë Marsh', 'Sam Baker', 'Sam Okafor', 'Ana Lopez']), (klass) =>
  setForAll(klass, 'add-1'),
);
const [ZOE, SAM, , ANA] = KLASS.pupils.map(({ id }) => id);
const START = `${SITE}#results=`;

const games = (seed, count, more = {}) =>
  entriesFor(seed, count, { lastDay: TODAY, task: taskIdOf(KLASS), ...more });
const linkOf = (number, entries, classId = KLASS.id) => START + packHandIn(classId, { number, entries });
const said = (page, role, text) => page.getByRole(role).filter({ hasText: text }).waitFor();
const results = (page) => page.getByRole('table', { name: 'Results' });
const expectRow = (page, name, text) =>
  expect.poll(() => results(page).getByRole('row', { name }).innerText()).toMatch(text);
const pasteBox = (page) => page.getByRole('textbox', { name: 'Paste hand-in links' });
const save = (page, label) => downloaded(page, () => button(page, label).click());

async function openResults(page, file) {
  await page.getByRole('tablist').waitFor();
  await drop(page.getByRole('heading', { level: 1 }), { 'owls.class.json': file });
  await page.locator('.teach-children').waitFor();
  await showTab(page, 'Results');
  await page.locator('.report-rows').waitFor();
  return page;
}

async function teacher({ klass = KLASS, folders = [], hash = '#teach', ...options } = {}) {
  return openResults(await visit(hash, options), encodeClassFile({ klass, folders }));
}

test('a tablet hands in by count, whatever its clock did, and everything on request', async () => {
  const tablet = await visit(`#class=${packClass(KLASS)}`);
  await tablet.clock.setFixedTime(Date.now() + 400 * 86_400_000);
  await choose(tablet, 'Zoë');
  await walk(tablet, await routeShown(tablet));
  await button(tablet, 'Next maze').waitFor();
  await tablet.clock.setFixedTime(Date.now());
  const id = `${KLASS.id}-${ZOE}`;
  const old = await games(1, 31, { child: id, task: undefined, lastDay: TODAY - 90 });
  await tablet.evaluate(() => (location.hash = '#progress'));
  const buffer = Buffer.from(encodeJournal(journalOf([child(id, 'Zoë')], old)));
  await tablet
    .locator('input[type=file]')
    .setInputFiles({ name: 'old.json', mimeType: 'application/json', buffer });
  await button(tablet, 'Undo').waitFor();
  await tablet.evaluate(() => (location.hash = '#me'));
  const link = () => tablet.getByRole('link', { name: 'Hand in' }).getAttribute('href');

  const page = await teacher();
  await page.goto(await link());
  await said(page, 'status', 'Zoë Marsh: 31 new games.');
  await expectRow(page, 'Zoë', /1 of 3, 100% right\s+1 maze, 100% right\s+30 mazes/);
  await choose(tablet, 'Hand in everything');
  await tablet.getByText('now hold every game').waitFor();
  await pasteBox(page).fill(await link());
  await said(page, 'status', 'Zoë Marsh: 1 new game.');
  expect(await accessFaults(tablet)).toEqual([]);

  // A dark-mode extension recolours whatever styles can reach.
  await tablet.evaluate(() => {
    for (const element of document.querySelectorAll('*'))
      for (const part of ['background', 'fill', 'color'])
        element.style.setProperty(part, '#222', 'important');
  });
  const picture = pictureOfPng(await tablet.getByRole('img', { name: 'QR code to hand in' }).screenshot());
  const [piece] = parcelsIn(textIn(photograph(picture)));
  await pasteBox(page).fill(START + piece);
  await said(page, 'status', /That is \d+% of a hand-in/);
  expect(unpackHandIn(parcelsIn(await link())[0]).folders[0].entries).toHaveLength(32);
});

test('the camera ticks tablet after tablet, of either version and also inverted, with a sound and no click between', async () => {
  const { file, frames } = JSON.parse(fixture('hand-ins-v1.json'));
  const parcel = packHandIn('owls2027', { number: 3, entries: await games(1, 6, { task: 'owls2027-1' }) });
  const [inverted, released] = [piecesOf([parcel], FRAME_CHARACTERS - START.length), frames].map((pieces) =>
    pieces.map((piece) => {
      const { data, version } = encode(START + piece, { border: 4, invert: pieces !== frames });
      expect(version).toBeLessThanOrEqual(15);
      return pictureOfQr(data);
    }),
  );
  expect(inverted.length).toBeGreaterThan(1);
  const browser = await launchChromium(
    filmTablets(join(scratchFolder(), 'tablets.y4m'), [inverted, released]),
  );
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ locale: 'en-GB', serviceWorkers: 'block' });
  page.setDefaultTimeout(90_000);
  await page.addInitScript(() => {
    const play = Reflect.get(OscillatorNode.prototype, 'start');
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      play.call(this, when);
    };
  });
  await page.goto(`${SITE}#teach`);
  await openResults(page, file);
  await choose(page, 'Use the camera');
  await page.getByText('Handed in just now: 3 of 3').waitFor();
  // Two notes as it starts, and two for each tablet.
  expect(await page.evaluate('notes')).toBe(6);
  const stream = await page.locator('video').evaluateHandle((video) => video.srcObject);
  await choose(page, 'Stop the camera');
  await expect.poll(() => stream.evaluate(({ active }) => active)).toBe(false);
  await expectRow(page, 'Cleo', /7×9, \+4\s+Done, 100% right\s+6 mazes.*From backups: 4 mazes/s);
});

test('of three cameras the teacher chooses one, which is remembered; with none, the page says what to do', async () => {
  const browser = await launchChromium(['--use-fake-device-for-media-stream=device-count=3']);
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ locale: 'en-GB', serviceWorkers: 'block', permissions: ['camera'] });
  const inUse = () => page.locator('video').evaluate(({ srcObject }) => srcObject?.getVideoTracks()[0].label);
  await page.goto(`${SITE}#teach`);
  await showTab(page, 'Results');
  await choose(page, 'Use the camera');
  await page.getByRole('combobox', { name: 'Camera' }).selectOption({ index: 2 });
  await expect.poll(inUse).toBe('fake_device_2');
  await choose(page, 'Stop the camera', 'Use the camera');
  await expect.poll(inUse).toBe('fake_device_2');

  const without = await teacher();
  await choose(without, 'Use the camera');
  await said(without, 'alert', 'paste it here');
});

test('a pile says how many links it could not read, and strangers wait until the teacher says', async () => {
  const page = await teacher();
  const good = `https://safelinks.example.com/?url=${encodeURIComponent(linkOf(ZOE, await games(1, 2)))}&data=1`;
  const [cut, foreign] = [
    linkOf(SAM, await games(2, 2)).slice(0, -9),
    linkOf(SAM, await games(2, 1), 'wrens026'),
  ];
  const unknown = [linkOf(77, await games(3, 1)), linkOf(ANA, await games(4, 3, { task: `${KLASS.id}-77` }))];
  await pasteBox(page).fill(
    `Hi! ${good}.\n${cut} and ${foreign} https://short.example.com/a\n\n${unknown.join('\n')}`,
  );
  await said(
    page,
    'alert',
    /^3 of 6 links could not be read.*Link 2: .*cut short.*Link 3: .*another class.*Link 4: /s,
  );
  await said(page, 'status', 'kept aside');
  await expectRow(page, 'Zoë', '2 of 3');
  await page.reload();
  await page.getByText('Not yet: Ana Lopez, Sam Baker, Sam Okafor.').waitFor();
  expect(await accessFaults(page)).toEqual([]);

  for (const [question, label] of [
    [/does not know the child who played 1 game/, 'Sam Okafor'],
    [/does not know the task for which Ana Lopez played 3 games/, 'The present task: Add 1'],
  ]) {
    await page.getByRole('combobox', { name: question }).selectOption({ label });
    await page.getByRole('button', { name: 'Add to the class’s results', disabled: false }).click();
  }
  await expectRow(page, 'Sam Okafor', '1 of 3');
  await expectRow(page, 'Ana', 'Done');
  expect(await page.getByRole('region', { name: 'Kept aside' }).count()).toBe(0);
  await page.goto(`${START}${'2'.repeat(1_000_001)}`);
  await said(page, 'alert', '1 MB');
});

test("35 children's results fit a laptop with trouble first, download, and become the next task", async () => {
  const klass = classOf(NAMES);
  const task = taskIdOf(klass);
  const kinds = await Promise.all(
    ['tracer', 'guesser', 'givesUp'].map((kind) => MODEL_CHILDREN[kind](1, task)),
  );
  const lists = [
    await games(3, 5, { task, weak: ['7x8', '6x7', '7x9'] }),
    ...kinds.map(({ entries }) => entries),
  ];
  const page = await teacher({
    klass,
    folders: handedIn(klass, ...lists),
    viewport: { width: 1366, height: 650 },
  });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(650);
  const names = await results(page).getByRole('rowheader').allTextContents();
  expect(names.slice(0, 2).sort((a, b) => a.localeCompare(b))).toEqual(['Amelia Hart', 'Mohammed Rahman']);
  await expectRow(page, 'Amelia', /(\d×\d,?\s+){3}Done/);
  await expectRow(page, 'Oliver', 'Helped');
  await expectRow(page, 'Zoë', 'Guessing');
  await expectRow(page, 'Mohammed', 'Tried 5 times');
  await page.locator('.report summary').click();
  const tricky = page.getByRole('img', { name: /^7 × 8 = 56: Tricky/ });
  await tricky.waitFor();
  await fillIn(page, { 'Facts and weeks of': 'Zoë Marsh' });
  await tricky.waitFor({ state: 'detached' });

  const [{ text }] = pdfPages((await save(page, 'Download the results (PDF)')).bytes);
  expect(text).toMatch(/Owls.*7×8 – tricky for Amelia Hart.*Oliver Quinn.*Helped/s);
  const lines = (await save(page, 'Download the results (CSV)')).bytes.toString().trim().split('\n');
  expect([lines.length, lines.find((line) => line.startsWith('Amelia'))]).toEqual([
    36,
    expect.stringMatching(/^Amelia Hart,1,,\d{4}-\d\d-\d\d,Easy,3,3,/),
  ]);
  await choose(page, 'Set these as the next task');
  expect((await classOn(page)).seats[0].parts).toMatchObject([
    { work: expect.stringMatching(/^facts-.*7x8/) },
  ]);
});

test.each([
  ['en-GB', 'en', /Week of 4 Oct/],
  ['en-US', 'en', /Week of Oct 4/],
  ['de-DE', 'de', /Woche ab 4\. Okt/],
])(
  "in %s, dates are the country's, and all of the report fits the smallest phone",
  async (locale, lang, date) => {
    const folders = handedIn(
      KLASS,
      await games(1, 4, { weak: ['7x8'], lastDay: Date.UTC(2021, 9, 6) / 86_400_000 }),
    );
    const page = await teacher({
      folders,
      locale,
      hash: `#teach&lang=${lang}`,
      viewport: { width: 320, height: 568 },
    });
    await page.locator('.report summary').click();
    expect(await accessFaults(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await page.getByText(date).waitFor();
  },
);

test('results that a browser stored in version 1 open, and take new games', async () => {
  const { onComputer } = JSON.parse(fixture('class-storage-v1.json'));
  const storageState = { cookies: [], origins: [{ ...onComputer, origin: new URL(SITE).origin }] };
  const page = await visit('#teach', { storageState });
  await showTab(page, 'Results');
  await expectRow(page, 'Zoë', /×7.*2 of 3.*From backups: 2 mazes/s);
  await pasteBox(page).fill(linkOf(1, await games(1, 1, { task: 'owls2027-1' })));
  await expectRow(page, 'Zoë', /×7.*Done.*From backups: 2 mazes/s);
  expect(await results(page).getByRole('rowheader').count()).toBe(3);
});

test('backups give the same report and files as progress, and go to the child whom the teacher names', async () => {
  const page = await teacher();
  const files = { 'page.json': fixture('backup-v2.json'), 'two.json': fixture('backups/ann-and-ben.json') };
  await showTab(page, 'Class');
  await drop(page.getByRole('heading', { level: 1 }), {
    ...files,
    'cut.json': files['two.json'].slice(0, 99),
  });
  await said(page, 'alert', 'cut.json is damaged');
  await said(page, 'status', '5 players');
  expect(await page.getByRole('table', { name: 'Progress' }).getByRole('row').nth(1).innerText()).toMatch(
    /^Inès\s+7×8/,
  );

  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const written = (name) => {
    numberMaze(['progress', ...Object.keys(files), '--out', name], { cwd });
    return readFileSync(join(cwd, name));
  };
  expect((await save(page, 'Download a spreadsheet')).bytes).toEqual(written('a.csv'));
  const textOf = (pdf) => pdfPages(pdf).map(({ text }) => text);
  expect(textOf((await save(page, 'Download the map')).bytes)).toEqual(textOf(written('a.pdf')));
  expect(textOf((await save(page, 'tricky sums')).bytes).join()).toContain('Inès');

  await fillIn(page, { 'Inès is': 'Sam Baker' });
  await page.getByRole('button', { name: 'Add to the class’s results', disabled: false }).click();
  await expectRow(page, 'Sam Baker', /7×8.*3 mazes/s);
  await choose(page, 'Undo');
  await page.getByText('does not know the child who played 3 games').waitFor();
  await expectRow(page, 'Sam Baker', /Not yet\s*$/);
  await choose(page, 'Nobody: erase them', 'Yes, erase');
  await page.getByText('Nothing has been handed in yet').waitFor();
  await choose(page, 'Clear');
  await page.getByRole('table', { name: 'Progress' }).waitFor({ state: 'detached' });
});
