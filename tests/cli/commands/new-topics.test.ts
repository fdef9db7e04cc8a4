import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { buildOptionsFrom } from '../../../cli/firmware-options.ts';
import { madePack } from '../../../shared/packs/plan.ts';
import { UsageError } from '../../../shared/text/errors.ts';
import { parseScript } from '../../../simulator/script/parse.ts';
import { scratchFolder } from '../../support/cli.ts';
import { generated, jsonLines, mazeCommand } from '../../support/maze-commands.ts';
import { pdfPages } from '../../support/pdf.ts';

async function printed(...args) {
  const out = join(scratchFolder(), 'out.pdf');
  const { error } = await mazeCommand('print', '--out', out, ...args);
  if (error) throw error;
  return pdfPages(readFileSync(out)).map(({ text }) => text);
}

it.each([
  ['--topic', 'add-1'],
  ['--topic', 'count-100'],
  ['--topic', 'Times 12'],
  ['--facts', '6x7 7x7 8x7'],
])('%s %s has the usual JSON, a file that solve reads, and a sheet', async (...choice) => {
  const args = [...choice, '--seed', '3'];
  const [maze] = await generated(...args);
  expect(Object.keys(maze)).toEqual(['width', 'height', 'rules', 'cells', 'goal', 'code']);
  expect(await generated('--code', maze.code)).toEqual([maze]);
  const file = join(scratchFolder(), 'maze.txt');
  writeFileSync(file, (await mazeCommand('generate', ...args)).stdout);
  const [{ unique, path }] = jsonLines((await mazeCommand('solve', file, '--format', 'json')).stdout);
  expect([unique, path.at(-1)]).toEqual([true, maze.goal]);
  const [sheet] = await printed('--maze', file);
  expect(sheet).toContain(maze.cells.join(' '));
  expect(sheet).toContain(`On the web page, enter the code: ${maze.code}`);
});

it.each([
  [['--facts', '2x3 4x5 6x7 8x9'], 'up to 3 tables'],
  [['--facts', '2x7 3x7 4x7 5x7 6x7 7x7'], 'up to 5 facts'],
  [['--facts', '7+8'], '"7" is not a fact'],
  [['--facts', '7x8', '--topic', 'tens'], 'cannot be used with'],
  [['--topic', 'times-2-3-4-5'], 'up to 3 tables'],
  [['--topic', 'add-1', '--size', '6x8'], 'For --size, choose from 3x3 to 4x4'],
  [['--topic', 'hundreds', '--max', '50'], 'Leave out --max'],
  [['--facts', '2x3 7x7 7x9 3x11 12x12', '--size', '4x4', '--seed', '1'], 'Choose a larger --size'],
])('generate refuses %j', async (args, message) => {
  await expect(generated(...args)).rejects.toThrow(message);
});

it('starts the handheld in such a maze as a fixed one, or says why not', async () => {
  const [{ cells, code }] = await generated('--topic', 'times-8', '--seed', '4');
  const starts = [
    await buildOptionsFrom({ topic: 'times-8' }, 4),
    await buildOptionsFrom({ code }),
    parseScript(`code ${code}`).setup,
  ];
  for (const start of starts) expect([start.code, [...start.maze.cells]]).toEqual([undefined, cells]);
  const refused = buildOptionsFrom({ topic: 'times-12' }, 4);
  await expect(refused).rejects.toThrow(
    'times-12: the device can show numbers up to 99, and this maze has 144',
  );
  await expect(refused).rejects.toThrow(UsageError);
  expect(() => parseScript('maze rules: +1\nmaze 99 100\nmaze 5 [101]')).toThrow('numbers up to 99');
});

it('prints a poor maze for its seed or code, and passes over it with a +', async () => {
  const sheet = async (...args) => (await printed('--no-key', ...args))[0];
  expect(await sheet('--level', 'master', '--seed', '451')).toContain('TURAAAA');
  expect(await sheet('--code', 'TURAAAA')).toContain('TURAAAA');
  const [{ code }] = await generated('--level', 'master', '--seed', '452');
  expect(await sheet('--level', 'master', '--seed', '451+')).toContain(code);
});

it('names a class pack by a plain seed where it can, and otherwise by one with a +', async () => {
  // The first child of this pack starts at the seed 451, whose maze is poor.
  const seed = Array.from({ length: 923_521 }).findIndex((_, each) => (each * 32_003) % 923_521 === 451);
  const recipients = [{ name: 'Ann', works: [{ name: 'master' }] }];
  const pack = async (onlyGood, isFree) => {
    const made = await madePack({ recipients, seed, onlyGood, days: 1, order: 'day' }, () => {}, isFree);
    return [made.seed, made.sheets[0].maze.route.length > 48];
  };
  expect(await pack(false, false)).toEqual([`${seed}`, false]);
  expect(await pack(true, false)).toEqual([`${seed}+`, true]);
  expect(await pack(true, true)).toEqual([`${seed + 1}`, true]);
});
