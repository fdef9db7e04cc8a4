import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { buildFirmware } from '../../firmware/host/build.ts';
import { decodeBackup } from '../../shared/journal/backup-format.ts';
import { PICO } from '../../firmware/host/flasher/boards/pico.ts';
import { programImage } from '../../firmware/host/flasher/storage-image.ts';
import { continues } from '../../shared/saves/backups/merge-logs.ts';
import { Slot, keyOf } from '../../shared/saves/keys.ts';
import { readScreen } from '../../simulator/reader/read-screen.ts';
import { screenText } from '../../simulator/reader/screen-text.ts';
import { valuesIn } from '../support/logs.ts';
import { PluggedBoard } from '../emulator/plugged-board.ts';
import { runPico } from './rig.ts';

const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const BACKUP = inCheckout('tests/fixtures/backup-v1.json');
const LOG = decodeBackup(readFileSync(BACKUP, 'utf8'), 'fixture');
const logIn = (storage) => storage.toString('latin1', 2 * 16384 + 32);

function newPico() {
  const pico = new PluggedBoard('pico');
  onTestFinished(() => pico.discard());
  return pico;
}

/** A board with an earlier game and some records. */
async function playedPico() {
  const pico = newPico();
  const { files } = await buildFirmware({ panel: 'ili9341' });
  // The run ends before the game has started.
  const run = await runPico({ files: [...files, { name: 'maze.log', content: LOG }], script: ['wait 1'] });
  pico.storage = run.flash;
  return pico;
}

test('an update is cut off three times and repaired, and then the game is played', async () => {
  const pico = await playedPico();
  writeFileSync(join(pico.folder, 'tiny.txt'), 'rules: +1 -1\n10 11\n50 [12]\n');
  // In the game file; at the first page's erase, after which Espruino wipes all; as the log is put back.
  for (const [operations, keepsLog] of [
    [1000, true],
    [1, false],
    [8210, false],
  ]) {
    await pico.plugIn('--cut-after-flash-ops', String(operations));
    const { status, stderr } = await pico.numberMaze('flash', '--maze', 'tiny.txt');
    expect([status, stderr]).toEqual([1, expect.stringMatching(/unplugged.*records are safe/s)]);
    await pico.unplug();
    const boot = await runPico({ flash: pico.storage, script: ['1500 type 6*7'] });
    expect(boot.console).toContain('=42');
    expect(logIn(boot.flash) === LOG).toBe(keepsLog);
  }

  await pico.plugIn();
  expect((await pico.succeeds('flash', '--maze', 'tiny.txt')).stderr).toContain('Put back the records');
  await pico.unplug();
  // The game has started in its maze, and so has noted it as seen.
  expect(continues(logIn(pico.storage), LOG)).toBe(true);
  expect(valuesIn(logIn(pico.storage))).toEqual({
    ...valuesIn(LOG),
    [keyOf({ player: 0 }, Slot.SeenFixed)]: expect.any(String),
  });

  const script = ['3000 tap right', '+500 tap down', 'wait 3000', 'shot end.png'];
  const played = await runPico({ flash: pico.storage, script });
  expect(screenText(readScreen(played.shots[0]))).toContain('Play again');

  pico.storage = played.flash;
  await pico.plugIn();
  const { stdout } = await pico.succeeds('times');
  expect(stdout).toMatch(/Easy +2:03\.4 +1:30\.0/);
  expect(stdout).toMatch(/My maze.* 0:0\d\.\d/i);
  expect(await pico.gameStart()).toEqual({ started: true });
});

test("someone else's endless, printing program is copied and replaced, but only with --yes", async () => {
  const pico = newPico();
  const program =
    'E.enableWatchdog(25,false);setInterval(E.kickWatchdog,99);setTimeout(()=>{for(;;)print("hi")},9)';
  writeFileSync(join(pico.folder, 'theirs.js'), program);
  await pico.plugIn('--file', '.bootcde=theirs.js');
  const refused = await pico.numberMaze('flash');
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining('--yes')]);
  const { stderr } = await pico.succeeds('flash', '--yes');
  const [, folder] = /Copied them to (.*)/.exec(stderr);
  expect(readdirSync(folder)).toEqual(['1-.bootcde', 'manifest.json', 'storage.bin']);
  expect(readFileSync(join(folder, '1-.bootcde'), 'latin1')).toBe(program);
  // The game's sleep does not keep the flasher out.
  await pico.evaluate('clearTimeout(),digitalWrite(B10,0),setDeepSleep(1)');
  expect((await pico.succeeds('flash')).stdout).toContain('already has this game');
});

test("the guide's commands install the game with the espruino package, and ask nothing of the web", async () => {
  const pico = await playedPico();
  const guide = readFileSync(inCheckout('docs/build/flashing.md'), 'utf8');
  const commands = /```sh\n(number-maze backup[^`]*espruino[^`]*)```/.exec(guide)[1];
  writeFileSync(
    join(pico.folder, 'offline.cjs'),
    `const refuse = () => { require('node:fs').writeFileSync('asked', new Error().stack); process.exit(9); };
     require('node:net').Socket.prototype.connect = require('node:dns').lookup = refuse;`,
  );
  await pico.plugIn();
  const { status, stdout, stderr } = await pico.run(
    'sh',
    [
      '-ec',
      commands
        .replaceAll('/dev/ttyACM0', pico.port)
        .replaceAll('npx espruino', '"$NODE" --require ./offline.cjs "$ESPRUINO"')
        .replace(/^number-maze/gm, '"$NODE" "$PROGRAM"'),
    ],
    {
      NODE: process.execPath,
      ESPRUINO: inCheckout('node_modules/espruino/bin/espruino-cli.js'),
      PROGRAM: inCheckout('dist/number-maze.js'),
    },
  );
  expect(existsSync(join(pico.folder, 'asked'))).toBe(false);
  expect(status, `${stdout}${stderr}`).toBe(0);
  expect(await pico.gameStart()).toEqual({ started: true });
  await pico.unplug();
  const built = (path) => readFileSync(join(pico.folder, 'board', path), 'latin1');
  const program = programImage(
    [
      { name: '.bootcde', content: built('loader.js') },
      { name: 'maze.js', content: built('maze.js') },
    ],
    PICO.programSize,
  );
  expect(pico.storage.toString('latin1').startsWith(program)).toBe(true);
  expect(logIn(pico.storage) === LOG).toBe(true);
});
