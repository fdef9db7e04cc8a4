import { expect, test } from 'vitest';
import { squeeze } from '../../../firmware/host/squeeze/squeeze.ts';
import { storageFiles } from '../../../firmware/host/storage-files.ts';
import { unsqueeze } from '../../../shared/bundle/unsqueeze.ts';
import { Device } from '../../../simulator/device/device.ts';
import { describeFirmwareError } from '../../../simulator/firmware-error.ts';
import { Player, firmwareFor } from '../../support/player.ts';
import { STRICT_BOARD } from '../../support/strict-board.ts';
import { FAULTS_AT_RUN_TIME, SAFE, printedInNode } from './samples.ts';

function run(code, instrument) {
  const device = new Device({
    firmware: { files: storageFiles(code), panel: 'st7789' },
    seed: 1,
    instrument,
  });
  device.advance(1000);
  return device;
}

test.each(FAULTS_AT_RUN_TIME)('the strict board fails on %s, which Node lets pass', (_, code, words) => {
  expect(printedInNode(code)).not.toEqual([]);
  expect(run(code, STRICT_BOARD).errors).toMatchObject([
    { name: 'BoardFault', message: expect.stringMatching(words) },
  ]);
});

test('the strict board fails on assigning an undeclared global', () => {
  expect(run('leak = 1;', STRICT_BOARD).errors[0].message).toMatch(/leak is not declared/);
});

test.each(SAFE)('the strict board lets through %s', (_, code) => {
  expect(printedInNode(STRICT_BOARD.rewrite(code), STRICT_BOARD.globals())).toEqual(printedInNode(code));
});

test('the stack is empty again at each timer, even after an error', () => {
  const code = `var turns = 0;
    function down(n) { if (n) down(n - 1); else { setTimeout(turn, 1); throw "bottom"; } }
    function turn() { if (turns++ < 5) down(40); } turn();`;
  expect(run(code, STRICT_BOARD).errors.map((error) => error.message)).toEqual(Array(5).fill('bottom'));
});

test('players get the strict board, and its faults lead back to the TypeScript', async () => {
  const firmware = await firmwareFor();
  // Makes the indexes of bit sets fractional, and keeps every column where it was.
  const code = unsqueeze(firmware.code).replaceAll('>>3]', '/8.]');
  const start = code.lastIndexOf('var $4=');
  const broken = { ...firmware, files: storageFiles(squeeze(code.slice(0, start)) + code.slice(start)) };
  let fault;
  try {
    new Player(broken).choose('Levels', '1984');
  } catch (error) {
    fault = error;
  }
  expect(describeFirmwareError(fault, firmware)).toMatch(/at (firmware|shared)\/.*\.ts:\d+: The index/);
});

test('the game paints the same on the strict board as on the plain one', async () => {
  const [strict, plain] = await Promise.all([
    Player.switchOn(),
    Player.switchOn({}, { instrument: undefined }),
  ]);
  for (const player of [strict, plain]) player.choose('Levels', 'hard').finish();
  expect(strict.text).toContain('best');
  expect(
    Buffer.from(strict.device.panel.pixels().buffer).equals(
      new Uint8Array(plain.device.panel.pixels().buffer),
    ),
  ).toBe(true);
});
