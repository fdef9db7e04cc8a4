/** "The terminal was broken after Ctrl-C." */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { PROGRAM, IS_POSIX, scratchFolder } from '../../support/cli.ts';
import { launch } from './launch.ts';

const PRELOAD = `
require('fs').writeFileSync('pid', String(process.pid));
process.on('SIGUSR2', () => { throw new Error('a crash'); });`;

/** A shell with job control that, unlike an interactive one, repairs nothing itself. */
async function playInShell(afterwards = '', options = {}) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'preload.cjs'), PRELOAD);
  const script = `set -m; stty -g > before; "$0" -r ./preload.cjs "$1" --display kitty; status=$?
    stty -g > after; echo "status $status"; read line; ${afterwards}`;
  const terminal = launch(['/bin/sh', '-c', script, process.execPath, PROGRAM], { cwd, ...options });
  await terminal.shows('Q quit');
  expect(terminal.emulator.buffer.active.type).toBe('alternate');
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  return { terminal, read, pid: Number(read('pid')) };
}

function expectRestored({ output, emulator }, read) {
  expect(read('after')).toBe(read('before'));
  expect(emulator.buffer.active.type).toBe('normal');
  expect(emulator.modes).toMatchObject({
    wraparoundMode: true,
    applicationCursorKeysMode: false,
    bracketedPasteMode: false,
  });
  expect(output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(output.lastIndexOf('\x1b[?25l'));
  const lastPicture = [...output.matchAll(/a=T,f=100,i=(\d+)/g)].at(-1);
  expect(output.slice(lastPicture.index)).toContain(`a=d,d=I,i=${lastPicture[1]}`);
}

it.runIf(IS_POSIX).each([
  ['Q', 'q', /status 0/],
  ['Ctrl-C', '\x03', /status 0/],
  ['SIGTERM', 'SIGTERM', /status 143/],
  ['a crash', 'SIGUSR2', /Error: a crash[^]*status 1\n/],
])('restores the terminal after %s', async (_, way, ending) => {
  const { terminal, read, pid } = await playInShell();
  if (way.startsWith('SIG')) process.kill(pid, way);
  else terminal.type(way);
  await terminal.shows(/status \d+\n/);
  expect(terminal.screen).toMatch(ending);
  expectRestored(terminal, read);
});

it.runIf(IS_POSIX)(
  'restores the terminal for Ctrl-Z and for SIGTSTP, and takes it again afterwards',
  async () => {
    const { terminal, read, pid } = await playInShell('fg; stty -g > after; echo again; read line; fg');
    terminal.type('\x1a');
    await terminal.shows('status');
    expectRestored(terminal, read);
    terminal.type('\n');
    await terminal.shows('Q quit');

    process.kill(pid, 'SIGTSTP');
    await terminal.shows('again');
    expectRestored(terminal, read);
    terminal.type('\n');
    await terminal.shows('Q quit');
    terminal.type('vs');
    await terminal.shows('> Menu');
    expect(await terminal.quit()).toBe(0);
  },
);

/** An interactive shell edits its line in a mode of its own, which a job in the background must not adopt. */
const AT_PROMPT = 'stty -icanon -echo';
const RUNS_IN_FRONT = 'sleep 0.3; stty "$(cat before)"; fg';

it.runIf(IS_POSIX).each([
  ['kill %1', `kill $(cat pid); bg`, ''],
  ['bg', 'bg', 'q'],
])('leaves the terminal as it was after Ctrl-Z, %s and fg', async (_, command, key) => {
  const { terminal, read } = await playInShell(
    `${AT_PROMPT}; ${command}; ${RUNS_IN_FRONT}; stty -g > after; echo over; read line`,
  );
  terminal.type('\x1a');
  await terminal.shows('status');
  terminal.type('\n');
  if (key) await terminal.shows('Q quit');
  terminal.type(key);
  await terminal.shows('over');
  expect(terminal.screen).not.toContain('Q quit');
  expectRestored(terminal, read);
});

it.runIf(IS_POSIX)("keeps a slow terminal's reply from the shell", async () => {
  const { terminal } = await playInShell('echo "read [$line]"; read line', { answer: '' });
  terminal.type('q');
  await new Promise((resolve) => setTimeout(resolve, 800));
  terminal.type('\x1b[?62;22c');
  await terminal.shows('status 0');
  terminal.type('\n');
  await terminal.shows(/read \[.*\]/);
  expect(terminal.screen).toContain('read []');
});
