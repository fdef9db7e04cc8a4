import { chmodSync, existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { writeBackup } from '../../../cli/backup-file.ts';
import { CopyFolder } from '../../../cli/copy-folder.ts';
import { timesIn, timesJson, timesText } from '../../../cli/times-text.ts';
import { decodeBackup, encodeBackup } from '../../../shared/journal/backup-format.ts';
import { UsageError } from '../../../shared/text/errors.ts';
import { Key } from '../../../shared/saves/keys.ts';
import { numberMaze, scratchFolder } from '../../support/cli.ts';
import { BLANK_LOG, FUTURE_KEY, PLAYED_LOG, logged, times, valuesIn } from './logs.ts';

const FIXTURE = fileURLToPath(new URL('../../fixtures/backup-v1.json', import.meta.url));

function dataFolder(log) {
  const folder = join(scratchFolder(), 'data');
  mkdirSync(folder);
  writeFileSync(join(folder, 'maze.log'), log, 'latin1');
  return folder;
}

function copiesIn(folder) {
  const paths = readdirSync(join(folder, 'backups')).map((name) => join(folder, 'backups', name));
  return paths.map((path) => decodeBackup(readFileSync(path, 'utf8'), path));
}

describe('the backup format', () => {
  const backup = encodeBackup(PLAYED_LOG);

  test('version 1 opens whole', () => {
    const log = decodeBackup(readFileSync(FIXTURE, 'utf8'), 'fixture');
    expect(valuesIn(log)[FUTURE_KEY]).toBe('from a later release \0\xff\x80');
    expect(timesJson(timesIn(log))).toEqual([
      '{"title":"Easy","previous":123.4,"best":[90,123.4]}',
      '{"title":"+3 -2","previous":725.5,"best":[725.5]}',
    ]);
  });

  test('an editor may lay it out anew', () => {
    const edited = JSON.stringify(JSON.parse(backup), null, 2).replaceAll('\n', '\r\n');
    expect(decodeBackup(edited, 'file')).toBe(PLAYED_LOG);
  });

  test.each([
    ['empty', '', 'not a Number Maze backup'],
    ['other JSON', 'null', 'not a Number Maze backup'],
    ['a note that names the format', 'See number-maze-backup.', 'not a Number Maze backup'],
    ['not base64', backup.replace('////', '///?'), 'damaged'],
    ['cut short', backup.slice(0, 9000), 'damaged'],
    ['changed', backup.replace('////', '///+'), 'damaged'],
    ['of the wrong size', encodeBackup('NML1'), 'damaged'],
    ['from a later release', backup.replace('"version":1', '"version":99'), 'later release'],
  ])('a file that is %s is refused', (_, text, message) => {
    expect(() => decodeBackup(text, 'file')).toThrow(UsageError);
    expect(() => decodeBackup(text, 'file')).toThrow(message);
  });
});

describe('times', () => {
  test('is a table', () => {
    expect(timesText(timesIn(PLAYED_LOG))).toEqual([
      'Maze   Previous     Best     2nd  3rd  4th  5th',
      'Easy     2:03.4   1:30.0  2:03.4',
      '+3 -2   12:05.5  12:05.5',
    ]);
  });

  test('shows titles and the last error as inert text, a line each', () => {
    const found = timesIn(
      logged(BLANK_LOG, [Key.Error, 'old'], [Key.Error, 'bad\n\x1b[2J\x9b'], times(6, '\x07A', 5)),
    );
    expect(timesText(found).slice(1)).toEqual(['?A      0:00.5', 'Last firmware error: bad??[2J?']);
    expect(timesJson(found)).toEqual(['{"title":"?A","previous":0.5,"best":[]}', '{"error":"bad??[2J?"}']);
  });
});

describe('a backup written over', () => {
  async function writeOver(content) {
    const file = join(scratchFolder(), 'records.json');
    const copies = scratchFolder();
    writeFileSync(file, content);
    const error = await writeBackup(file, PLAYED_LOG, new CopyFolder(copies)).catch((refusal) => refusal);
    const kept = readdirSync(copies).map((name) => readFileSync(join(copies, name), 'utf8'));
    return { error, kept, now: readFileSync(file) };
  }

  test.each([
    ['an essay', 'My holiday', 'not a backup'],
    ['other JSON', '{"name":"mine"}', 'not a backup'],
    ['a log', Buffer.from(PLAYED_LOG, 'latin1'), "a data folder's records"],
    ['a film', Buffer.alloc(50 * 2 ** 20 + 1), 'larger than the limit'],
    ['a later backup', encodeBackup(BLANK_LOG).replace('"version":1', '"version":99'), 'later release'],
  ])('%s is refused', async (_, content, message) => {
    const { error, now } = await writeOver(content);
    expect(error).toBeInstanceOf(UsageError);
    expect(error.message).toContain(message);
    expect(now.equals(Buffer.from(content))).toBe(true);
  });

  const cutShort = encodeBackup(PLAYED_LOG).slice(0, 9000);
  test.each([
    ['an empty file', '', []],
    ["PowerShell's empty file", Buffer.from('\ufeff\r\n', 'utf16le'), []],
    ['an earlier state of the same log', encodeBackup(BLANK_LOG), []],
    ['a damaged backup, which is kept,', cutShort, [cutShort]],
  ])('%s replaces it', async (_, content, kept) => {
    expect(await writeOver(content)).toEqual({ kept, now: Buffer.from(encodeBackup(PLAYED_LOG)) });
  });
});

describe('the built program', () => {
  test('never backs up over the live log', () => {
    const folder = dataFolder(PLAYED_LOG);
    const { status, stderr } = numberMaze(['backup', 'maze.log', '--data', folder], { cwd: folder });
    expect([status, stderr]).toEqual([2, expect.stringContaining("overwrite the simulator's records")]);
    expect(readFileSync(join(folder, 'maze.log'), 'latin1')).toBe(PLAYED_LOG);
  });

  test('backs up to standard output, and restores what PowerShell saves of it from standard input', () => {
    const cwd = scratchFolder();
    const { stdout } = numberMaze(['backup', '-', '--data', dataFolder(PLAYED_LOG)], { cwd });
    expect([stdout, readdirSync(cwd)]).toEqual([encodeBackup(PLAYED_LOG), []]);
    const input = Buffer.from(`\ufeff${stdout.replace('\n', '\r\n')}`, 'utf16le');
    expect(numberMaze(['restore', '-', '--data', cwd], { input }).status).toBe(0);
    expect(readFileSync(join(cwd, 'maze.log'), 'latin1')).toBe(PLAYED_LOG);
  });

  test('backs up a folder that cannot be written, and keeps the replaced backup beside the new one', () => {
    const folder = dataFolder(PLAYED_LOG);
    // Permissions do not stop root, so files stand where the lock and the copies would go.
    for (const name of ['backups', 'maze.log.lock']) writeFileSync(join(folder, name), '');
    chmodSync(folder, 0o555);
    onTestFinished(() => chmodSync(folder, 0o755));
    const cwd = scratchFolder();
    const earlier = encodeBackup(logged(BLANK_LOG, [FUTURE_KEY, 'other records']));
    writeFileSync(join(cwd, 'records.json'), earlier);
    expect(numberMaze(['backup', 'records.json', '--data', folder], { cwd }).status).toBe(0);
    const files = readdirSync(cwd).map((name) => readFileSync(join(cwd, name), 'utf8'));
    expect(files).toEqual([earlier, encodeBackup(PLAYED_LOG)]);
  });

  test('moves records between data folders byte for byte, keeping those it replaces', () => {
    const file = join(scratchFolder(), 'records.json');
    const replaced = logged(BLANK_LOG, times(0, 'Easy', 50, 50));
    const target = dataFolder(replaced);
    expect(numberMaze(['backup', file, '--data', dataFolder(PLAYED_LOG)]).status).toBe(0);
    expect(numberMaze(['restore', file, '--data', target]).status).toBe(0);
    expect(readFileSync(join(target, 'maze.log'), 'latin1')).toBe(PLAYED_LOG);
    expect(copiesIn(target)).toEqual([replaced]);
    const lines = numberMaze(['times', '--data', target, '--format', 'json']).stdout.trim().split('\n');
    expect(lines.map((line) => JSON.parse(line).title)).toEqual(['Easy', '+3 -2']);
  });

  test('keeps a backup that one with fewer records overwrites', () => {
    const file = join(scratchFolder(), 'records.json');
    const blank = dataFolder(BLANK_LOG);
    writeFileSync(file, encodeBackup(PLAYED_LOG));
    expect(numberMaze(['backup', file, '--data', blank]).status).toBe(0);
    expect(copiesIn(blank)).toEqual([PLAYED_LOG]);
  });

  test('has nothing to back up in a folder that is not there, and does not make it', () => {
    const folder = scratchFolder();
    const { status, stderr } = numberMaze(['backup', join(folder, 'out'), '--data', join(folder, 'typo')]);
    expect([status, readdirSync(folder)]).toEqual([1, []]);
    expect(stderr).toContain('nothing to back up');
  });

  test('checks a backup before it looks for the board', () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'bad.json'), encodeBackup(PLAYED_LOG).slice(0, 500));
    const { status, stderr } = numberMaze(['restore', 'bad.json', '--port', join(folder, 'none')], {
      cwd: folder,
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining('bad.json is damaged')]);
  });

  test('exits 1 with the cause when flashing fails', () => {
    const port = join(scratchFolder(), 'none');
    const { status, stdout, stderr } = numberMaze(['flash', '--port', port]);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toBe(
      `There is no port ${port}. Plug the board in, or leave out --port to search for it.\n`,
    );
  });

  test('needs the native part of serialport only for a board', () => {
    const folder = dataFolder(PLAYED_LOG);
    const env = { ...process.env, NODE_OPTIONS: '--no-addons' };
    expect(numberMaze(['times', '--data', folder], { env }).stdout).toContain('Easy');
    const { status, stderr } = numberMaze(['times', '--port', join(folder, 'none')], { env });
    expect([status, stderr]).toEqual([1, expect.stringContaining('serialport package does not load')]);
  });

  test('builds the Storage files and their manifest, and says how much room is left', () => {
    const out = join(scratchFolder(), 'new/board');
    const { status, stderr } = numberMaze(['build', '--out', out]);
    expect([status, existsSync(out)]).toEqual([0, true]);
    const { files } = JSON.parse(readFileSync(join(out, 'manifest.json'), 'utf8'));
    expect(files).toEqual([
      { name: '.bootcde', path: 'loader.js' },
      { name: 'maze.js', path: 'maze.js' },
    ]);
    const [loader, game] = files.map(({ path }) => readFileSync(join(out, path), 'latin1'));
    expect([loader.length, game.length]).toEqual([512, 32192]);
    const size = Number(game.slice(-20).split(' ')[1]);
    expect(stderr.match(/\d+/g).map(Number)).toEqual([size, 32172 - size]);
  });
});
