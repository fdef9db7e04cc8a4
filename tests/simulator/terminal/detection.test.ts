import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { IS_POSIX } from '../../support/cli.ts';
import { fromPng, picturesIn, wrongPixels } from '../pictures/decoders.ts';
import { play } from './launch.ts';

const CELL = '\x1b[6;20;10t';
const SIXEL = `${CELL}\x1b[?62;4;22c`;
const KITTY = `\x1b_Gi=31;OK\x1b\\${CELL}\x1b[?62;c`;
const ITERM = `\x1bP>|iTerm2 3.5.0\x1b\\${SIXEL}`;

/** Frames end in a known sequence, so this leaves out one that is still arriving. */
const sent = ({ output }) => picturesIn(output.slice(0, output.lastIndexOf('\x1b[?2026l')));

it.runIf(IS_POSIX).each([
  ['kitty', KITTY],
  ['sixel', SIXEL],
  ['iterm', ITERM],
])('finds %s, and sends the panel scaled to the window, only when it changes', async (protocol, answer) => {
  const terminal = play([], { answer, cols: 120, rows: 40 });
  await terminal.until(() => sent(terminal).length);
  terminal.type('s');
  await terminal.until(() => sent(terminal).length === 2);
  terminal.type('ip');
  await terminal.shows('Saved number-maze-1.png');
  const panel = fromPng(readFileSync(join(terminal.cwd, 'number-maze-1.png'))).pixels;
  expect(sent(terminal).map((picture) => picture.protocol)).toEqual([protocol, protocol]);
  const [first, second] = sent(terminal).map((picture) => picture.decode());
  expect(second.width).toBe(480);
  expect(wrongPixels(second, panel)).toBe(0);
  expect(wrongPixels(first, panel)).toBeGreaterThan(0);

  terminal.resize(120, 49);
  await terminal.until(() => sent(terminal).length > 2);
  const resized = sent(terminal)[2].decode();
  expect(resized.width).toBe(720);
  expect(wrongPixels(resized, panel)).toBe(0);

  terminal.type(protocol === 'iterm' ? 'vv' : 'v');
  await terminal.shows('> Menu');
});

it.runIf(IS_POSIX)('shows text inside tmux, whatever it claims', async () => {
  const terminal = play([], { answer: SIXEL, env: { TMUX: 'a,1,0', TERM: 'tmux-256color' } });
  await terminal.shows('> Play');
  terminal.type('s');
  await terminal.shows('> Menu');
  expect(sent(terminal)).toEqual([]);
});

it.runIf(IS_POSIX).each([
  ['from the device attributes alone', [], '\x1b[?62;4c'],
  ['by --display, whatever the terminal claims', ['--display', 'sixel'], '\x1b[?62c'],
])('chooses sixel %s', async (_, args, answer) => {
  const terminal = play(args, { answer });
  await terminal.until(() => sent(terminal).length);
  expect(sent(terminal)[0].decode().width).toBe(240);
});

it.runIf(IS_POSIX)(
  'shows text to a terminal that does not answer, and takes no key from its late and split reply',
  async () => {
    const terminal = play(['--display', 'auto', '--record', 'a.script'], { answer: '' });
    await terminal.shows('> Play');
    for (const character of '\x1bP>|ask hjkl q\x1b\\\x1b_Gi=31;EBADF:a wasd\x1b\\\x1b[?62;22c') {
      terminal.type(character);
      await new Promise((resolve) => setTimeout(resolve, 3));
    }
    terminal.type('s');
    await terminal.shows('> Menu');
    expect(readFileSync(join(terminal.cwd, 'a.script'), 'utf8').match(/^(tap|power).*/gm)).toEqual([
      'tap down',
    ]);
  },
);

it.runIf(IS_POSIX)('shows text to a terminal whose answer is odd and never ends', async () => {
  const terminal = play([], { answer: '\x1b[?;;4z\x1b[6;-1t\x1bP+r' });
  await terminal.shows('> Play');
  terminal.type('\x1b[B');
  await terminal.shows('> Menu');
  expect(await terminal.quit()).toBe(0);
});
