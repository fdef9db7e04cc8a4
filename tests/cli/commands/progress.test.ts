import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readReport } from '../../../cli/class-backups.ts';
import { reportProgress } from '../../../cli/progress-report.ts';
import { numberMaze, scratchFolder } from '../../support/cli.ts';

const RELEASED = readFileSync(new URL('../../fixtures/backup-v1.json', import.meta.url));

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

test('a folder of backups becomes one page, with a copy counted once and other files left alone', () => {
  const asPowerShell = Buffer.from(`\ufeff${RELEASED.toString()}`, 'utf16le');
  const cwd = folderWith({
    'a.json': RELEASED,
    'b.JSON': asPowerShell,
    '._a.json': 'junk',
    'notes.txt': 'junk',
  });
  const { status, stdout, stderr } = numberMaze(['progress', '.', '--out', 'class.pdf'], { cwd });
  expect([status, stdout]).toEqual([0, '']);
  expect(stderr).toBe(
    'b.JSON is not counted again: a.json holds all that it does.\nWrote class.pdf: 1 player.\n',
  );
  expect(readFileSync(join(cwd, 'class.pdf'), 'latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});

describe('refusing', () => {
  test.each([
    [['a.json', 'bad.json'], {}, 'bad.json is damaged'],
    [['missing.json'], {}, 'Cannot read'],
    [['empty'], {}, 'folder with no .json files'],
    [['a.json'], { data: '.' }, 'only one of the three'],
    [['a.json'], { format: 'csv', out: 'x.pdf' }, 'is not a PDF'],
    [['a.json'], { out: 'b.json' }, 'would overwrite a backup'],
  ])('%j with %j', async (backups, options, message) => {
    const folder = folderWith({
      'a.json': RELEASED,
      'b.json': RELEASED,
      'bad.json': RELEASED.subarray(0, 99),
    });
    mkdirSync(join(folder, 'empty'));
    const paths = backups.map((name) => join(folder, name));
    const out = options.out && join(folder, options.out);
    await expect(reportProgress(paths, { ...options, out })).rejects.toThrow(message);
  });

  test('too many backups, before any is read', async () => {
    await expect(readReport(Array(1001).fill(join(scratchFolder(), 'none')))).rejects.toThrow(
      'limit of 1000',
    );
  });
});
