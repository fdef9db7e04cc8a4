import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Failure } from '../../../shared/text/errors.ts';
import { numberMaze, scratchFolder } from '../../support/cli.ts';
import { jsonLines, mazeCommand } from '../../support/maze-commands.ts';

const FIGURE = 'mazes/figure-1.txt';

function solveText(text, ...args) {
  const path = join(scratchFolder(), 'maze.txt');
  writeFileSync(path, text);
  return mazeCommand('solve', path, ...args);
}

it('solves Figure 1 in 31 moves, by one of several routes', async () => {
  const [{ path, ...rest }] = jsonLines((await mazeCommand('solve', FIGURE, '--format', 'json')).stdout);
  expect(rest).toEqual({ solvable: true, moves: 31, unique: false });
  expect([path.length, path[0], path.at(-1)]).toEqual([32, 0, 188]);
});

it('draws a route in all four directions, with its sums', async () => {
  const { stdout } = await solveText('rules: +1 x2\n1 50 7 8\n2 3 6 9\n50 50 [11] 10');
  expect(stdout).toBe(`4x3, rules +1 x2

(01)  50  (07)>(08)
 v         ^    v
(02)>(03)>(06) (09)
                v
 50   50  [11]<(10)

01+1=02  02+1=03  03x2=06  06+1=07  07+1=08  08+1=09  09+1=10  10+1=11

Solved in 8 moves, to 11 at row 3, column 3.
This is the only route.
`);
});

it('fits the widest board into 80 columns', async () => {
  const { stdout } = await mazeCommand('solve', FIGURE);
  expect(Math.max(...stdout.split('\n').map((line) => line.length))).toBeLessThan(80);
});

it('shows how far one gets in Figure 1 folded twelve wide', async () => {
  const { stdout, error } = await mazeCommand('solve', FIGURE, '--size', '12x16');
  expect(error).toBeInstanceOf(Failure);
  expect(stdout).toContain('(86)>(84)>(85)  34');
  expect(stdout).toContain('The farthest is 85 at row 1, column 3, after 2 moves.');
  expect(stdout).toContain('With --size 16x12 the same numbers do have a route.');
});

it('answers for each maze of a file, and names those with no route', async () => {
  const { stdout, error } = await solveText(
    'rules: +1\n1 2\n9 [3]\nrules: +1\n1 2\n9 [9]',
    '--format',
    'json',
  );
  expect(jsonLines(stdout).map((result) => result.solvable)).toEqual([true, false]);
  expect(error.message).toContain('no route in maze 2.');
});

it('exits with 1 when the bottom row is out of reach', () => {
  const { status, stdout, stderr } = numberMaze(['solve', '-', '--format', 'json'], {
    input: 'rules: +1\n1 2\n9 9',
  });
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    solvable: false,
    moves: null,
    path: [],
    unique: false,
    reachable: [0, 1],
  });
  expect(stderr).toContain('no number of the bottom row can be reached');
});

it('says what to add to numbers pasted on one line, and then solves them', async () => {
  const input = readFileSync(FIGURE, 'utf8').split('\n').slice(2).join(' ').replace(/[[\]]/g, '');
  const { status, stdout, stderr } = numberMaze(['solve', '-'], { input });
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/--size 16x12.*--rules/s);
  const solved = await solveText(input, '--size', '16x12', '--rules', '+1 +2 -1 -2');
  expect(solved.stdout).toContain('Solved in 31 moves');
  expect(solved.stderr).toContain('farthest reachable');
});
