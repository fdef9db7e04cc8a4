import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { decodeBackup } from '../../../shared/journal/backup-format.ts';
import { serialConnection } from '../../../cli/serial-ports.ts';
import { withBoard } from '../../../firmware/host/flasher/board.ts';
import { Failure } from '../../../shared/text/errors.ts';
import { Computer, firmware, picoWith, playedPico, useMockPorts } from './computer.ts';
import { FakePico } from './fake-pico.ts';
import { BLANK_LOG, PLAYED_LOG } from './logs.ts';

useMockPorts();
const NEW = firmware('new');

function expectUpdated(pico) {
  expect(pico.flash.files().map(({ name }) => name)).toEqual(['.bootcde', 'maze.js', 'maze.log']);
  expect(pico.flash.read('maze.js')).toBe(NEW[1].content);
  expect(pico.isPlaying).toBe(true);
}

describe('installing', () => {
  test('a new board gets the game, with progress, in lines that fit its input queue', async () => {
    const pico = new FakePico().powerOn();
    const computer = new Computer(pico);
    expect(await computer.flash()).toBe('installed');
    expectUpdated(pico);
    expect(computer.shares.length).toBeGreaterThan(10);
    expect(computer.shares.at(-1)).toBe(1);
    expect(pico.longestLine).toBeLessThan(768);
    expect(pico.uncaught).toEqual([]);
    expect(pico.powerOn().isPlaying).toBe(true);
  });

  test('an update has the log on disk before its first erase, and leaves its page alone', async () => {
    const pico = playedPico(PLAYED_LOG);
    const computer = new Computer(pico);
    let onDisk;
    pico.flash.onOperation = () =>
      (onDisk ??= readdirSync(computer.folder).map((name) =>
        readFileSync(join(computer.folder, name), 'utf8'),
      ));
    await computer.flash();
    expectUpdated(pico);
    expect(onDisk.map((text) => decodeBackup(text, 'copy'))).toEqual([PLAYED_LOG, PLAYED_LOG]);
    expect(pico.log).toBe(PLAYED_LOG);
    expect(pico.flash.erasedPages).toEqual([1, 0]);
    expect(await computer.copies.owed(pico.serial)).toBeUndefined();
  });

  test('an unchanged game is not written again, but is seen to start', async () => {
    const pico = playedPico(PLAYED_LOG);
    expect(await new Computer(pico).flash(firmware('old'))).toBe('unchanged');
    expect([pico.flash.operations, pico.starts, pico.isPlaying]).toEqual([0, 2, true]);
  });

  test('a log that another tool left in the wrong page is moved', async () => {
    const pico = picoWith([{ name: 'maze.log', content: PLAYED_LOG }]).powerOn();
    await new Computer(pico).flash();
    expectUpdated(pico);
    expect(pico.log).toBe(PLAYED_LOG);
  });
});

describe('refusing before any change', () => {
  test.each([
    [{ board: 'ESPRUINOWIFI' }, /ESPRUINOWIFI.*needs an Espruino Pico/],
    [{ version: '2v28.9' }, /2v28\.9.*2v29 or later.*To update Espruino/s],
    [{ version: '1v99' }, /1v99.*To update Espruino/s],
    [{ storageSize: 65536 }, /65536 bytes of Storage/],
  ])('%o', async (settings, message) => {
    const pico = new FakePico(settings).powerOn();
    pico.globals.mine = 'still here';
    await expect(new Computer(pico).flash()).rejects.toThrow(message);
    expect([pico.flash.operations, pico.globals.mine]).toEqual([0, 'still here']);
  });

  test.each(['2v29.14', '2v100', '3v0'])('but not Espruino %s', async (version) => {
    expect(await new Computer(new FakePico({ version }).powerOn()).flash()).toBe('installed');
  });

  test('an oversized bundle', async () => {
    const pico = playedPico(PLAYED_LOG);
    const computer = new Computer(pico);
    const oversized = [NEW[0], { name: 'maze.js', content: `${NEW[1].content}more` }];
    await expect(computer.flash(oversized)).rejects.toThrow(/32772 bytes.*Nothing was changed/);
    expect([pico.flash.operations, pico.starts]).toEqual([0, 1]);
  });

  test('when no safety copy can be written', async () => {
    const pico = playedPico(PLAYED_LOG);
    const computer = new Computer(pico);
    writeFileSync(computer.folder, 'a file in the way');
    await expect(computer.flash()).rejects.toThrow(/Cannot keep a safety copy.*nothing was erased/);
    expect([pico.flash.operations, pico.isPlaying]).toEqual([0, true]);
  });
});

describe('a board that is', () => {
  test('in its bootloader times out, with advice to replug', async () => {
    const computer = new Computer(new FakePico({ state: 'bootloader' }));
    await expect(computer.flash()).rejects.toThrow(/bootloader.*plug it in again/s);
  });

  test.each(['AT', 'AT\rAT\rAT+GCAP\r', '~\x00x\xf0~AT(', 'if(1){\n"'])(
    'left with %j typed',
    async (stray) => {
      const pico = playedPico(PLAYED_LOG);
      pico.receive(stray);
      pico.uncaught = [];
      await new Computer(pico).flash();
      expectUpdated(pico);
      expect(pico.uncaught).toEqual([]);
    },
  );

  test.each([
    ['in an endless loop', '.bootcde', 'busy()'],
    ['looping again after every reset', '.boot0', 'busy()'],
    ['printing', '.bootcde', 'setInterval(()=>print("<1> Uncaught >"),5)'],
    ['printing again after every reset', '.boot0', 'setInterval(()=>print("Uncaught"),5)'],
    ['kicking its own watchdog', '.bootcde', 'E.enableWatchdog(0.05,false);setInterval(E.kickWatchdog,10)'],
  ])('%s is flashed', async (_, name, content) => {
    const pico = picoWith([{ name, content }]).powerOn();
    await Object.assign(new Computer(pico), { answer: true }).flash();
    expectUpdated(pico);
    expect(pico.reboots).toBe(0);
  });

  test('busy for a moment, as the game is while it saves, is not interrupted', async () => {
    const pico = playedPico(PLAYED_LOG);
    const computer = new Computer(pico);
    let sent = '';
    computer.toBoard = (text) => ((sent += text), text);
    pico.globals.busy(3000);
    await computer.flash();
    expect(sent).not.toContain('\x03');
  });

  test('silent half-way fails in time, and says where the records are', async () => {
    const pico = playedPico(PLAYED_LOG);
    pico.flash.onOperation = () => pico.flash.operations > 999 && (pico.onOutput = () => {});
    await expect(new Computer(pico).flash()).rejects.toThrow(
      /stopped answering.*records are safe in .*\.json/s,
    );
  });
});

describe("someone else's files", () => {
  const FILES = [
    { name: '.bootcde', content: 'global.blinking=true' },
    { name: '../\x1b[2Jlog\x01', content: '\x00\xfe\r\n'.repeat(5000) },
    { name: 'maze.js', content: 'a namesake' },
  ];

  test('stay, with their program running, when the answer is no', async () => {
    const pico = picoWith(FILES).powerOn();
    const before = Buffer.from(pico.flash.bytes);
    const computer = new Computer(pico);
    await expect(computer.flash()).rejects.toThrow('Nothing was changed');
    expect(computer.said.at(-1)).toContain('.bootcde, ../?[2Jlog?, maze.js');
    expect([pico.flash.bytes.equals(before), pico.globals.blinking]).toEqual([true, true]);
    expect(existsSync(computer.folder)).toBe(false);
  });

  test('are copied whole, under safe names, when it is yes', async () => {
    const pico = picoWith(FILES).powerOn();
    const before = Buffer.from(pico.flash.bytes);
    const computer = Object.assign(new Computer(pico), { answer: true });
    await computer.flash();
    expectUpdated(pico);
    const [folder] = readdirSync(computer.folder);
    const copy = (path) => readFileSync(join(computer.folder, folder, path));
    const { files } = JSON.parse(copy('manifest.json').toString());
    expect(files.map(({ name, path }) => ({ name, content: copy(path).toString('latin1') }))).toEqual(FILES);
    expect(files[1].path).toMatch(/^[\w.-]+$/);
    expect(copy('storage.bin').equals(before)).toBe(true);
  });
});

describe('never a false success', () => {
  test('a game that throws', async () => {
    const computer = new Computer(playedPico(PLAYED_LOG));
    await expect(computer.flash(firmware('new', 'throw Error("oh\\x1b[2J")'))).rejects.toThrow(
      'did not start: Uncaught Error: oh?[2J',
    );
  });

  test.each(['busy()', ''])('a game that never starts (%j)', async (code) => {
    const computer = new Computer(playedPico(PLAYED_LOG));
    await expect(computer.flash(firmware('new', code))).rejects.toThrow('did not start: no sign of it');
  });

  test('a slow start is waited for', async () => {
    const slow = firmware('new', 'busy(6000);setTimeout(()=>global.NUMBER_MAZE=true,7000)');
    expect(await new Computer(playedPico(PLAYED_LOG)).flash(slow)).toBe('installed');
  });

  test('worn flash fails the checksum, and the bad copy never runs', async () => {
    const pico = playedPico(PLAYED_LOG);
    pico.flash.wornAt = 100;
    await expect(new Computer(pico).flash()).rejects.toThrow('checksum differs');
    expect([pico.powerOn().uncaught, pico.log]).toEqual([[], PLAYED_LOG]);
  });

  const FAULTS = {
    lost: (text, at) => text.slice(0, at) + text.slice(at + 1),
    changed: (text, at) =>
      text.slice(0, at) + String.fromCharCode(text.charCodeAt(at) ^ 1) + text.slice(at + 1),
  };
  const cases = ['toBoard', 'fromBoard'].flatMap((way) => Object.keys(FAULTS).map((fault) => [fault, way]));

  test.each(cases)('a byte %s in every fifth message (%s) is retried', async (fault, way) => {
    for (const seed of [1, 2]) {
      const pico = playedPico(PLAYED_LOG);
      const computer = new Computer(pico);
      let messages = seed;
      // Short messages are probes. Once the game starts, a damaged one may be reported as its error.
      computer[way] = (text) =>
        text.length > (way === 'toBoard' ? 60 : 8) && pico.starts < 2 && ++messages % 5 === 0
          ? FAULTS[fault](text, (messages * 37 * seed) % text.length)
          : text;
      await computer.flash();
      expectUpdated(pico);
      expect(pico.log).toBe(PLAYED_LOG);
    }
  });

  test.each(Object.keys(FAULTS))(
    'a byte %s at any place in a command does not pass for success',
    async (fault) => {
      const pico = new FakePico().powerOn();
      const computer = new Computer(pico);
      await withBoard(serialConnection(computer.binding), async ({ console }) => {
        for (let at = 0, length = 1; at < length; at++) {
          computer.toBoard = (text) => {
            length = text.length;
            computer.toBoard = (next) => next;
            return FAULTS[fault](text, at);
          };
          expect(await console.evaluate(`global.reached=${at}`)).toBe(at);
          expect(pico.globals.reached).toBe(at);
        }
      });
    },
  );

  test('a changed digit in an address is never acted on', async () => {
    const pico = playedPico(PLAYED_LOG);
    const computer = new Computer(pico);
    computer.toBoard = (text) => text.replace('erasePage(1342', 'erasePage(1343');
    const error = await computer.flash().catch((failure) => failure);
    expect(error).toBeInstanceOf(Failure);
    expect(error.message).toMatch(/damaged.*cable/);
    expect(pico.flash.operations).toBe(0);
  });
});

test("replies set the pace: a board is updated and restored though none of the flasher's timers fires", async () => {
  const computer = new Computer(playedPico(PLAYED_LOG));
  const { setTimeout: real } = globalThis;
  const fired = [];
  const spy = vi.spyOn(globalThis, 'setTimeout').mockImplementation((callback, ms) => {
    const frames = new Error().stack.replaceAll('\\', '/').split('\n').slice(1);
    const caller = frames.find((frame) => !/node_modules|flash\.test/.test(frame));
    return real(() => (fired.push(caller ?? ''), callback()), ms);
  });
  try {
    await computer.flash(firmware('new', 'setTimeout(()=>global.NUMBER_MAZE=true,350)'));
    await computer.restore(BLANK_LOG);
  } finally {
    spy.mockRestore();
  }
  expect(fired.filter((caller) => caller.includes('host/flasher'))).toEqual([]);
  expect(fired.filter((caller) => caller.includes('fake-pico')).length).toBeGreaterThan(3);
});
