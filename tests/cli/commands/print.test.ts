import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Failure } from '../../../shared/text/errors.ts';
import { numberMaze, scratchFolder } from '../../support/cli.ts';
import { generated, mazeCommand } from '../../support/maze-commands.ts';
import { pdfPages } from '../../support/pdf.ts';

async function print(...args) {
  const out = join(scratchFolder(), 'out.pdf');
  const { error } = await mazeCommand('print', '--out', out, ...args);
  expect(existsSync(out)).toBe(!error);
  if (error) throw error;
  return pdfPages(readFileSync(out));
}

it('prints the mazes that generate makes, with the answers after them', async () => {
  const args = ['--level', 'easy', '--count', '5', '--seed', '9'];
  const pages = await print(...args);
  expect(pages.map(({ text }) => text.includes('Answer key'))).toEqual([...Array(6).fill(false), true, true]);
  (await generated(...args)).forEach(({ cells, code }, index) => {
    const own = [`Sheet ${index + 1}`, code, cells.join(' ')];
    for (const part of [...own, 'Name', 'Time', 'Rules', 'Example', 'START', 'GOAL', 'Sol Guber']) {
      expect(pages[index].text).toContain(part);
    }
    for (const part of own) expect(pages[6 + (index >> 2)].text).toContain(part);
  });
});

it('uses black and white only', async () => {
  const operators = (await print('--level', 'expert', '--seed', '1'))
    .map((page) => page.operators)
    .join('\n');
  const colours = operators.match(/^.*(?= (scn|sc|rg|g|k|gs)$)/gim);
  expect(new Set(colours)).toEqual(new Set(['0', '1']));
});

it('draws the route in the key, and not on the sheet', async () => {
  const [sheet, , key] = await print('--level', '1984');
  const { path } = JSON.parse((await mazeCommand('solve', 'mazes/figure-1.txt', '--format', 'json')).stdout);
  const longLine = /^.* m\n(.* l\n){4,}/m;
  const points = longLine
    .exec(key.operators)[0]
    .trim()
    .split('\n')
    .map((line) => line.split(' ').map(Number));
  const [left, top] = points[0];
  const pitch = points[1][0] - left;
  expect(points.map(([x, y]) => Math.round((y - top) / pitch) * 16 + Math.round((x - left) / pitch))).toEqual(
    path,
  );
  expect(key.text).toContain('31 steps (other routes exist)');
  expect(sheet.operators).not.toMatch(longLine);
});

it('never prints a maze twice in a set', async () => {
  const args = ['--size', '2x2', '--max', '4', '--rules', '+1 -1', '--seed', '0', '--count'];
  const boards = (await print(...args, '16')).slice(0, 16).map(({ text }) => /(\d ){4}START/.exec(text)[0]);
  expect(new Set((await generated(...args, '16')).map(({ cells }) => cells.join())).size).toBeLessThan(16);
  expect(new Set(boards).size).toBe(16);
  await expect(print(...args, '500')).rejects.toThrow(/only \d+ different mazes/);
});

it("keeps a file's code only while it gives that maze", async () => {
  const path = join(scratchFolder(), 'maze.txt');
  const { stdout } = await mazeCommand('generate', '--code', 'ADAAA3');
  writeFileSync(path, stdout + stdout.replace(/\d\d\n$/, '99\n'));
  expect((await print('--maze', path)).slice(0, 2).map(({ text }) => text.includes('ADAAA3'))).toEqual([
    true,
    false,
  ]);
});

it('says where a goal above the bottom row is', async () => {
  const path = join(scratchFolder(), 'maze.txt');
  writeFileSync(path, 'rules: +1\n1 [2]\n9 9');
  expect((await print('--maze', path))[0].text).toContain('GOAL: the black square at row 1, column 2');
});

it('refuses a maze with no route', async () => {
  await expect(print('--maze', 'mazes/figure-1.txt', '--size', '12x16')).rejects.toThrow(Failure);
});

it('refuses to write over the maze file, or into a missing folder', async () => {
  const path = join(scratchFolder(), 'maze.txt');
  writeFileSync(path, 'rules: +1\n1 2\n9 [3]');
  expect((await mazeCommand('print', '--maze', path, '--out', path)).error.message).toContain('overwrite');
  expect((await mazeCommand('print', '--out', `${path}.d/a.pdf`)).error.message).toContain(
    'no such file or directory',
  );
});

it.each([
  [[], '595.28 841.89'],
  [['--paper', 'Letter'], '612 792'],
])('the built program prints with %j', (args, size) => {
  const out = join(scratchFolder(), 'out.pdf');
  expect(numberMaze(['print', '--out', out, ...args])).toMatchObject({ status: 0, stdout: '' });
  expect(readFileSync(out, 'latin1')).toContain(`/MediaBox [0 0 ${size}]`);
});
