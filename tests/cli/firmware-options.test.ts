import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, it } from 'vitest';
import { addFirmwareOptions, buildOptionsFrom } from '../../cli/firmware-options.ts';
import { encodeRecipe } from '../../shared/engine/code.ts';
import { Failure, UsageError } from '../../shared/text/errors.ts';
import { Level, classicRecipe, levelRecipe } from '../../shared/engine/recipe.ts';
import { scratchFolder } from '../support/cli.ts';

const FIGURE = 'mazes/figure-1.txt';
const SEED = 12345;
const CODE = encodeRecipe(levelRecipe(Level.Easy, SEED));

async function build(...args) {
  const command = addFirmwareOptions(new Command().exitOverride().configureOutput({ writeErr() {} }));
  return buildOptionsFrom(command.parse(args, { from: 'user' }).opts(), SEED);
}

it('passes a maze file on with its shortest route', async () => {
  const { maze, panel } = await build('--maze', FIGURE, '--panel', 'ILI9341');
  expect([panel, maze.width, maze.route.length - 1, maze.route.at(-1)]).toEqual(['ili9341', 16, 31, 188]);
});

it('passes a language on only if one is named, so that a recording keeps its own', async () => {
  expect([await build('--lang', 'DE'), await build()]).toEqual([{ lang: 'de' }, {}]);
});

it('passes a code on in capitals, however it was typed', async () => {
  expect(await build('--code', ` ${CODE.slice(0, 3)}-${CODE.slice(3)} `.toLowerCase())).toEqual({
    code: CODE,
  });
});

it('turns a level into the code of a new maze, and level 1984 into Figure 1', async () => {
  expect(await build('--level', 'Easy')).toEqual({ code: CODE });
  expect(await build('--level', '1984')).toEqual(await build('--maze', FIGURE));
});

it('refuses a maze with no route as a failure', async () => {
  await expect(build('--maze', FIGURE, '--size', '12x16')).rejects.toThrow(Failure);
});

it('reads a file of 1 MB, and none larger', async () => {
  const path = join(scratchFolder(), 'maze.txt');
  writeFileSync(path, readFileSync(FIGURE, 'utf8').padEnd(2 ** 20));
  expect((await build('--maze', path)).maze.width).toBe(16);
  writeFileSync(path, ' ', { flag: 'a' });
  await expect(build('--maze', path)).rejects.toThrow('larger than the limit of 1 MB');
});

it('takes ten factors, and no more', async () => {
  const ten = '+1 +2 +3 +4 +5 -1 -2 -3 -4 -5';
  expect((await build('--maze', FIGURE, '--rules', ten)).maze.rules).toBe(ten);
  await expect(build('--maze', FIGURE, '--rules', `${ten} x2`)).rejects.toThrow('can show 10 factors');
});

it.each([
  [['--code', CODE.slice(0, 5)], 'has 6 characters, and this has 5'],
  [['--code', CODE.replace(/.$/, (last) => (last === 'A' ? 'B' : 'A'))], 'a character is wrong'],
  [['--code', 'AB0DEF'], 'no code has "0"'],
  [['--code', '2BCDEF'], 'newer Number Maze'],
  [['--code', ''], 'it is empty'],
  [['--code', encodeRecipe({ ...classicRecipe('+9 -9', 1), largest: 3 })], 'Cannot use the code'],
  [['--maze', 'missing.txt'], 'Cannot read missing.txt: no such file'],
  [['--rules', '+1 -1'], 'Add --maze'],
  [['--lang', 'it'], 'en, es, fr or de'],
  [['--panel', 'oled'], 'st7789 or ili9341'],
])('refuses %j as wrong usage', async (args, message) => {
  await expect(build(...args)).rejects.toThrow(message);
  await expect(build(...args)).rejects.toThrow(UsageError);
});

it.each([
  ['--maze', FIGURE, '--code', CODE],
  ['--maze', FIGURE, '--topic', 'tens'],
  ['--code', CODE, '--level', 'easy'],
  ['--level', 'easy', '--topic', 'tens'],
])('refuses two mazes to start in: %s %s %s', async (...args) => {
  await expect(build(...args)).rejects.toThrow('cannot be used with');
});
