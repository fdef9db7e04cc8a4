import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { buildUncheckedFirmware } from '../../../firmware/host/build.ts';
import { storageFiles } from '../../../firmware/host/storage-files.ts';
import { textOf } from '../../../simulator/script/expectations.ts';
import { parseScript } from '../../../simulator/script/parse.ts';
import { runScript } from '../../../simulator/script/runner.ts';
import { numberMaze, scratchFolder } from '../../support/cli.ts';
import { framesOfGif, fromPng, wrongPixels } from '../pictures/decoders.ts';
import { FIGURE_1 } from '../terminal/pty.ts';

const firmware = await buildUncheckedFirmware();
const NEW_GAME = 'tap fire\n'.repeat(4);
const run = (text, options) => runScript(parseScript(text), { firmware, ...options });
const screenAfter = async (text) => textOf((await run(text)).device.panel.pixels());

it('uses seed 0 unless told otherwise', async () => {
  expect(await screenAfter(NEW_GAME)).toBe(await screenAfter(`seed 0\n${NEW_GAME}`));
  expect(await screenAfter(NEW_GAME)).not.toBe(await screenAfter(`seed 1\n${NEW_GAME}`));
});

it('holds a switch from its press to its release', async () => {
  expect(await screenAfter('press down\nwait 450\nrelease down\nwait 999')).toContain('> Enter code');
});

it('reports each failed expectation of text with its line and the screen, and runs on', async () => {
  const script = 'expect text "new  GAME"\nexpect no text Oops\nexpect text Oops\nexpect no text Levels';
  expect((await run(script)).failures).toEqual([
    expect.stringMatching(/^script:3: expected "Oops", but the screen shows:[^]*> New game/),
    expect.stringMatching(/^script:4: expected no "Levels"/),
  ]);
});

it('shows how a picture differs, as text and as a PNG', async () => {
  const folder = scratchFolder();
  const script = `shot "${join(folder, 'a.png')}"\nexpect picture a.png\ntap down\nexpect picture a.png`;
  const { failures, device } = await run(script, { path: join(folder, 's') });
  expect(failures).toEqual([
    expect.stringMatching(/s:4: .*pixels differ[^]*\n- +> New game\n\+ +New game\n/),
  ]);
  expect(wrongPixels(fromPng(readFileSync(join(folder, 'a.actual.png'))), device.panel.pixels())).toBe(0);
  expect(fromPng(readFileSync(join(folder, 'a.diff.png'))).pixels).toContain(0xf81f);
});

it('runs nothing if an expected picture is missing', async () => {
  const shot = join(scratchFolder(), 'a.png');
  await expect(run(`shot "${shot}"\nexpect picture gone.png`)).rejects.toThrow(
    'script:2: cannot use gone.png',
  );
  expect(existsSync(shot)).toBe(false);
});

it('fails once for a firmware error that keeps coming', async () => {
  const files = storageFiles('setTimeout(function f(){setTimeout(f,500);null.no},900)');
  const { failures } = await run('wait 1\nwait 5000', { firmware: { ...firmware, files, probe: undefined } });
  expect(failures).toEqual([expect.stringMatching(/^script:2: Firmware error.*reading 'no'/)]);
});

it('replays a recording of version 1', async () => {
  const script = parseScript(readFileSync('tests/fixtures/recording-v1.script', 'utf8'));
  expect(Object.keys(script.setup).sort()).toEqual(['log', 'maze', 'panel', 'seed']);
  // Its time left out the 491 ms for which the resumed maze was in view before the first press.
  expect((await runScript(script)).failures).toEqual([
    expect.stringMatching(/expected "0:04\.2"[^]*0:04\.7/),
  ]);
});

it.each([
  ['of version 1 through the same mazes', 'recording-v1-mazes'],
  ['of version 2 in its language', 'recording-v2'],
  ['of version 3 on its board', 'recording-v3'],
  ['of version 4 from Play', 'recording-v4'],
])('replays a recording %s', async (_, name) => {
  const script = parseScript(readFileSync(`tests/fixtures/${name}.script`, 'utf8'));
  expect((await runScript(script)).failures).toEqual([]);
});

it.each(['', 'version 3\nboard microbit'])(
  'chooses Menu for an earlier script whenever Play shows, in no device time: %j',
  async (setup) => {
    const atMenu = 'expect text "> New game"';
    const ownName = 'tap left\npress fire\nwait 40\nrelease fire\nwait 40';
    const play = (text) => runScript(parseScript(`${text}\npower\n${ownName}`));
    const script = [setup, atMenu, 'power', atMenu, ownName, atMenu, 'tap down\nexpect text "> Levels"'];
    expect((await runScript(parseScript(script.join('\n')))).failures).toEqual([]);
    const [earlier, latest] = [await play(setup), await play(`version 4\n${setup.slice(10)}`)];
    expect([earlier.device.showsPlay, latest.device.showsPlay]).toEqual([false, true]);
    expect(earlier.device.now).toBe(latest.device.now);
  },
);

it('prints screens, and writes a shot, a GIF and a report that agree, also when it fails', () => {
  const cwd = scratchFolder();
  const input = 'tap right\nscreen\ntap down\nwait 1000\nshot out/end.png\nexpect text Paused';
  const result = numberMaze(['run', '-', '--maze', FIGURE_1, '--gif', 'a.gif', '--report', 'a.json'], {
    cwd,
    input,
  });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('standard input:6: expected') });
  expect(result.stdout).toMatch(/^\.86\.\[84\] 85[^]*86-2=84/);

  const frames = framesOfGif(readFileSync(join(cwd, 'a.gif')));
  expect(frames.length).toBeGreaterThan(3);
  expect(wrongPixels(frames.at(-1), fromPng(readFileSync(join(cwd, 'out/end.png'))).pixels)).toBe(0);

  const report = JSON.parse(readFileSync(join(cwd, 'a.json'), 'utf8'));
  const [move] = report.inputs;
  expect(report.inputs).toMatchObject([
    { line: 1, action: 'tap right', tones: 1, flashWrites: 0 },
    { line: 3, action: 'tap down', atMs: move.atMs + 80 },
  ]);
  expect(move.spiBytes).toBeGreaterThan(2 * 15 * 22 * 2);
  expect(move.wireMs).toBeCloseTo((move.spiBytes * 8000) / report.spiHz, 2);
  expect(report.backlight).toEqual({ level: 0.75, litMs: 1160 });
});

it('charges the battery for two lit minutes, and next to nothing for an hour asleep', async () => {
  const [lit, asleep] = [(await run('wait 120000')).report, (await run('wait 3720000')).report];
  expect(asleep.backlight).toEqual({ level: 0, litMs: 120_000 });
  expect(lit.battery.milliampHours).toBeCloseTo(1.1, 0);
  expect(asleep.battery.milliampHours - lit.battery.milliampHours).toBeCloseTo(0.5, 1);
});

it("keeps the flash in --data, and lets --seed replace the script's", async () => {
  const cwd = scratchFolder();
  const first = numberMaze(['run', '-', '--data', 'd', '--seed', '9'], {
    cwd,
    input: `seed 1\n${NEW_GAME}tap fire`,
  });
  expect(first).toMatchObject({ status: 0, stdout: '', stderr: '' });
  const { stdout } = numberMaze(['run', '-', '--data', 'd'], { cwd, input: 'screen' });
  expect(stdout.split('\n').slice(0, 16)).toEqual(
    (await screenAfter(`seed 9\n${NEW_GAME}`)).split('\n').slice(0, 16),
  );
});

it('checks the whole script before it runs any', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 's'), 'screen\nshot a.png\ntap sideways');
  const result = numberMaze(['run', 's', '--data', 'd'], { cwd });
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/^s:3: tap takes/) });
  expect(readdirSync(cwd)).toEqual(['s']);
});

it('takes no shot over a picture that it expects, unless it made that picture itself', async () => {
  const picture = join(scratchFolder(), 'a.png');
  const [shot, check] = [`shot "${picture}"\n`, `expect picture "${picture}"\n`];
  expect((await run(shot + check + shot)).failures).toEqual([]);
  await expect(run(check + shot)).rejects.toThrow('would overwrite the picture that line 1 expects');
});
