/** A class's loop: the teacher's computer and each tablet are browsers of their own. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'uqr';
import { expect, onTestFinished, test } from 'vitest';
import { FRAME_CHARACTERS, framesOf, parcelsIn, unpackFrame } from '../../shared/classroom/hand-in.ts';
import { NAMES, gamesOf } from '../support/classroom.ts';
import { scratchFolder } from '../support/cli.ts';
import { pdfPages } from '../support/pdf.ts';
import { SITE, accessFaults, downloaded, visit } from './browser.ts';
import { SIZES, launchChromium } from './chromium.ts';
import { filmTablets, photograph, pictureOfPng, pictureOfQr, textIn } from './photograph.ts';
import { button, choose, routeShown, walk } from './player.ts';
import { TODAY, classLink, classOn, drop, fillIn, handInFor } from './teacher.ts';

const LIST = 'Name,Group\nZoë Marsh,Red\nSam Baker,Red\nSam Okafor,Blue\n<b>Ana Lopez,Blue';
const PASTE = 'Paste hand-in links from home, as many as you like';
const SMALLEST = { viewport: { width: 320, height: 568 }, hasTouch: true };

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
const games = (seed, count, options = {}) => gamesOf(seed, count, { lastDay: TODAY, aDay: 99, ...options });
const said = (page, role, text) => page.getByRole(role).filter({ hasText: text }).waitFor();
const results = (page) => page.getByRole('table', { name: 'Results' });
const expectRow = (page, name, text) =>
  expect.poll(() => results(page).getByRole('row', { name }).innerText()).toMatch(text);
const handIn = (page) => page.getByRole('link', { name: 'Hand in' }).getAttribute('href');
const hashOf = (link) => new URL(link).hash;
const stored = async (page) => JSON.stringify(await page.context().storageState({ indexedDB: true }));

async function teacher(fields = {}, options = {}) {
  const page = await visit('#teach', options);
  await fillIn(page, { 'Class list': LIST, ...fields });
  return page;
}

async function playAs(tablet, name) {
  await tablet.getByRole('button', { name, exact: true }).click();
  await walk(tablet, await routeShown(tablet));
  return handIn(tablet);
}

/** The different texts of a QR code on the screen, until one comes again. */
async function framesOn(page) {
  const code = page.getByRole('img', { name: 'QR code to hand in' });
  const texts = [];
  for (let text; !texts.includes(text); text = textIn(photograph(pictureOfPng(await code.screenshot()))))
    if (text) texts.push(text);
  return texts;
}

test('a task goes out, is played on two tablets, and comes back, with each game counted once', async () => {
  const page = await teacher({
    'Level or topic': 'Starter',
    'Group Blue': 'Add 1',
    'Mazes for each child': '2',
  });
  const link = await page.getByRole('link', { name: 'Class link' }).getAttribute('href');
  const [first, second] = [await visit(hashOf(link), SIZES.tablet), await visit(hashOf(link), SMALLEST)];
  const names = first.getByRole('group', { name: 'Tap your name' }).getByRole('button');
  await expect.poll(() => names.allTextContents()).toEqual(['<b>Ana', 'Sam B.', 'Sam O.', 'Zoë']);
  expect(await accessFaults(second)).toEqual([]);

  const monday = await playAs(first, 'Sam O.');
  await first.getByText('Mazes done: 1 of 2').waitFor();
  const tuesday = await playAs(second, 'Sam O.');
  expect(await accessFaults(second)).toEqual([]);
  await page.goto(monday);
  await said(page, 'status', 'Sam Okafor: 1 new game.');
  await expectRow(page, 'Sam Okafor', '1 of 2');
  await expectRow(page, 'Sam Baker', 'Not yet');

  // A link from a message opens in a tab of its own.
  const tab = await page.context().newPage();
  await tab.goto(tuesday);
  await expectRow(page, 'Sam Okafor', /Done\s+2 mazes/);
  await tab.goto(monday);
  await said(tab, 'status', 'Sam Okafor: nothing new.');
  await tab.reload();
  await expectRow(tab, 'Sam Okafor', /Done\s+2 mazes/);
  expect(await tab.getByRole('textbox', { name: 'Class list' }).inputValue()).toBe(LIST);
  expect(await tab.locator('main b').count()).toBe(0);
});

test('a shared tablet shows no level, knows the class next time, and hands in for all in one code', async () => {
  const page = await teacher({ 'Level or topic': 'Starter', 'Group Blue': 'Add 1' });
  const tablet = await visit(hashOf(await classLink(page)), SIZES.tablet);
  const expectNoLevel = async () =>
    expect(await tablet.getByRole('main').ariaSnapshot()).not.toMatch(/Starter|Add 1|Red|Blue|Marsh/);
  await choose(tablet, 'Zoë');
  const route = await routeShown(tablet);
  await expectNoLevel();
  await walk(tablet, route);
  await handIn(tablet);
  await expectNoLevel();

  const later = await tablet.context().newPage();
  await later.goto(SITE);
  const own = await playAs(later, 'Sam O.');
  const numbersIn = (links) =>
    parcelsIn(links).flatMap((parcel) => unpackFrame(parcel).works.map(({ number }) => number));
  expect(numbersIn(own)).toEqual([3]);
  expect(numbersIn((await framesOn(later)).join(' '))).toEqual([3, 1]);
  await tablet.bringToFront();
  await choose(tablet, 'Home');
  await tablet.getByRole('button', { name: /^Me\b/ }).click();
  expect(numbersIn(await handIn(tablet))).toEqual([1]);
  await expectNoLevel();

  await choose(tablet, 'Someone else’s turn');
  await tablet.getByText('For grown-ups').click();
  await choose(tablet, 'Erase this class', 'Yes, erase');
  await expect.poll(() => stored(tablet)).not.toMatch(/Zoë|Sam/);
});

test('a new link gives a known child the new task, also over an unfinished maze', async () => {
  const page = await teacher({ 'Level or topic': 'Starter' });
  const tablet = await visit(hashOf(await classLink(page)));
  await choose(tablet, 'Zoë');
  await walk(tablet, (await routeShown(tablet)).slice(0, 3));
  await fillIn(page, { 'Level or topic': 'A few facts…', Facts: '8 x 7, 6*7' });
  await page.getByLabel('Numbers in place of names').check();
  await tablet.goto(await classLink(page));
  await tablet.getByRole('button', { name: '1', exact: true }).click();
  await expect.poll(() => tablet.locator('.factors').innerText()).toContain('×7');
  expect(await stored(tablet)).not.toContain('Zoë');
});

test('a Level column sets tasks, which the teacher can change without editing the list', async () => {
  const page = await teacher({ 'Class list': 'Name,Level\nAna,hard\nBen,times 7\nCleo,' });
  const works = async () => (await classOn(page)).seats.map(({ work }) => work);
  expect(await works()).toEqual(['hard', 'times-7', 'easy']);
  await fillIn(page, { 'Listed as Hard': 'Tens' });
  expect(await works()).toEqual(['tens', 'times-7', 'easy']);
});

test('for 35 children, one click fills the whiteboard with a code that a blurred, tilted picture holds', async () => {
  const list = `Name,Group\n${NAMES.map((name, place) => `${name},${'ABC'[place % 3]}`).join('\n')}`;
  const page = await teacher(
    {
      'Class list': list,
      'Group A': 'Times tables 2, 5 and 10',
      'Group B': 'Sums within 20',
      'Web address of the game': 'https://primary-school.example.org/number-maze/',
    },
    // The class's id, and so the picture, is then always the same.
    {
      viewport: { width: 1024, height: 768 },
      before: 'crypto.getRandomValues = (values) => values.map((_, at) => 7 * at + 3)',
    },
  );
  await choose(page, 'Show on the whiteboard');
  const board = page.getByRole('dialog');
  expect((await board.getByRole('img').boundingBox()).height).toBeGreaterThan(0.85 * 768);
  expect(await board.innerText()).toMatch(/^Scan, then tap your name\s+Close$/);
  const screen = pictureOfPng(await page.screenshot());
  for (const [roll, yaw] of [
    [10, 20],
    [-15, -20],
  ])
    expect(textIn(photograph(screen, { roll, yaw, blur: 1.5 }))).toBe(await classLink(page));
});

test('the camera ticks tablet after tablet, with a sound and no click between', async () => {
  const maker = await teacher();
  const { id } = await classOn(maker);
  const start = `${SITE}#results=`;
  const tablets = [
    [{ number: 1, games: games(1, 15) }],
    [2, 4].map((number) => ({ number, games: games(number, 3) })),
  ].map((works) =>
    Array.from(framesOf(id, works, FRAME_CHARACTERS - start.length), (parcel) => {
      const { data, version } = encode(start + parcel, { border: 4 });
      expect(version).toBeLessThanOrEqual(15);
      return pictureOfQr(data);
    }),
  );
  expect(tablets[0].length).toBeGreaterThan(1);
  const browser = await launchChromium(filmTablets(join(scratchFolder(), 'tablets.y4m'), tablets));
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ locale: 'en-GB', storageState: await maker.context().storageState() });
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
  await choose(page, 'Use the camera');
  await page.getByText('Handed in just now: 3 of 4').waitFor();
  const ticks = await page.getByRole('list', { name: 'Handed in' }).getByRole('listitem').allTextContents();
  expect(ticks).toEqual(['✓ <b>Ana Lopez', '✓ Sam Baker', 'Sam Okafor', '✓ Zoë Marsh']);
  // Two notes as it starts, and two or more for each tablet.
  expect(await page.evaluate('notes')).toBeGreaterThanOrEqual(6);
  const stream = await page.locator('video').evaluateHandle((video) => video.srcObject);
  await choose(page, 'Stop the camera');
  await expect.poll(() => stream.evaluate(({ active }) => active)).toBe(false);
  await expectRow(page, 'Zoë', /Done\s+15 mazes/);
});

test('without a camera, without an address, or with too many children, it says what to do', async () => {
  const file = new URL('../../dist/site/number-maze.html', import.meta.url).href;
  const page = await teacher({}, { site: file });
  await page.getByText('tablets have no address to open').waitFor();
  expect(await page.getByRole('link', { name: 'Class link' }).count()).toBe(0);
  await fillIn(page, { 'Web address of the game': 'example.org/maze/' });
  expect(await classLink(page)).toMatch(/^https:\/\/example.org\/maze\/#class=/);
  await choose(page, 'Use the camera');
  await said(page, 'alert', 'paste it here');
  await fillIn(page, {
    'Class list': Array.from({ length: 61 }, (_, place) => NAMES[place % 35]).join('\n'),
  });
  await said(page, 'alert', 'takes 60 children at most');
  expect(await page.getByRole('link', { name: 'Class link' }).count()).toBe(0);
});

test('of many pasted links, the good count, and each of the others is named and changes nothing', async () => {
  const page = await teacher();
  const [good, cut, stranger] = (
    await handInFor(page, { 1: games(1, 2), 2: games(2, 2), 9: games(3, 1) })
  ).split('\n');
  const foreign = `${SITE}#results=${JSON.parse(fixture('class-links-v1.json')).handIn}`;
  await fillIn(page, { [PASTE]: `Hello! ${good}.\n${cut.slice(0, -9)} and ${foreign}\n\n${stranger}` });
  await said(page, 'alert', /Link 2: .*cut short.*Link 3: .*another class.*Link 4: .*no child number 9/s);
  await expectRow(page, 'Zoë', '2 of 3');
  const before = await stored(page);
  for (const [link, text] of [
    [cut.slice(0, -9), 'cut short or damaged'],
    [foreign, 'another class'],
    [`${SITE}#results=${'1'.repeat(100_001)}`, '100 KB'],
  ]) {
    await page.goto(link);
    await said(page, 'alert', text);
  }
  expect(await stored(page)).toBe(before);
  const tablet = await visit(hashOf(await classLink(page)).slice(0, -9));
  await said(tablet, 'alert', 'cut short or damaged');
});

test('trouble comes first and in view, downloads, and becomes the next task', async () => {
  const page = await teacher({}, SMALLEST);
  const lastWeek = games(5, 4, { lastDay: TODAY - 7 });
  const weak = ['7x8', '6x7', '7x9'];
  await fillIn(page, {
    [PASTE]: await handInFor(page, { 1: [...lastWeek, ...games(1, 3)], 3: games(3, 12, { weak }) }),
  });
  await expectRow(page, 'Zoë', /3 mazes, \d+% right\s+4 mazes/);
  const trouble = results(page).getByRole('row').nth(1).getByRole('cell').first();
  expect((await trouble.innerText()).split(', ').toSorted()).toEqual(['6×7', '7×8', '7×9']);
  const { x, width } = await trouble.boundingBox();
  expect([x >= 0, x + width <= 320]).toEqual([true, true]);
  await page.getByText('Not yet: <b>Ana Lopez, Sam Baker.').waitFor();
  const tricky = page.getByRole('img', { name: /^7 × 8 = 56: Tricky/ });
  await tricky.waitFor();
  await fillIn(page, { 'Facts and weeks of': 'Zoë Marsh' });
  await tricky.waitFor({ state: 'detached' });

  const save = (label) => downloaded(page, () => button(page, label).click());
  const [{ text }] = pdfPages((await save('Download the results (PDF)')).bytes);
  expect(text).toMatch(
    new RegExp(`${new Date().getFullYear()}.*7×8 – tricky for Sam Okafor.*Zoë Marsh Done`, 's'),
  );
  const lines = (await save('Download the results (CSV)')).bytes.toString().trim().split('\n');
  expect(lines).toHaveLength(5);
  expect(lines[1]).toMatch(/^Sam Okafor,3,Blue,\d{4}-\d\d-\d\d,".*7×8.*",Easy,3,12,/);

  await choose(page, 'Set these as the next task');
  expect((await classOn(page)).seats.map(({ work }) => work)).toEqual(Array(4).fill('facts-6x7-7x8-7x9'));
  await expectRow(page, 'Zoë', 'Not yet');
});

test('edits in mid-year keep each child their results, and give nobody another child’s', async () => {
  const page = await teacher({ 'Class list': 'Ana\nRobert\nBen' });
  await page.goto(await handInFor(page, { 1: games(1, 1) }));
  await fillIn(page, { [PASTE]: await handInFor(page, { 2: games(2, 2), 3: games(3, 4) }) });
  await expectRow(page, 'Ben', '4 mazes');
  await page.getByRole('textbox', { name: 'Class list' }).focus();
  for (const key of ['Control+End', 'Backspace', 'Backspace', 'o', 'b']) await page.keyboard.press(key);
  await expectRow(page, 'Bob', /^Bob\s+Not yet\s*$/);
  await fillIn(page, { 'Class list': 'Ben\nBob\nAnna' });
  await expectRow(page, 'Ben', '4 mazes');
  await expectRow(page, 'Anna', '1 maze');
  await page.getByText('No longer on the list: 1').click();
  await fillIn(page, { 'Robert is now': 'Bob' });
  await choose(page, 'Move their results');
  await expectRow(page, 'Bob', '2 mazes');
  await choose(page, 'No, Anna is a new child');
  await expectRow(page, 'Anna', /^Anna\s+Not yet\s*$/);
  const { seats } = await classOn(page);
  expect(seats.map(({ number, name }) => `${number} ${name}`)).toEqual(['3 Ben', '4 Bob', '5 Anna']);
});

test('classes are kept apart, saved, wiped and restored, with a backup that was given to a child', async () => {
  const page = await teacher({ 'Name of the class': 'Owls', Title: 'Week 3' });
  const link = await handInFor(page, { 1: games(1, 2) });
  await choose(page, 'Add another class');
  await fillIn(page, { 'Class list': 'Ivo' });
  await fillIn(page, { [PASTE]: link });
  await said(page, 'alert', 'another class, Owls');
  await page.goto(link);
  await expectRow(page, 'Zoë', '2 mazes');
  expect(await page.getByLabel('Title').inputValue()).toBe('Week 3');

  await drop(button(page, 'Open backups'), { 'handheld.json': fixture('backup-v1.json') });
  await page.getByLabel(/ is$/).first().selectOption({ label: 'Sam Baker' });
  await choose(page, 'Add to the class’s results');
  await expectRow(page, 'Sam Baker', 'From backups');
  const table = await results(page).innerText();

  const { name, bytes } = await downloaded(page, () => choose(page, 'Save the class as a file'));
  await choose(page, 'Wipe this class', 'Yes, erase');
  await expectRow(page, 'Ivo', 'Not yet');
  expect(await stored(page)).not.toMatch(/Zoë|Owls|7x8/);
  await drop(page.getByRole('heading', { level: 1 }), { [name]: bytes.subarray(0, -40) });
  await said(page, 'alert', 'damaged or cut short');
  await drop(page.getByRole('heading', { level: 1 }), { [name]: bytes });
  await expect.poll(() => results(page).innerText()).toBe(table);
});

test('the first version of what browsers store still opens', async () => {
  const { onComputer, onTablet } = JSON.parse(fixture('class-storage-v1.json'));
  const stateOf = (origin) => ({ cookies: [], origins: [{ ...origin, origin: new URL(SITE).origin }] });
  const page = await visit('#teach', { storageState: stateOf(onComputer) });
  await expectRow(page, 'Zoë Marsh', '2 of 3');
  const tablet = await visit('', { storageState: stateOf(onTablet) });
  const names = tablet.getByRole('group', { name: 'Tap your name' }).getByRole('button');
  await expect.poll(() => names.allTextContents()).toEqual(['Sam B.', 'Sam O.', 'Zoë']);
});

test('after one visit, the page and its PDFs work offline', async () => {
  const page = await teacher({}, { serviceWorkers: 'allow' });
  await fillIn(page, { [PASTE]: await handInFor(page, { 1: games(1, 2) }) });
  const cached = () =>
    page.evaluate(async () => {
      const counts = (await caches.keys()).map(
        async (name) => (await (await caches.open(name)).keys()).length,
      );
      return `${!!navigator.serviceWorker.controller} ${(await Promise.all(counts)).join()}`;
    });
  await expect.poll(cached).toMatch(/^true \d+,\d+/);
  for (let before; before !== (before = await cached());) await page.waitForTimeout(2000);
  await page.context().setOffline(true);
  await page.reload();
  for (const label of ['Download the PDF', 'Download the results (PDF)']) {
    const { bytes } = await downloaded(page, () => button(page, label).click());
    expect(pdfPages(bytes)[0].text).toContain('Zoë Marsh');
  }
});
