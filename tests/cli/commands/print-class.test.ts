import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { ProgressLine } from '../../../cli/print/progress-line.ts';
import { decodeRecipe } from '../../../shared/engine/code.ts';
import { levelName } from '../../../shared/topics/level-names.ts';
import { numberMaze, scratchFolder } from '../../support/cli.ts';
import { mazeCommand } from '../../support/maze-commands.ts';
import { codesOn, pdfPages } from '../../support/pdf.ts';

const LIST = 'Name,Group,Level\nZoë,A,\nИван,a,easy\nΕλένη,B,\n';

/** `args` may name key.pdf. */
async function pack(args, list = LIST) {
  const folder = scratchFolder();
  const [path, out, key] = ['class.csv', 'out.pdf', 'key.pdf'].map((name) => join(folder, name));
  writeFileSync(path, list);
  const words = args.split(' ').map((word) => (word === 'key.pdf' ? key : word));
  const { error, stderr } = await mazeCommand('print', '--class', path, '--out', out, ...words);
  expect(existsSync(out)).toBe(!error);
  if (error) throw error;
  const texts = (file) => (existsSync(file) ? pdfPages(readFileSync(file)).map(({ text }) => text) : []);
  return { bytes: readFileSync(out), pages: texts(out), keyPages: texts(key), stderr };
}

const namesOn = (pages) => pages.join(' ').match(/Zoë|Иван|Ελένη/g);

it("gives each child their own level, else their group's, else the class's, in a pile for each day", async () => {
  const { pages, keyPages } = await pack('--days 2 --group A=starter --level hard --key key.pdf');
  const codes = codesOn(pages);
  const levels = codes.map((code) => levelName(decodeRecipe(code).level));
  expect(levels).toEqual(['starter', 'easy', 'hard', 'starter', 'easy', 'hard']);
  expect(new Set(codes).size).toBe(6);
  expect(pages.map((page) => namesOn([page])).join()).toBe('Zoë,Иван,Ελένη,Zoë,Иван,Ελένη');
  expect(codesOn(keyPages)).toEqual(codes);
});

it('prints the same bytes from the seed that it names, and one child again', async () => {
  const args = '--days 2 --level starter --per-page 4 --order child --no-key';
  const first = await pack(args);
  const again = `${args} ${/--seed \d+/.exec(first.stderr)[0]}`;
  expect(namesOn(first.pages).join()).toBe('Zoë,Zoë,Иван,Иван,Ελένη,Ελένη');
  expect((await pack(again)).bytes.equals(first.bytes)).toBe(true);
  // A child who joins changes nobody else's mazes.
  const lost = await pack(`${again} --only иван`, `${LIST}Ben,B,\n`);
  expect(codesOn(lost.pages)).toEqual(codesOn(first.pages).slice(2, 4));
});

it.each([
  [1, 4],
  [2, 2],
  [4, 2],
])('with %i a page, the key starts on a leaf of its own, after %i pages', async (perPage, before) => {
  const { pages } = await pack(`--level starter --per-page ${perPage}`);
  expect(pages.findIndex((page) => page.includes('Answer key'))).toBe(before);
});

it('takes --group once for each group, without a word', () => {
  const args = 'print --class - --group A=starter --group B=tens --seed 1 --no-key --out -'.split(' ');
  const { stdout, stderr } = numberMaze(args, { input: Buffer.from(LIST), encoding: 'buffer' });
  const codes = codesOn(pdfPages(stdout).map(({ text }) => text));
  expect(codes.map((code) => levelName(decodeRecipe(code).level))).toEqual(['starter', 'easy', 'tens']);
  expect(`${stderr}`).not.toContain('--group ');
});

it('names the row that it cannot print, and leaves a line', async () => {
  const { pages, stderr } = await pack('--level starter --no-key --lang de', 'Name\n李明\n');
  expect(stderr).toContain('Row 2: "李明" cannot be printed');
  expect(pages).toEqual([expect.stringContaining('Name Datum')]);
});

it.each([
  '--name-column Rufe --group-column Tisch',
  '--name-column 2 --group-column 3',
  '--name-column b --group-column C',
  '--name-column rufe,D --group-column 3',
])('takes the columns of %s, and says so', async (flags) => {
  const list = 'Name,Rufe,Tisch,Dazu\nAnn,Zoë,Eule,Lee\nBo,Иван,Fuchs,Ng\n';
  const { pages, stderr } = await pack(`${flags} --group Eule=starter --level easy --no-key`, list);
  expect(namesOn(pages)).toEqual(['Zoë', 'Иван']);
  expect(pages[0].includes('Zoë Lee')).toBe(flags.includes(',D'));
  expect(codesOn(pages).map((code) => levelName(decodeRecipe(code).level))).toEqual(['starter', 'easy']);
  expect(stderr).toMatch(
    /Read 2 children[^]*name: column 2 "Rufe"[^]*Group: column 3 "Tisch"[^]*Not used: column 1/,
  );
});

it.each([
  ['--name-column Kid', LIST, /no column "Kid". The list has column 1 "Name", column 2 "Group"/],
  ['--group-column 4', LIST, /no column "4"/],
  ['--name-column A --group-column 1', LIST, /named twice/],
  ['--group C=easy', LIST, /Nobody in the list is in the group "C". Its groups are "A", "B"/],
  ['--group A=eazy', LIST, /"eazy" is not a level/],
  ['--only Zoë', LIST, /--seed/],
  ['--title 李', LIST, /Cannot print the title/],
  ['--date 2027-02-30', LIST, /--date takes/],
  ['--site ftp://a', LIST, /--site takes/],
  ['--days 2', Buffer.from('José', 'latin1'), /class.csv: Row 1 is not in UTF-8/],
])('refuses %s, and writes nothing', async (args, list, message) => {
  await expect(pack(args, list)).rejects.toThrow(message);
});

it('says how far it has come only once the work is long', async () => {
  onTestFinished(() => vi.restoreAllMocks());
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  const said = [];
  vi.spyOn(console, 'error').mockImplementation((line) => said.push(line));
  const progress = new ProgressLine();
  for (const [done, time] of [1000, 2000, 2050, 5000].entries()) {
    now.mockReturnValue(time);
    await progress.show('Page', done + 1, 4);
  }
  expect(said).toEqual(['Page 2 of 4', 'Page 4 of 4']);
});
