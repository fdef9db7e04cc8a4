import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { encodeRecipe } from '../../../shared/engine/code.ts';
import { levelRecipe } from '../../../shared/engine/recipe.ts';
import { parseScript } from '../../../simulator/script/parse.ts';
import { runScript } from '../../../simulator/script/runner.ts';
import { IS_POSIX, numberMaze, scratchFolder } from '../../support/cli.ts';
import { launch, play } from '../terminal/launch.ts';
import { ARROWS, FIGURE_1, copyPackage, movesAlong } from '../terminal/pty.ts';

function recording({ cwd }) {
  const path = join(cwd, 'game.script');
  return { path, script: parseScript(readFileSync(path, 'utf8')) };
}

it.runIf(IS_POSIX)(
  'plays Figure 1 to its finish in one burst of typing, and a recording cut off by a kill replays it',
  async () => {
    const terminal = play(['play', '--maze', FIGURE_1, '--record', 'game.script']);
    await terminal.shows('+1 +2 -1 -2');
    expect(terminal.screen).toMatch(/86. 84 {2}85 {2}34/);
    const moves = movesAlong(recording(terminal).script.setup.maze);
    terminal.type(moves.map((move) => ARROWS[move]).join(''));
    await terminal.shows(/New best![^]*Slips +0/);
    terminal.type('t');
    await terminal.shows('now expects game-1.png');
    await terminal.kill();

    const { path, script } = recording(terminal);
    expect(script.actions.filter(({ kind }) => kind === 'tap').map((tap) => tap.switch)).toEqual(moves);
    expect(script.actions.map(({ kind }) => kind)).toContain('expect-picture');
    expect((await runScript(script, { path })).failures).toEqual([]);
  },
);

it.runIf(IS_POSIX)(
  "keeps a paused game in the user's data folder, and records that log and a power cycle",
  async () => {
    const first = play(['--maze', FIGURE_1]);
    await first.shows('+1 +2 -1 -2');
    first.type('d ');
    await first.shows('Paused');
    expect(await first.quit()).toBe(0);

    const second = play(['--record', 'game.script'], { cwd: first.cwd });
    await second.shows('Move to go on');
    second.type('d');
    await second.shows('84+1=85');
    second.type('b');
    await second.shows('Move to go on');
    second.type('dti');
    await second.shows(/tap right[^]*SPI +\d+ B[^]*backlight +75%/);
    expect(await second.quit()).toBe(0);
    const { path, script } = recording(second);
    expect(script.actions.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['power', 'expect-picture']),
    );
    expect((await runScript(script, { path })).failures).toEqual([]);

    writeFileSync(join(first.cwd, 'tiny.txt'), 'rules: +7 -7\n1 8\n50 [15]');
    const third = play(['--maze', 'tiny.txt'], { cwd: first.cwd });
    await third.shows('+7 -7');
  },
);

it.runIf(IS_POSIX)(
  'says that the terminal is too small, ignores the stick meanwhile, and goes on once it is not',
  async () => {
    const terminal = play([], { cols: 40, rows: 10 });
    await terminal.shows(/too small: 40x10[^]*66x22/);
    terminal.type('s\x0c');
    await terminal.until(() => terminal.output.split('too small').length > 2);
    terminal.resize(66, 22);
    await terminal.shows('power');
    expect(terminal.screen).toMatch(/> Play[^]*Q quit/);
  },
);

it.runIf(IS_POSIX)(
  'rebuilds on a change and returns to the same place, surviving a build error and an exception',
  async () => {
    const cwd = scratchFolder();
    const terminal = launch([process.execPath, copyPackage(cwd), '--watch', '--maze', FIGURE_1], { cwd });
    await terminal.shows('+1 +2 -1 -2');
    terminal.type('ddd');
    await terminal.shows('from 85 to 34');

    const path = join(cwd, 'shared/engine/maze.ts');
    const source = readFileSync(path, 'utf8');
    const opening = /function twoDigits.*\n/.exec(source);
    const line = source.slice(0, opening.index).split('\n').length + 1;
    const insert = (code) => writeFileSync(path, source.replace(opening[0], `$&${code}\n`));

    insert('let = = 1;');
    await terminal.shows(`shared/engine/maze.ts:${line}:`);
    expect(terminal.screen).toContain('from 85 to 34');
    insert('if (value === 85) return null.digits;');
    await terminal.shows(`Firmware error at shared/engine/maze.ts:${line}: Cannot read`);
    insert("if (value === 85) return '58';");
    await terminal.shows(/from 58 to 34[^]*Rebuilt/);
    terminal.type('s');
    await terminal.shows('85-2=83');
    expect(await terminal.quit()).toBe(0);
  },
);

it.each([
  [[], 'needs a terminal'],
  [['slove', 'x', '--format', 'json'], '"slove" is not a command'],
  [['play', 'mine.txt'], 'use --maze FILE'],
  [['--display', 'ascii'], '--display takes auto, text'],
])('refuses %j without a terminal, with status 2', (args, reason) => {
  expect(numberMaze(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(reason) });
});

it.runIf(IS_POSIX)('ignores pasted text, with brackets or without', async () => {
  const terminal = play(['--maze', FIGURE_1, '--record', 'game.script']);
  await terminal.shows('+1 +2 -1 -2');
  expect(terminal.emulator.modes.bracketedPasteMode).toBe(true);
  terminal.type('a quick brown fox\r');
  await terminal.shows('Pasted text is ignored');
  terminal.type('\x1b[200~bsq\x1b[201~d');
  await terminal.shows('86-2=84');
  expect(recording(terminal).script.actions.filter(({ kind }) => kind !== 'wait')).toMatchObject([
    { switch: 'right' },
  ]);
});

it.runIf(IS_POSIX)(
  'takes a typed code whose letters are keys elsewhere, and records its language',
  async () => {
    const terminal = play(['--lang', 'de', '--record', 'game.script']);
    await terminal.shows('Q quit');
    terminal.type('s\r');
    await terminal.shows('Stufen');
    terminal.type('ss\r');
    await terminal.shows('Ctrl-C quit');
    const code = encodeRecipe(levelRecipe(1, 3 + 13 * 31 + 12 * 31 ** 2 + 15 * 31 ** 3));
    expect(code).toMatch(/^BDQPS/);
    terminal.type(`${code.toLowerCase()}\r`);
    await terminal.shows('Q quit');
    terminal.type(' t');
    await terminal.shows(new RegExp(`${code}[^]*game-1.png`));
    expect(await terminal.quit()).toBe(0);
    const { path, script } = recording(terminal);
    expect(script.setup.lang).toBe('de');
    expect((await runScript(script, { path })).failures).toEqual([]);
  },
);
