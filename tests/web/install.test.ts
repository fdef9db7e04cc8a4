import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { buildFirmware } from '../../firmware/host/build.ts';
import { decodeBackup, encodeBackup } from '../../shared/journal/backup-format.ts';
import { playersIn } from '../../shared/saves/backups/log-players.ts';
import { LANGUAGES } from '../../words/languages.ts';
import { START_UP, picoWith, playedPico } from '../firmware/flasher/computer.ts';
import { BLANK_LOG, PLAYED_LOG } from '../firmware/flasher/logs.ts';
import { SITE, accessFaults, downloaded, visit } from './browser.ts';
import { SIZES } from './chromium.ts';
import { cableTo, installPage, outcome, press, stopTimers } from './install-serial.ts';

/** The fake Pico cannot run the real game, so it runs a stand-in that takes a moment to start. */
const STAND_IN = { inPlaceOfGame: `${START_UP}setTimeout(()=>global.NUMBER_MAZE=true,250)` };

function plugged(pico = playedPico(PLAYED_LOG, STAND_IN)) {
  onTestFinished(() => pico.powerOff());
  return { pico, cable: cableTo(pico) };
}

async function gameFile(options) {
  return (await buildFirmware(options)).files[1].content;
}

function chooseBackup(page, buffer) {
  return page
    .locator('input[type=file]:not([accept])')
    .setInputFiles({ name: '<b>.json', mimeType: 'text/plain', buffer });
}

describe('installing', () => {
  test('writes the chosen game with no timer running, shows progress, and keeps the records', async () => {
    const { pico, cable } = plugged();
    const page = await installPage(cable);
    await page.getByLabel('Display').selectOption('ili9341');
    await page.getByLabel('Language of the game').selectOption({ label: 'Deutsch' });
    await stopTimers(page);
    let [lines, share] = [0, 0];
    cable.onSend = async (text) => {
      if (text.includes('W(') && ++lines === 40)
        share = await page.getByRole('progressbar').getAttribute('value');
    };
    await press(page, 'Install');
    expect(await outcome(page)).toContain('installed, checked and running');
    expect(pico.flash.read('maze.js') === (await gameFile({ panel: 'ili9341', lang: 'de' }))).toBe(true);
    expect([pico.isPlaying, pico.log === PLAYED_LOG, cable.transport]).toEqual([true, true, undefined]);
    expect(Number(share)).toBeCloseTo(0.47, 1);
    await press(page, 'Install');
    expect(await outcome(page)).toContain('already has this game');
  });

  test('after the cut that wipes the board, the records come back from the browser, even after a reload', async () => {
    const { pico, cable } = plugged();
    const page = await installPage(cable);
    pico.flash.cutAfter = 2;
    await press(page, 'Install');
    expect(await outcome(page)).toMatch(/unplugged.*records are safe in this browser/s);
    expect(pico.powerOn().flash.files()).toEqual([]);
    await page.reload();
    await page.getByText('Records waiting to be put back').waitFor();
    await press(page, 'Install');
    expect(await outcome(page)).toContain('installed');
    expect(pico.log === PLAYED_LOG).toBe(true);
    await page.getByText('Records waiting to be put back').waitFor({ state: 'detached' });
    const { bytes } = await downloaded(page, () =>
      page.getByRole('button', { name: 'Download' }).last().click(),
    );
    expect(decodeBackup(bytes.toString(), 'copy') === PLAYED_LOG).toBe(true);
  });

  test("asks before erasing another program's files, and keeps them until they are deleted", async () => {
    const theirs = { name: '<i>data', content: '\x00\xfe\x80' };
    const { pico, cable } = plugged(picoWith([theirs], STAND_IN).powerOn());
    const page = await installPage(cable);
    await press(page, 'Install');
    expect(await page.getByRole('dialog').textContent()).toContain('<i>data');
    expect(await accessFaults(page)).toEqual([]);
    await page.keyboard.press('Escape');
    expect([await outcome(page), pico.flash.read(theirs.name)]).toEqual([
      'Nothing was changed.',
      theirs.content,
    ]);
    await press(page, 'Install');
    await press(page, 'Copy and erase');
    expect(await outcome(page)).toContain('installed');
    expect([...(await downloaded(page, () => press(page, '_i_data'))).bytes]).toEqual([0, 254, 128]);
    await press(page, 'Delete');
    await press(page.getByRole('dialog'), 'Delete');
    await page.getByText('There are none yet.').waitFor();
  });

  test('goes on while the panel is closed, and after an overrun', async () => {
    const { pico, cable } = plugged();
    const page = await installPage(cable);
    let lines = 0;
    cable.onSend = async () => {
      if (++lines === 30) await page.evaluate(() => void (location.hash = ''));
      if (lines === 40) await page.evaluate(() => window.overrun());
    };
    await press(page, 'Install');
    await expect.poll(() => lines > 40 && !cable.transport).toBe(true);
    await page.evaluate(() => void (location.hash = '#install'));
    expect([await outcome(page), pico.isPlaying]).toEqual([expect.stringContaining('installed'), true]);
  });

  test('with storage blocked, records are never put at risk, but a new board is flashed', async () => {
    const before = () => {
      indexedDB.open = () => {
        throw new DOMException('Blocked.', 'SecurityError');
      };
    };
    const { pico, cable } = plugged();
    const page = await installPage(cable, { before });
    await press(page, 'Install');
    expect(await outcome(page)).toMatch(/Cannot keep a safety copy in this browser.*nothing was erased/);
    expect(pico.flash.operations).toBe(0);
    cable.connect = plugged(picoWith([], STAND_IN).powerOn()).cable.connect;
    await press(page, 'Install');
    expect(await outcome(page)).toContain('installed');
  });
});

test('a backup is the file that the command line reads, and one that PowerShell saved is restored', async () => {
  const { pico, cable } = plugged();
  const page = await installPage(cable);
  const { name, bytes } = await downloaded(page, () => press(page, 'Save a backup'));
  expect([bytes.toString() === encodeBackup(PLAYED_LOG), await outcome(page)]).toEqual([
    true,
    expect.stringContaining(name),
  ]);
  await chooseBackup(page, bytes.subarray(0, 9000));
  await page.getByRole('alert').getByText('<b>.json is damaged').waitFor();
  await chooseBackup(page, Buffer.from(`\ufeff${encodeBackup(BLANK_LOG)}`, 'utf16le'));
  await press(page, 'Replace');
  expect(await outcome(page)).toContain('restored');
  expect([pico.log === BLANK_LOG, pico.isPlaying]).toEqual([true, true]);
  const copy = await downloaded(page, () => press(page, 'Download'));
  expect(copy.bytes.equals(bytes)).toBe(true);
});

test("of a page's six children, the four that are ticked go to the handheld", async () => {
  const { pico, cable } = plugged();
  const page = await installPage(cable, SIZES.phone);
  const backup = JSON.parse(readFileSync(new URL('../fixtures/backup-v2.json', import.meta.url), 'utf8'));
  backup.children.push(...['Ben', 'Cai', 'Dev'].map((name) => ({ id: name, at: 1, name, picture: 0 })));
  await chooseBackup(page, Buffer.from(JSON.stringify(backup)));
  expect(await page.getByRole('button', { name: 'Replace' }).isDisabled()).toBe(true);
  for (const name of ['Ben', 'Cai', 'Inès', 'ZOE']) await page.getByLabel(name).check();
  expect(await page.getByLabel('Dev').isDisabled()).toBe(true);
  expect(await accessFaults(page)).toEqual([]);
  await press(page, 'Replace');
  expect(await outcome(page)).toContain('restored');
  const players = playersIn(pico.log).map(({ name, games }) => [name, games > 0]);
  expect(players).toEqual([
    ['BEN', false],
    ['CAI', false],
    ['INE', true],
    ['ZOE', true],
  ]);
});

test("this browser's children are copied to the handheld", async () => {
  const { pico, cable } = plugged();
  const page = await installPage(cable);
  await page.goto(`${SITE}#progress`);
  await page
    .locator('input[type=file]:not([accept])')
    .setInputFiles(fileURLToPath(new URL('../fixtures/backup-v2.json', import.meta.url)));
  await page.getByText('ZOE').first().waitFor();
  await page.goto(`${SITE}#install`);
  await press(page, "Copy this browser's records to it");
  await press(page, 'Replace');
  expect(await outcome(page)).toContain('restored');
  expect(playersIn(pico.log).map(({ name }) => name)).toContain('ZOE');
});

test('each failure shows its remedy, and the next try works', async () => {
  const { pico, cable } = plugged();
  const page = await installPage(cable);
  for (const [thing, fault, remedy] of [
    [
      cable,
      { chooserError: 'NotFoundError' },
      /No board was chosen.*cable that carries data.*block serial ports/s,
    ],
    [cable, { chooserError: 'SecurityError' }, /site settings/],
    [cable, { chooserError: undefined, isBusy: true }, /Close the Espruino Web IDE.*dialout/s],
    [cable, { isBusy: false }],
    [pico.globals.process.env, { VERSION: '2v10' }, /2v29 or later.*within a second/s],
    [pico.globals.process.env, { BOARD: 'PUCKJS' }, /PUCKJS.*Plug in a Pico/],
  ]) {
    Object.assign(thing, fault);
    if (!remedy) continue;
    await press(page, 'Install');
    await page.getByRole('alert').getByText(remedy).waitFor();
  }
  expect(pico.flash.operations).toBe(0);
  pico.powerOn();
  await press(page, 'Install');
  expect(await outcome(page)).toContain('installed');
});

test('a browser without Web Serial is told what to use', async () => {
  const page = await visit('#install', { before: () => delete Navigator.prototype.serial });
  await page.getByText(/needs a browser with Web Serial/).waitFor();
  expect(await accessFaults(page)).toEqual([]);
});

test.each(LANGUAGES)('in %s it installs that language, fits a phone, and axe finds nothing', async (lang) => {
  const { pico, cable } = plugged();
  const colorScheme = LANGUAGES.indexOf(lang) % 2 ? 'dark' : 'light';
  const page = await installPage(cable, { hash: `#install&lang=${lang}`, colorScheme, ...SIZES.phone });
  await page.locator('.card .primary').last().click();
  await outcome(page);
  await page.locator('.install-copy').waitFor();
  expect(pico.flash.read('maze.js') === (await gameFile({ lang }))).toBe(true);
  expect(await accessFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
});
