import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { Seeds } from '../../../shared/engine/recipe.ts';
import { PROGRAM, numberMaze } from '../../support/cli.ts';
import { generated, jsonLines } from '../../support/maze-commands.ts';

it.each([
  [[], 12, 16, 6],
  [['--level', 'Starter'], 6, 8, 6],
  [['--level', 'easy', '--size', '9x12'], 9, 12, 6],
  [['--level', 'expert', '--size', '16X12'], 16, 12, 13],
  [['--level', 'easy', '--max', '30'], 9, 12, 13],
  [['--rules', '-2 +4 *3 ÷3', '--size', '2x2'], 2, 2, 13],
  [['--rules', 'x12 /12 +12 -11', '--size', '6x8'], 6, 8, 13],
  [['--rules', 'x7 /7 +7 -7'], 12, 16, 13],
  [['--level', 'master'], 12, 16, 7],
  [['--level', 'master', '--size', '9x12'], 9, 12, 7],
  [['--topic', 'table-7'], 9, 12, 7],
  [['--topic', 'Count 12', '--size', '6x8'], 6, 8, 7],
  [['--topic', 'crossing-ten', '--size', '12x16'], 12, 16, 7],
])('makes %j, and the same maze again from its code', async (args, width, height, codeLength) => {
  const [maze] = await generated(...args, '--seed', '7');
  expect(Object.keys(maze)).toEqual(['width', 'height', 'rules', 'cells', 'goal', 'code']);
  expect([maze.width, maze.height, maze.cells.length, maze.code.length]).toEqual([
    width,
    height,
    width * height,
    codeLength,
  ]);
  expect(await generated('--code', maze.code.toLowerCase())).toEqual([maze]);
});

it('keeps to --rules and --max', async () => {
  const mazes = await generated('--rules', '-3,+2', '--max', '25', '--count', '20', '--seed', '0');
  expect(mazes.map((maze) => maze.rules)).toEqual(Array(20).fill(['+2', '-3']));
  expect(Math.max(...mazes.flatMap((maze) => maze.cells))).toBe(25);
});

it('counts seeds up, and round past the last', async () => {
  const [last, first] = await generated('--seed', `${Seeds.Count - 1}`, '--count', '2');
  expect(first).not.toEqual(last);
  expect(await generated('--seed', `${BigInt(Seeds.Count) * 10n ** 30n}`)).toEqual([first]);
});

it('passes over seeds whose factors do not fit', async () => {
  const mazes = await generated('--max', '6', '--size', '4x4', '--seed', '0', '--count', '30');
  expect(new Set(mazes.map((maze) => maze.code)).size).toBe(30);
  expect(await generated('--max', '6', '--size', '4x4', '--seed', '29')).not.toEqual([mazes[29]]);
});

it('picks a seed when given none', async () => {
  const mazes = [await generated(), await generated(), await generated()];
  expect(new Set(mazes.map(([maze]) => maze.code)).size).toBeGreaterThan(1);
});

it('gives Figure 1, which has no code, as level 1984', async () => {
  expect(await generated('--level', '1984')).toMatchObject([
    { width: 16, height: 12, goal: 188, code: null },
  ]);
});

it.each([
  [['--rules', '+1 x2'], 'needs a plus and a minus'],
  [['--rules', '+1 +2 +3 -1'], 'has 3 for +'],
  [['--rules', '+9 -9', '--max', '5'], 'numbers up to 5 and the factors +9 -9'],
  [['--rules', '+13 -1'], 'a number from 1 to 12'],
  [['--topic', 'table-13'], 'count-2 to count-12, table-2 to table-12, tens, crossing-ten or doubles'],
  [['--topic', 'tens', '--size', '8x8'], 'For --size, choose one of 6x8, 9x12, 12x16'],
  [['--topic', 'tens', '--max', '30'], 'Leave out --max'],
  [['--level', 'master', '--rules', '+1 -1'], 'Leave out --rules'],
  [['--size', '17x2'], 'from 2x2 to 16x16'],
  [['--size', '12'], 'not a size'],
  [['--max', '100'], 'from 1 to 99'],
  [['--count', '0'], '--count takes a whole number'],
  [['--seed', '-1'], '--seed takes a whole number'],
  [['--level', 'medium'], 'starter, easy, classic, hard, expert, master or 1984'],
  [['--level', '1984', '--max', '9'], 'Leave out --rules'],
  [['--level', '1984', '--count', '2'], 'is one maze'],
  [['--code', 'EBAAA3', '--seed', '1'], 'cannot be used with'],
])('refuses %j', async (args, message) => {
  await expect(generated(...args)).rejects.toThrow(message);
});

it('writes text that solve reads back', async () => {
  const args = ['--level', 'expert', '--count', '40', '--seed', '5'];
  const input = numberMaze(['generate', ...args]).stdout;
  const solved = numberMaze(['solve', '-', '--format', 'json'], { input });
  const mazes = await generated(...args);
  expect([solved.status, solved.stderr]).toEqual([0, '']);
  expect(jsonLines(solved.stdout).map(({ path, unique }) => [path.at(-1), unique])).toEqual(
    mazes.map(({ goal }) => [goal, true]),
  );
  expect(input).toContain(`# code: ${mazes[39].code}\n`);
});

it('streams, and stops quietly when the reader leaves', async () => {
  const child = spawn(process.execPath, [PROGRAM, 'generate', '--count', '1000000000'], { timeout: 60_000 });
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});
