import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { buildUncheckedFirmware } from '../../../firmware/host/build.ts';
import { storageFiles } from '../../../firmware/host/storage-files.ts';
import { DataFolder } from '../../../simulator/data-folder.ts';
import { samePixels } from '../../../simulator/pictures/picture.ts';
import { Session } from '../../../simulator/play/session.ts';
import { Hang } from '../../../simulator/rig.ts';
import { textOf } from '../../../simulator/script/expectations.ts';
import { parseScript } from '../../../simulator/script/parse.ts';
import { Recorder } from '../../../simulator/script/recorder.ts';
import { runScript } from '../../../simulator/script/runner.ts';
import { scratchFolder } from '../../support/cli.ts';

const firmware = await buildUncheckedFirmware();
const START_AND_PAUSE = 'tap fire\n'.repeat(2);

function playText(session, text) {
  for (const action of parseScript(text).actions) session.apply(action);
  return session.rig.device.panel.pixels();
}

it('records a replay that holds even when another copy saves into the same folder', async () => {
  const data = scratchFolder();
  const path = join(data, 'a.script');
  const recorder = await Recorder.open(path, { seed: 5 });
  const onStimulus = (stimulus) => recorder.add(stimulus);
  const session = new Session({ firmware, seed: 5, folder: new DataFolder(data), onStimulus });
  playText(session, 'wait 9\nwait 991');
  playText(new Session({ firmware, seed: 6, folder: new DataFolder(data) }), START_AND_PAUSE);
  const pixels = playText(session, 'power\nwait 600');
  await recorder.close();
  expect(textOf(pixels)).toContain('Move to go on');

  const text = readFileSync(path, 'utf8');
  expect(text).toMatch(/\n\nwait 1000\nsetlog \S+\npower\nwait 600\n$/);
  const { device } = await runScript(parseScript(text), { firmware });
  expect(samePixels(device.panel.pixels(), pixels)).toBe(true);
});

it('takes new firmware to the same place without saving anything twice', () => {
  const data = scratchFolder();
  const session = new Session({ firmware, seed: 5, folder: new DataFolder(data) });
  const before = playText(session, `${START_AND_PAUSE}tap fire\nwait 3000\ntap fire\ntap fire`);
  const log = readFileSync(join(data, 'maze.log'));
  session.reload(firmware);
  expect(samePixels(session.rig.device.panel.pixels(), before)).toBe(true);
  expect(readFileSync(join(data, 'maze.log')).equals(log)).toBe(true);
  playText(session, 'wait 2000\ntap fire');
  expect(readFileSync(join(data, 'maze.log')).equals(log)).toBe(false);
});

it.each([
  ['a loop', 'setTimeout(function(){for(;;);},900)'],
  ['timers that never rest', 'setTimeout(function f(){setTimeout(f,0)},900)'],
])('stops firmware caught in %s, and goes on with the next build', (_, code) => {
  const stuck = { ...firmware, files: storageFiles(code) };
  const session = new Session({
    firmware: stuck,
    seed: 0,
    folder: new DataFolder(scratchFolder()),
    hangMs: 1000,
  });
  expect(() => playText(session, 'wait 1000')).toThrow(Hang);
  session.reload(firmware);
  expect(textOf(playText(session, 'tap down'))).toContain('> Menu');
});
