import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import MemoryMap from 'nrf-intel-hex';
import { expect, onTestFinished, test } from 'vitest';
import { bytesOf } from '../../shared/text/latin1.ts';
import { accessFaults, downloaded, visit } from './browser.ts';

const VECTORS = bytesOf('\x00\x00\x02\x20\x01\xf1\x01\x00');
/** As much of Espruino as the page looks at. */
const standIn = (version) =>
  new MemoryMap({
    0: VECTORS,
    0x1f000: VECTORS,
    0x1f100: bytesOf(`MICROBIT2 ${version} (c) 2026 G.Williams`),
  }).asHexString();
const real = process.env.ESPRUINO_MICROBIT_HEX;
const espruino = real ? readFileSync(real, 'utf8') : standIn('2v29');

const withoutSerial = () => visit('#install', { before: () => delete Navigator.prototype.serial });
const choose = (page, text) =>
  page
    .locator('input[accept=".hex"]')
    .setInputFiles({ name: 'e.hex', mimeType: '', buffer: Buffer.from(text) });
const save = (page) => page.getByRole('button', { name: 'Save number-maze.hex' });

test('with no Web Serial, the page gives the same file as `build --firmware`, in the chosen language', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hex-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'e.hex'), espruino);
  const page = await withoutSerial();
  await choose(page, espruino);
  for (const lang of ['en', 'de']) {
    await page.getByLabel('Language of the game').selectOption(lang);
    const { name, bytes } = await downloaded(page, () => save(page).click());
    const flags = ['--board', 'microbit', '--lang', lang, '--firmware', join(folder, 'e.hex')];
    execFileSync('node', ['dist/number-maze.js', 'build', '--out', join(folder, lang), ...flags], {
      stdio: 'pipe',
    });
    expect(bytes.equals(readFileSync(join(folder, lang, name)))).toBe(true);
  }
  expect(await accessFaults(page)).toEqual([]);
});

test('a wrong file is named with its cause, and the file from before can no longer be saved', async () => {
  const page = await withoutSerial();
  for (const [text, cause] of [
    ['<html>', 'e.hex is not Espruino'],
    [standIn('2v21'), 'needs 2v29'],
    ['x'.repeat(5 << 20), 'e.hex is not Espruino'],
  ]) {
    await choose(page, espruino);
    await page.getByText('is the right file').waitFor();
    await choose(page, text);
    await page.getByRole('alert').getByText(cause).waitFor();
    expect(await save(page).isDisabled()).toBe(true);
  }
});
