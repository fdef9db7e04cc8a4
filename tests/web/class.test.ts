/** A class's loop: the teacher's computer and each tablet are browsers of their own. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parcelsIn } from '../../shared/classroom/hand-in-links.ts';
import { unpackHandIn } from '../../shared/classroom/hand-in.ts';
import { NAMES, gamesOf } from '../support/classroom.ts';
import { pdfPages } from '../support/pdf.ts';
import { SITE, accessFaults, downloaded, visit } from './browser.ts';
import { SIZES } from './chromium.ts';
import { photograph, pictureOfPng, textIn } from './photograph.ts';
import { button, choose, heading, routeShown, sample, screenOf, walk } from './player.ts';
import {
  TODAY,
  classLink,
  classOn,
  drop,
  fillIn,
  handInFor,
  pasteList,
  showTab,
  useList,
} from './teacher.ts';

const LIST = 'Name,Group\nZoë Marsh,Red\nSam Baker,Red\nSam Okafor,Blue\nAna Lopez,Blue';
const SMALLEST = { viewport: { width: 320, height: 568 }, hasTouch: true };
const LAPTOP = { viewport: { width: 1366, height: 650 } };

const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8'));
const games = (seed, count) => gamesOf(seed, count, { lastDay: TODAY, aDay: 99 });
const said = (page, role, text) => page.getByRole(role).filter({ hasText: text }).waitFor();
const results = (page) => page.getByRole('table', { name: 'Results' });
const handIn = (page) => page.getByRole('link', { name: 'Hand in', exact: true }).getAttribute('href');
const hashOf = (link) => new URL(link).hash;
const stored = async (page) => JSON.stringify(await page.context().storageState({ indexedDB: true }));
const names = (tablet) =>
  tablet
    .getByRole('group', { name: /^Tap your/ })
    .getByRole('button')
    .allTextContents();
const tap = (tablet, name) => choose(tablet, new RegExp(`^${name}$`));
const topic = (page, place = 0) => page.getByRole('combobox', { name: 'Level or topic' }).nth(place);
const worksOn = async (page) =>
  Object.fromEntries(
    (await classOn(page)).seats.map(({ label, parts }) => [label, parts.map(({ work }) => work).join()]),
  );
const stateOf = (origin) => ({ cookies: [], origins: [{ ...origin, origin: new URL(SITE).origin }] });

async function expectRow(page, name, text) {
  await showTab(page, 'Results');
  await expect
    .poll(() => results(page).getByRole('row', { name }).innerText(), { timeout: 10_000 })
    .toMatch(text);
}

/** On the Task tab. */
async function teacher(list = LIST, fields = {}, options = {}) {
  const page = await visit('#teach', options);
  await useList(page, list);
  await showTab(page, 'Task');
  await fillIn(page, fields);
  return page;
}

async function collect(page, links) {
  await showTab(page, 'Results');
  await page.getByRole('textbox', { name: 'Paste hand-in links' }).fill(links);
  await said(page, 'status', /new game|aside/);
}

async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

async function saved(page) {
  await showTab(page, 'Class');
  const { name, bytes } = await downloaded(page, () => choose(page, 'Save the class as a file'));
  return { [name]: bytes };
}

async function finishMaze(tablet) {
  await walk(tablet, await routeShown(tablet));
  await tablet.locator('[data-screen=finish]').waitFor();
}

test('a task of two topics goes out by one scan, is played in order from the hand to Hand in, and comes back', async () => {
  const page = await teacher(LIST, { 'Level or topic': 'Add 1', 'Mazes for each child': '2' });
  await choose(page, 'Add a topic');
  await topic(page, 1).selectOption('take-1');
  await page.getByRole('combobox', { name: 'Mazes for each child' }).nth(1).selectOption('1');
  const tablet = await visit(hashOf(await classLink(page)), SMALLEST);
  await expect.poll(() => names(tablet)).toEqual(['Ana', 'Sam B.', 'Sam O.', 'Zoë']);
  expect(await accessFaults(tablet)).toEqual([]);

  await tap(tablet, 'Sam O.');
  await tablet.locator('.lesson-hand').waitFor();
  for (const [done, sum] of ['+1', '+1', '−1'].entries()) {
    await tablet.getByRole('grid').waitFor();
    expect(await tablet.locator('.factors li').allTextContents()).toEqual([sum]);
    expect(await tablet.getByRole('main').ariaSnapshot()).not.toMatch(/Add 1|Blue|Okafor/);
    await finishMaze(tablet);
    if (done === 2) break;
    await tablet.getByText(`${done + 1} of 3`).waitFor();
    expect(await tablet.getByRole('img', { name: 'QR code' }).count()).toBe(0);
    await choose(tablet, 'Next maze');
  }
  const link = await handIn(tablet);
  expect(await tablet.locator('.primary').allTextContents()).toEqual(['Hand in']);

  // A link from a message opens in a tab of its own.
  await expectRow(page, 'Sam O.', 'Not yet');
  const tab = await page.context().newPage();
  await tab.goto(link);
  await tab.getByRole('tab', { name: 'Results', selected: true }).waitFor();
  await expectRow(page, 'Sam O.', /Done.*3 mazes/s);
  await expectRow(page, 'Sam B.', 'Not yet');

  await showTab(page, 'Task');
  await choose(page, 'Set it again, from zero');
  await expectRow(page, 'Sam O.', 'Not yet');
  await choose(page, 'Undo');
  await expectRow(page, 'Sam O.', 'Done');
});

test("a class's tablet knows the class next time, asks who plays a sheet's maze, and can be erased", async () => {
  const page = await teacher(LIST, { 'Level or topic': 'Add 1', 'Mazes for each child': '1' });
  const tablet = await visit(hashOf(await classLink(page)), SIZES.tablet);
  await tap(tablet, 'Zoë');
  await finishMaze(tablet);
  const { folders } = unpackHandIn(parcelsIn(await handIn(tablet))[0]);
  expect(folders).toMatchObject([
    { number: (await classOn(page)).seats.find(({ label }) => label === 'Zoë').id },
  ]);

  const later = await tablet.context().newPage();
  await later.goto(`${SITE}#code=${sample().code}`);
  await expect.poll(() => heading(later)).toBe('Who is playing?');
  await choose(later, 'Ana Class 1');
  await later.getByRole('grid').waitFor();

  const next = await tablet.context().newPage();
  await next.goto(SITE);
  await expect.poll(() => names(next)).toHaveLength(4);
  await next.getByText('For grown-ups').click();
  await choose(next, 'Erase this class', 'Yes, erase');
  await expect.poll(() => stored(next)).not.toMatch(/Zoë|Sam|Ana/);
});

test("the newest link stands over last week's, over an unfinished maze, and in a tab that was left open", async () => {
  const page = await teacher(LIST, { 'Level or topic': 'Starter' });
  const old = await classLink(page);
  const [tablet, second] = [await visit(hashOf(old)), await visit(hashOf(old))];
  await tap(tablet, 'Zoë');
  await walk(tablet, (await routeShown(tablet)).slice(0, 3));
  const leftOpen = await tablet.context().newPage();
  await leftOpen.goto(old);

  await fillIn(page, { 'Level or topic': 'A few facts…', Facts: '8 x 7, 6*7' });
  await page.getByRole('checkbox', { name: 'Numbers in place of names' }).check();
  const link = await classLink(page);
  await tablet.goto(link);
  await expect.poll(() => names(leftOpen)).toEqual(['1', '2', '3', '4']);
  await tablet.goto(old);
  await expect.poll(() => names(tablet)).toEqual(['1', '2', '3', '4']);
  await tap(leftOpen, '1');
  await expect.poll(() => leftOpen.locator('.factors').innerText()).toContain('×7');
  await expect.poll(() => stored(tablet)).not.toContain('Zoë');

  // A grown-up can overrule the stamp, for a link from a computer whose clock was ahead.
  await second.goto(link);
  await expect.poll(() => names(second)).toContain('1');
  await second.goto(old);
  await second.getByText('For grown-ups').click();
  await choose(second, 'Use it all the same');
  await expect.poll(() => names(second)).toContain('Zoë');
});

test('topics are listed once each by year, tables are ticked, and doors, the check and the whiteboard follow', async () => {
  const page = await teacher('Name,Level\nAna,hard\nBen,');
  const values = await topic(page)
    .locator('option')
    .evaluateAll((all) => all.map(({ value }) => value));
  expect(values).toEqual([...new Set(values)]);
  expect(await topic(page).locator('[label="Year 4"] [value="times-7"]').count()).toBe(1);
  await page.getByText(/from \d+ [A-Z]\w+ \d{4}/).waitFor();
  await fillIn(page, { 'Listed as Hard': 'Tables check: 25 questions' });
  await topic(page).selectOption('times-7');
  for (const table of ['3', '4', '8']) await page.getByRole('checkbox', { name: table, exact: true }).check();
  expect(await worksOn(page)).toEqual({ Ana: 'check', Ben: 'times-all-3-4-7-8' });
  const doors = page.getByRole('checkbox', { name: 'Doors' });
  expect(await doors.isChecked()).toBe(false);
  await doors.check();
  for (let count = 1; count < 5; count++) await choose(page, 'Add a topic');
  expect(await page.getByRole('button', { name: 'Add a topic' }).count()).toBe(0);

  const tablet = await visit(hashOf(await classLink(page)));
  await tap(tablet, 'Ben');
  await expect.poll(() => tablet.url()).toContain('twist=doors');
  await tablet.goto(await classLink(page));
  await tap(tablet, 'Ana');
  await expect.poll(() => screenOf(tablet)).toBe('check');
  await choose(page, 'Play together');
  await page.getByRole('grid').waitFor();
  expect(await screenOf(page)).toBe('together');

  const american = await teacher('Ana', {}, { locale: 'en-US' });
  expect(await topic(american).locator('optgroup').first().getAttribute('label')).toBe('Grade 1');
  await american.getByText(/from [A-Z]\w+ \d+, \d{4}/).waitFor();
});

test('for 35 children on a laptop, four clicks without scrolling lead to a code that a blurred, tilted picture holds', async () => {
  // The ids, and so the picture, are then always the same.
  const before = `let state = 26;
    crypto.getRandomValues = (values) => values.map(() => (state = (state * 48271) % 2147483647));
    Date.now = () => 1800000000000;`;
  const page = await visit('#teach', { ...LAPTOP, before });
  const inView = async (control) => {
    const { y, height } = await control.boundingBox();
    expect(y + height + (await page.evaluate('scrollY'))).toBeLessThanOrEqual(LAPTOP.viewport.height);
    return control;
  };
  const list = `Name,Group\n${NAMES.map((name, place) => `${name},${'ABC'[place % 3]}`).join('\n')}`;
  await page.getByRole('textbox', { name: 'Class list' }).fill(list);
  await (await inView(button(page, 'Use this list'))).click();
  await inView(page.locator('.teach-children'));
  await inView(button(page, 'Save the class as a file'));
  await page.getByRole('tab', { name: 'Task' }).click();
  await fillIn(page, {
    'Group A': 'Times tables 2, 5 and 10',
    'Group B': 'Sums within 20',
    'Web address of the game': 'https://primary-school.example.org/number-maze/',
  });
  await page.evaluate('scrollTo(0, 0)');
  await inView(topic(page));
  const link = await page.getByRole('link', { name: 'Class link' }).getAttribute('href');
  await (await inView(button(page, 'Show on the whiteboard'))).click();
  await page.setViewportSize({ width: 1024, height: 768 });
  const board = page.getByRole('dialog');
  expect((await board.getByRole('img').boundingBox()).height).toBeGreaterThan(0.85 * 768);
  expect(await board.innerText()).toMatch(/^Scan, then tap your name\s+Close$/);
  const screen = pictureOfPng(await page.screenshot());
  for (const [roll, yaw] of [
    [10, 20],
    [-15, -20],
  ])
    expect(textIn(photograph(screen, { roll, yaw, blur: 1.5 }))).toBe(link);
});

test('without an address, or with too many children, it says what to do', async () => {
  const file = new URL('../../dist/site/number-maze.html', import.meta.url).href;
  const page = await teacher(LIST, {}, { site: file });
  await page.getByText('tablets have no address to open').waitFor();
  expect(await page.getByRole('link', { name: 'Class link' }).count()).toBe(0);
  await fillIn(page, { 'Web address of the game': 'example.org/maze/' });
  expect(await classLink(page)).toMatch(/^https:\/\/example.org\/maze\/#class=/);
  await useList(page, Array.from({ length: 61 }, (_, place) => NAMES[place % 35]).join('\n'));
  await showTab(page, 'Task');
  await said(page, 'alert', 'takes 60 children at most');
  expect(await page.getByRole('link', { name: 'Class link' }).count()).toBe(0);
});

test('a list changes nothing until it is used, and asks about like names and about what the tablets may show', async () => {
  const page = await teacher('Ella\nRobert\nAna');
  await collect(page, await handInFor(page, { Ella: games(1, 1), Robert: games(2, 2), Ana: games(3, 4) }));
  const before = await classLink(page);
  await pasteList(page, 'Name\nBella\nBob\nAnna\n井上さくら');
  await said(page, 'status', /2 rows may be a child.*for 1 child\?.*Ella, Robert, Ana/s);
  await page.getByRole('combobox', { name: 'Who is Anna' }).selectOption({ label: 'The same as Ana' });
  await fillIn(page, { 'Label of 井上さくら': '<b>さくら' });
  const shown = await page.getByRole('table', { name: 'Children will see' }).locator('bdi').allTextContents();
  expect(await accessFaults(page)).toEqual([]);
  expect(await classLink(page)).toBe(before);

  await choose(page, 'Use this list');
  const tablet = await visit(hashOf(await classLink(page)));
  await expect.poll(async () => (await names(tablet)).toSorted()).toEqual(shown.toSorted());
  expect(shown).toContain('<b>さくら');
  await expectRow(page, 'Anna', '4 mazes');
  await expectRow(page, 'Bella', /^Bella\s+Not yet\s*$/);
  await showTab(page, 'Class');
  await page.getByText('No longer on the list: 2').click();
  await fillIn(page, { 'Robert is now…': 'Bob' });
  await page.getByRole('button', { name: 'Add to the class’s results', disabled: false }).click();
  await choose(page, 'Bring back Ella');
  await expectRow(page, 'Bob', '2 mazes');
  await expectRow(page, /^Ella/, '1 maze');
});

test('in the table, two Sams keep their own results and labels through every edit, and each edit can be undone', async () => {
  const page = await teacher('Name,Group\nSam,Rde\nSam,Rde\nIvo,Blue', { 'Group Rde': 'Tens' }, SMALLEST);
  expect(await accessFaults(page)).toEqual([]);
  await collect(page, await handInFor(page, { 'Sam 1': games(1, 1), 'Sam 2': games(2, 2) }));
  await expectRow(page, 'Sam 2', '2 of 3');
  const first = await worksOn(page);
  await showTab(page, 'Class');
  await page.getByText('Rename a group').click();
  await type(page, 'Name of group Rde', 'Red');
  await type(page, 'Whole name of Ivo', 'Ivor Holt');
  await type(page, 'Group of Ivor', 'Red');
  await type(page, 'A new child', 'Cleo Marsh');
  await choose(page, 'Remove Sam 1');
  await type(page, 'Label of Sam', 'Sammy');
  expect(await accessFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await worksOn(page)).toEqual({ Sammy: 'tens', Ivor: 'tens', Cleo: 'easy' });
  await expectRow(page, 'Sammy', '2 of 3');
  await choose(page, ...Array(6).fill('Undo'));
  expect(await worksOn(page)).toEqual(first);
  await expectRow(page, 'Sam 1', '1 of 3');
});

test("after an older file, nobody gets an unknown child's games, and a second computer's file brings both children", async () => {
  const school = await teacher('Ana');
  const file = await saved(school);
  await type(school, 'A new child', 'Ben');
  await showTab(school, 'Task');
  await topic(school).selectOption('tens');
  const links = await handInFor(school, { Ana: games(1, 3), Ben: games(2, 3) });

  const home = await visit('#teach');
  await home.getByRole('tab').first().waitFor();
  await drop(home.getByRole('heading', { level: 1 }), file);
  await type(home, 'A new child', 'Cleo');
  await showTab(home, 'Task');
  await topic(home).selectOption('doubles');
  await collect(home, links);
  await home.getByRole('region', { name: 'Kept aside' }).waitFor();
  for (const name of ['Ana', 'Cleo']) await expectRow(home, name, /^\w+\s+Not yet\s*$/);

  await drop(home.getByRole('heading', { level: 1 }), await saved(school));
  await said(home, 'status', 'Children: 3. Two children had one number. Ben now has 3.');
  await expectRow(home, 'Ben', /Not yet.*3 mazes/s);
  await expectRow(home, 'Cleo', /^Cleo\s+Not yet\s*$/);
  expect(await home.getByRole('region', { name: 'Kept aside' }).count()).toBe(0);
});

test('classes are kept apart, saved, wiped and restored, and a full storage is named', async () => {
  const page = await teacher();
  const link = await handInFor(page, { Zoë: games(1, 2) });
  await showTab(page, 'Class');
  await type(page, 'Name of the class', 'Owls');
  await choose(page, 'Add another class');
  await useList(page, 'Ivo');
  await page.goto(link);
  await expectRow(page, 'Zoë', '2 mazes');
  const table = await results(page).innerText();

  const file = await saved(page);
  const [[name, bytes]] = Object.entries(file);
  await choose(page, 'Wipe this class', 'Yes, erase');
  await expectRow(page, 'Ivo', 'Not yet');
  await expect.poll(() => stored(page)).not.toMatch(/Zoë|Owls|7x8/);
  const target = page.getByRole('heading', { level: 1 });
  await drop(target, { [name]: bytes.subarray(0, -40) });
  await said(page, 'alert', 'damaged or cut short');
  await drop(target, file);
  await said(page, 'status', 'Owls is restored');
  await showTab(page, 'Results');
  await expect.poll(() => results(page).innerText()).toBe(table);

  for (const method of ['IDBObjectStore.prototype.put', 'Storage.prototype.setItem']) {
    const before = `${method} = () => { throw new DOMException('', 'QuotaExceededError'); }`;
    const full = await visit('#teach', { before });
    await full.getByRole('tab').first().waitFor();
    await drop(full.getByRole('heading', { level: 1 }), file);
    await said(full, 'alert', 'could not be kept, as this browser’s storage is full');
  }
});

test('a released computer and tablet keep their children and games, and go on together', async () => {
  const { onComputer, onTablet, oldLink, handIns } = fixture('class-term-v1.json');
  const page = await visit('#teach', { storageState: stateOf(onComputer) });
  await page.goto(`${SITE}#results=${handIns[2]}`);
  await said(page, 'status', 'nothing new');
  await expectRow(page, 'Sam 3', '1 of 2');
  await expectRow(page, 'Bob', /Not yet.*1 maze/s);
  const tablet = await visit('', { storageState: stateOf(onTablet) });
  await expect.poll(() => names(tablet)).toEqual(['Bob', 'Cleo', 'Sam B. 2', 'Sam B. 3', 'SEN']);

  await tablet.goto(await classLink(page));
  await expect.poll(() => names(tablet)).not.toContain('SEN');
  await tablet.goto(`${SITE}#class=${oldLink}`);
  await tap(tablet, 'Sam 3');
  await finishMaze(tablet);
  await page.goto(await handIn(tablet));
  await expectRow(page, 'Sam 3', /Done.*2 mazes/s);

  const first = await visit('#teach', { storageState: stateOf(fixture('class-storage-v1.json').onComputer) });
  await expectRow(first, 'Zoë', '2 of 3');
});

test('after one visit, the page and its PDFs work offline', async () => {
  const page = await teacher(LIST, {}, { serviceWorkers: 'allow' });
  await collect(page, await handInFor(page, { Zoë: games(1, 2) }));
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.context().setOffline(true);
  await page.reload();
  for (const [tab, label] of [
    ['Print', 'Download the PDF'],
    ['Results', 'Download the results (PDF)'],
  ]) {
    await showTab(page, tab);
    const { bytes } = await downloaded(page, () => button(page, label).click());
    expect(pdfPages(bytes)[0].text).toContain('Zoë Marsh');
  }
});
