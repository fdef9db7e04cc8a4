import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeBackup } from '../../../shared/journal/backup-format.ts';
import { Key } from '../../../shared/saves/keys.ts';
import { Computer, picoWith, playedPico, useMockPorts } from './computer.ts';
import { BLANK_LOG, PLAYED_LOG, logged } from './logs.ts';

useMockPorts();

test('reading gives the log byte for byte, and the game plays on undisturbed', async () => {
  const pico = playedPico(PLAYED_LOG);
  expect(await new Computer(pico).read()).toEqual({ log: PLAYED_LOG, recovered: false });
  expect([pico.isPlaying, pico.starts, pico.flash.operations]).toEqual([true, 1, 0]);
});

test.each(['reset()\n', 'busy()\n'])('after reading, a game stopped by %j runs again', async (line) => {
  const pico = playedPico(PLAYED_LOG);
  pico.receive(line);
  await new Computer(pico).read();
  expect([pico.isPlaying, pico.starts]).toEqual([true, 2]);
});

test('a save made while the log is being read is not torn', async () => {
  const pico = playedPico(PLAYED_LOG);
  const later = logged(PLAYED_LOG, [Key.Game, 'one more move']);
  const computer = new Computer(pico);
  let reads = 0;
  computer.toBoard = (text) => {
    if (text.includes('btoa') && ++reads === 2) pico.log = later;
    return text;
  };
  expect((await computer.read()).log).toBe(later);
});

test('a restore rewrites only the log, keeps a copy of the one before, and starts the game', async () => {
  const pico = playedPico(PLAYED_LOG);
  const computer = new Computer(pico);
  await computer.restore(BLANK_LOG);
  expect([pico.log, pico.flash.erasedPages, pico.isPlaying]).toEqual([BLANK_LOG, [2], true]);
  expect(decodeBackup(readFileSync(computer.said[0], 'utf8'), 'copy')).toBe(PLAYED_LOG);
});

test('a board without the game has no log, and refuses a restore', async () => {
  const pico = picoWith([{ name: '.bootcde', content: 'global.blinking=true' }]).powerOn();
  const { operations } = pico.flash;
  const computer = new Computer(pico);
  expect((await computer.read()).log).toBeUndefined();
  await expect(computer.restore(PLAYED_LOG)).rejects.toThrow(/not installed.*Install it first/);
  expect([pico.flash.operations, pico.globals.blinking]).toEqual([operations, true]);
});
