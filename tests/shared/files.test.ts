import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { decodeText, hasBadBytes } from '../../shared/text/decode-text.ts';
import { forgetInputs, protectInput } from '../../shared/files/inputs.ts';
import { readInput, readPlainFile } from '../../shared/files/read.ts';
import { checkOutputs, writeFolder, writeOutput } from '../../shared/files/write.ts';
import { IS_POSIX, scratchFolder } from '../support/cli.ts';
import { EMPTY_LOG } from '../support/logs.ts';

const TEXT = 'rules: ×2 ÷2\r\n';
let at;
beforeEach(() => {
  const folder = scratchFolder();
  at = (name = '') => join(folder, name);
  forgetInputs();
  writeFileSync(at('in.txt'), TEXT);
});

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16, as PowerShell saves it', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('reads %s', async (_, bytes) => {
  writeFileSync(at('in.txt'), bytes);
  expect(await readInput(at('in.txt'), 100)).toBe(TEXT);
});

it('tells when bytes were not Unicode', () => {
  expect(['utf8', 'latin1'].map((kind) => hasBadBytes(decodeText(Buffer.from('Zoé', kind))))).toEqual([
    false,
    true,
  ]);
});

it.runIf(IS_POSIX)('stops at the limit, and opens no pipe or device that the user did not name', async () => {
  await expect(readInput('/dev/zero', 2 ** 20)).rejects.toThrow('limit of 1 MB');
  expect(() => readPlainFile(at('in.txt'), 5)).toThrow('limit');
  execFileSync('mkfifo', [at('pipe')]);
  for (const path of [at('pipe'), '/dev/zero'])
    expect(() => readPlainFile(path, 5)).toThrow('not a plain file');
});

it.runIf(IS_POSIX)('writes over no input, by any name', async () => {
  symlinkSync('in.txt', at('soft'));
  linkSync(at('in.txt'), at('hard'));
  symlinkSync('.', at('here'));
  await readInput(at('soft'), 100);
  for (const name of ['in.txt', 'soft', 'hard', 'here/here/in.txt', 'missing/../in.txt'])
    await expect(writeOutput(`${at()}/${name}`, 'x')).rejects.toThrow('would overwrite the input');
  expect(() => writeFolder(at('here'), [['in.txt', 'x']])).toThrow('would overwrite');
  expect(readFileSync(at('in.txt'), 'utf8')).toBe(TEXT);
});

it.runIf(IS_POSIX)('protects a file that is yet to be made, and refuses two results in one place', () => {
  protectInput(at('new/maze.log'), 'the records');
  symlinkSync('new', at('link'));
  expect(() => checkOutputs(at('link/maze.log'))).toThrow('would overwrite the records');
  expect(() => checkOutputs(at('new/a'), at('link/a'))).toThrow('two results');
  expect(() => checkOutputs('-', '-')).toThrow('two results');
  expect(() => checkOutputs('/dev/null', '/dev/null')).not.toThrow();
});

it.runIf(IS_POSIX)("keeps a link a link, also a dangling one, and keeps a file's permissions", async () => {
  chmodSync(at('in.txt'), 0o660);
  for (const target of ['in.txt', 'new.txt']) {
    symlinkSync(target, at(`to-${target}`));
    await writeOutput(at(`to-${target}`), 'x');
    expect(lstatSync(at(`to-${target}`)).isSymbolicLink()).toBe(true);
    expect(readFileSync(at(target), 'utf8')).toBe('x');
  }
  expect(statSync(at('in.txt')).mode & 0o777).toBe(0o660);
});

it.runIf(IS_POSIX)('writes into a pipe, and leaves it a pipe', async () => {
  execFileSync('mkfifo', [at('pipe')]);
  const [heard] = await Promise.all([readFile(at('pipe'), 'utf8'), writeOutput(at('pipe'), TEXT)]);
  expect(heard).toBe(TEXT);
  expect(statSync(at('pipe')).isFIFO()).toBe(true);
});

it('writes all of a folder or none, and leaves no draft or new folder', () => {
  const files = [
    ['in.txt', 'x'],
    ['new/deep/a', 'x'],
    ['b', null],
  ];
  expect(() => writeFolder(at(), files)).toThrow('Cannot write');
  expect(readdirSync(at())).toEqual(['in.txt']);
  expect(readFileSync(at('in.txt'), 'utf8')).toBe(TEXT);
});

it('clears away the drafts of killed commands, but not one that is being written', async () => {
  const { pid: ended } = spawnSync(process.execPath, ['--version']);
  const [killed, old, busy] = [`${ended}-`, '', `${process.pid}-`].map(
    (pid) => `.number-maze-${pid}${randomUUID()}`,
  );
  for (const name of [killed, old, busy, '.number-maze-notes']) writeFileSync(at(name), 'x');
  for (const name of [old, '.number-maze-notes']) utimesSync(at(name), 0, 0);
  await writeOutput(at('out.txt'), 'x');
  expect(readdirSync(at()).sort()).toEqual([busy, '.number-maze-notes', 'in.txt', 'out.txt']);
});

it('refuses a folder, and a path through a file', async () => {
  mkdirSync(at('folder'));
  for (const path of [at('folder'), `${at('new')}/`])
    await expect(writeOutput(path, 'x')).rejects.toThrow('it is a folder');
  await expect(writeOutput(at('in.txt/a'), 'x')).rejects.toThrow('Cannot write');
});

it("writes over no data folder's records, though they are no input", async () => {
  writeFileSync(at('maze.log'), EMPTY_LOG, 'latin1');
  await expect(writeOutput(at('maze.log'), 'a report')).rejects.toThrow("a data folder's records");
  expect(readFileSync(at('maze.log'), 'latin1')).toBe(EMPTY_LOG);
});
