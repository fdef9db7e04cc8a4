import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { decodeBackup } from '../../../shared/journal/backup-format.ts';
import { Computer, firmware, picoWith, playedPico, useMockPorts } from './computer.ts';
import { FakeFlash, PAGE } from './fake-flash.ts';
import { FakePico } from './fake-pico.ts';
import { BLANK_LOG, FUTURE_KEY, PLAYED_LOG, bestIn, logged, times, valuesIn } from './logs.ts';

useMockPorts();
const NEW = firmware('new');
/** The erase of the first page: the one cut after which Espruino wipes the log. */
const WIPING_CUT = 2;

async function cutOff(computer, pico, operations, work = () => computer.flash()) {
  pico.flash.cutAfter = pico.flash.operations + operations;
  await expect(work()).rejects.toThrow('unplugged');
  return pico.powerOn();
}

/** Starts a copy of the board after each flash operation, and groups the operations by what it finds. */
async function statesDuring(pico, work) {
  const states = new Map();
  const copy = new FakePico();
  pico.flash.operations = 0;
  pico.flash.onOperation = () => {
    pico.flash.bytes.copy(copy.flash.bytes);
    const wiped = !copy.flash.isValid();
    const names = copy.flash.files().map(({ name }) => name);
    // Without boot code there is nothing to run.
    const runs = !wiped && names.includes('.bootcde');
    if (runs) copy.powerOn();
    const state = JSON.stringify({
      wiped,
      names,
      playing: runs && copy.isPlaying,
      logWhole: copy.flash.bytes.toString('latin1', 2 * PAGE + 32) === PLAYED_LOG,
    });
    if (!states.has(state)) states.set(state, []);
    states.get(state).push(pico.flash.operations);
  };
  await work();
  expect(copy.uncaught).toEqual([]);
  return states;
}

/** The first, middle and last operation that leave each kind of state. */
function samples(states) {
  return new Set([...states.values()].flatMap((cuts) => [cuts[0], cuts[cuts.length >> 1], cuts.at(-1)]));
}

describe('a cut at every flash operation', () => {
  test.each([
    ['a first install', () => new FakePico().powerOn(), BLANK_LOG],
    ['an update', () => playedPico(PLAYED_LOG), PLAYED_LOG],
    [
      'an update that moves the log',
      () => picoWith([{ name: 'maze.log', content: PLAYED_LOG }]).powerOn(),
      PLAYED_LOG,
    ],
  ])('of %s starts without an error, and each kind of state is repaired', async (_, makePico, log) => {
    const watched = makePico();
    const states = await statesDuring(watched, () => new Computer(watched).flash());
    expect([...states.values()].flat().length).toBeGreaterThan(8192);
    for (const operations of samples(states)) {
      const pico = makePico();
      const computer = new Computer(pico);
      await cutOff(computer, pico, operations);
      await computer.flash();
      expect(computer.questions).toEqual([]);
      expect(pico.flash.read('maze.js') === NEW[1].content && pico.isPlaying, `cut ${operations}`).toBe(true);
      // The last cuts of a first install come while the game writes the label of its own new log.
      const label = log === BLANK_LOG ? 4 : 0;
      expect(pico.log.slice(label) === log.slice(label), `cut ${operations}`).toBe(true);
    }
  });

  test('of an update but one leaves the records on the board, for any computer', async () => {
    const watched = playedPico(PLAYED_LOG);
    const states = await statesDuring(watched, () => new Computer(watched).flash());
    const losing = [...states].filter(([state]) => /"wiped":true|"logWhole":false/.test(state));
    expect(losing.flatMap(([, cuts]) => cuts)).toEqual([WIPING_CUT]);
    for (const operations of samples(states)) {
      if (operations === WIPING_CUT) continue;
      const pico = playedPico(PLAYED_LOG);
      await cutOff(new Computer(pico), pico, operations);
      await new Computer(pico).flash();
      expect(pico.log === PLAYED_LOG, `cut ${operations}`).toBe(true);
    }
  });

  test('of a restore leaves a game that starts, and flash brings the earlier times back', async () => {
    const other = logged(BLANK_LOG, times(0, 'Easy', 50, 50));
    const watched = playedPico(PLAYED_LOG);
    const states = await statesDuring(watched, () => new Computer(watched).restore(other));
    expect([...states.keys()].every((state) => JSON.parse(state).playing)).toBe(true);
    for (const operations of samples(states)) {
      const pico = playedPico(PLAYED_LOG);
      const computer = new Computer(pico);
      await cutOff(computer, pico, operations, () => computer.restore(other));
      await computer.flash(firmware('old'));
      expect(bestIn(pico.log)).toEqual(expect.arrayContaining([900, 1234]));
      await computer.restore(other);
      expect(pico.log === other).toBe(true);
    }
  });
});

describe('after the cut that wipes the board, the records come back', () => {
  async function wiped() {
    const pico = playedPico(PLAYED_LOG);
    const computer = new Computer(pico);
    await cutOff(computer, pico, WIPING_CUT);
    expect(pico.flash.files()).toEqual([]);
    return { pico, computer };
  }

  test('though the repairs are cut off too', async () => {
    const { pico, computer } = await wiped();
    // In the game, in the log's header, in its index, and in its entries.
    for (const operations of [4000, WIPING_CUT, 8195, 8205, 8320]) await cutOff(computer, pico, operations);
    await computer.flash();
    expect(pico.log).toBe(PLAYED_LOG);
    expect(computer.said).toContain('Put back the records from an update that was cut off.');
  });

  test('though a second board was flashed in between, and that one does not get them', async () => {
    const { pico, computer } = await wiped();
    const second = new FakePico({ serial: 'another' }).powerOn();
    await computer.plugIn(second).flash();
    await computer.plugIn(pico).flash();
    expect([pico.log, second.log]).toEqual([PLAYED_LOG, BLANK_LOG]);
  });

  test('though the game was installed elsewhere and has made a blank log', async () => {
    const { pico, computer } = await wiped();
    await new Computer(pico).flash();
    expect(pico.log).toBe(BLANK_LOG);
    expect(await computer.flash()).toBe('unchanged');
    expect(pico.log).toBe(PLAYED_LOG);
  });

  test('and join those set since', async () => {
    const { pico, computer } = await wiped();
    await new Computer(pico).flash();
    pico.log = logged(BLANK_LOG, times(0, 'Easy', 1000, 1000));
    await computer.flash();
    expect(bestIn(pico.log)).toEqual([900, 1000, 1234]);
    expect(valuesIn(pico.log)[FUTURE_KEY]).toBe(valuesIn(PLAYED_LOG)[FUTURE_KEY]);
  });

  test('in times and backup, before any repair', async () => {
    const { computer } = await wiped();
    expect(await computer.read()).toEqual({ log: PLAYED_LOG, recovered: true });
  });

  test('only once: a later restore is not undone', async () => {
    const { pico, computer } = await wiped();
    await computer.flash();
    await computer.restore(BLANK_LOG);
    await computer.flash(firmware('newer'));
    expect(pico.log).toBe(BLANK_LOG);
  });

  test('or, if their file is damaged, nothing is written until it is dealt with', async () => {
    const { pico, computer } = await wiped();
    writeFileSync(join(computer.folder, `unfinished-${pico.serial}.json`), '{');
    await expect(computer.flash()).rejects.toThrow(/unfinished-.*cannot be read/);
    expect(pico.flash.files()).toEqual([]);
  });
});

test.each([1, 2])('erase %i, cut half-way so that its page holds noise, is repaired', async (operations) => {
  const pico = playedPico(PLAYED_LOG);
  const before = new FakeFlash(Buffer.from(pico.flash.bytes));
  const computer = Object.assign(new Computer(pico), { answer: true });
  pico.flash.cutAfter = operations;
  await expect(computer.flash()).rejects.toThrow('unplugged');
  const page = pico.flash.erasedPages.at(-1);
  for (let at = page * PAGE; at < (page + 1) * PAGE; at++)
    pico.flash.bytes[at] = before.bytes[at] | (at * 73 + 5);
  pico.powerOn();
  await computer.flash();
  expect([pico.isPlaying, pico.log]).toEqual([true, PLAYED_LOG]);
});

test('the message of a cut names a backup that holds the records', async () => {
  const pico = playedPico(PLAYED_LOG);
  pico.flash.cutAfter = 500;
  const { message } = await new Computer(pico).flash().catch((error) => error);
  const [, path] = /safe in (.*\.json)/.exec(message);
  expect(decodeBackup(readFileSync(path, 'utf8'), path)).toBe(PLAYED_LOG);
});
