import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { decodeBackup } from '../../shared/journal/backup-format.ts';
import { PluggedBoard } from '../emulator/plugged-board.ts';
import { textOf } from '../emulator/same-picture.ts';
import { valuesIn } from '../support/logs.ts';
import { Player } from '../support/player.ts';
import { FIGURE_1_STEPS } from './figure-1.ts';
import { afterFirstStart, runMicrobit } from './rig.ts';
import { logIn, stateWith } from './state.ts';
import { WIN_MS } from '../support/handheld-steps.ts';

const BACKUP = fileURLToPath(new URL('../fixtures/backup-v1.json', import.meta.url));
const LOG = decodeBackup(readFileSync(BACKUP, 'utf8'), 'fixture');
const STARTED = ['settle', 'wait 1000', 'settle'];
const TO_THE_GOAL = [
  ...STARTED,
  'tap right',
  'settle',
  'tap down',
  'settle',
  `wait ${WIN_MS}`,
  'settle',
  'shot end.png',
];

function newMicrobit() {
  const board = new PluggedBoard('microbit');
  onTestFinished(() => board.discard());
  writeFileSync(join(board.folder, 'tiny.txt'), 'rules: +1 -1\n10 11\n50 [12]\n');
  return board;
}

/** Unplugged, it plays its tiny maze or this script, and then the power goes. */
async function play(board, script = TO_THE_GOAL) {
  await board.unplug();
  const { shots, flash } = await runMicrobit({ image: board.image, flash: board.storage, script });
  board.storage = flash;
  return textOf(shots[0]);
}

test('a board with only Espruino gets the game, and keeps a record through a power cut and an update', async () => {
  const board = newMicrobit();
  await board.plugIn();
  expect((await board.succeeds('flash')).stdout).toContain('installed for the micro:bit');
  const { script } = (await Player.switchOn({ board: 'microbit' }))
    .choose('Levels', '1984')
    .tap(...FIGURE_1_STEPS);
  expect(await play(board, [...script, 'shot end.png'])).toContain('New best!');

  await board.plugIn();
  const { stdout: times } = await board.succeeds('times');
  expect(times).toMatch(/1984 +(0:\d\d\.\d) +\1/);
  expect((await board.succeeds('flash', '--board', 'microbit', '--lang', 'de')).stdout).toContain(
    'is installed',
  );
  expect((await board.succeeds('times')).stdout).toBe(times);
  const { stdout } = await board.succeeds('progress', '--port', board.port, '--format', 'json');
  expect(JSON.parse(stdout).games).toBe(1);
});

test('an update that is cut off, in an erase or a write, leaves the records on the board', async () => {
  const board = newMicrobit();
  const theirs = { name: 'theirs', content: 'x'.repeat(9000) };
  board.storage = await afterFirstStart(stateWith(LOG), [theirs]);
  for (const operation of [3, 2000]) {
    await board.plugIn('--cut-after-flash-ops', operation, '--cuts', 'torn');
    const { status, stderr } = await board.numberMaze('flash', '--yes');
    expect([status, stderr]).toEqual([1, expect.stringMatching(/unplugged.*records are safe/s)]);
    await board.unplug();
    const boot = await runMicrobit({ flash: board.storage, script: ['settle', 'type 6*7'] });
    expect([boot.console.includes('=42'), logIn(boot.flash) === LOG]).toEqual([true, true]);
    board.storage = boot.flash;
  }
  await board.plugIn();
  await board.succeeds('flash', '--maze', 'tiny.txt');
  expect(await play(board)).toContain('Play again');
  expect(valuesIn(logIn(board.storage))).toMatchObject(valuesIn(LOG));
});

test("the class set's file plays at once, and takes a Pico's backup over a console that was left fast", async () => {
  const board = newMicrobit();
  const build = ['build', '--board', 'microbit', '--maze', 'tiny.txt', '--out', 'class', '--firmware'];
  expect((await board.succeeds(...build, board.image)).stderr).toContain('records included');
  board.image = join(board.folder, 'class/number-maze.hex');
  expect((await board.numberMaze(...build, board.image)).status).toBe(2);
  const { shots, report } = await runMicrobit({ image: board.image, script: TO_THE_GOAL });
  expect([textOf(shots[0]).includes('New best!'), report.resets]).toEqual([true, 1]);
  expect(report.storage_read_ms).toBeLessThan(200);

  await board.plugIn();
  await board.gameStart();
  await board.evaluate('setTimeout(()=>Serial1.setup(115200,{tx:H1,rx:H0}),200)');
  await board.succeeds('restore', BACKUP);
  await board.succeeds('backup', 'again.json');
  const again = decodeBackup(readFileSync(join(board.folder, 'again.json'), 'utf8'), 'again');
  expect(valuesIn(again)).toMatchObject(valuesIn(LOG));
  expect((await board.succeeds('flash', '--maze', 'tiny.txt')).stdout).toContain('already has this game');
  // The emulator fails on a third write to any word of the restored log.
  expect(await play(board)).toContain('Play again');
});

test("out of its shield, someone else's printing program is copied and replaced, and the lack is told", async () => {
  const board = newMicrobit();
  writeFileSync(join(board.folder, 'theirs.js'), 'setInterval(()=>print("hello"),20)');
  await board.plugIn('--shield', 'none', '--file', '.bootcde=theirs.js');
  const { stdout, stderr } = await board.succeeds('flash', '--yes');
  expect(readdirSync(/Copied them to (.*)/.exec(stderr)[1])).toEqual([
    '1-.bootcde',
    'manifest.json',
    'storage.bin',
  ]);
  expect(stdout).toContain('finds no shield');
});
