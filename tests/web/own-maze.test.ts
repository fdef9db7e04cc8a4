import { expect, test } from 'vitest';
import { numberMaze } from '../support/cli.ts';
import { SITE, accessFaults, visit } from './browser.ts';
import { button, choose, numbers, sample, slips, status, walk } from './player.ts';

const { code, maze, route } = sample('easy');
const TEXT = numberMaze(['generate', '--code', code]).stdout;

/** Sends the event that a browser does for a dropped file, or for pasted text. */
function bring(page, kind, content) {
  return page.evaluate(
    ([type, data]) => {
      const transfer = new DataTransfer();
      if (type === 'drop') transfer.items.add(new File([new Uint8Array(data)], 'maze.csv'));
      else transfer.setData('text', data);
      const Kind = type === 'drop' ? DragEvent : ClipboardEvent;
      document.body.dispatchEvent(
        new Kind(type, { bubbles: true, dataTransfer: transfer, clipboardData: transfer }),
      );
    },
    [kind, content],
  );
}

test.each([
  ['paste', TEXT],
  ['drop', [...Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`, 'utf16le')]],
])('a maze file that comes by %s on the title is checked and played', async (kind, content) => {
  const page = await visit();
  await bring(page, kind, content);
  await page.getByText(`9×12, with one route, of ${route.length - 1} steps`).waitFor();
  await choose(page, 'Play this maze');
  expect(await numbers(page)).toEqual([...maze.cells]);
  await walk(page, route);
  expect(await slips(page)).toBe(0);
});

test('a maze that does not work says why, and keeps what was typed', async () => {
  const page = await visit('#own');
  const [text, rules] = [page.getByLabel('The maze, as text'), page.getByLabel('Rules')];
  await choose(page, 'Show an example');
  expect(await status(page)).toContain('It works');
  const rows = (await text.inputValue()).replace(/.*\n/, '');
  await text.fill(rows.replace('13', '<b>'));
  await rules.fill('+1 -1');
  expect(await status(page)).toContain('"<b>" is not a whole number');
  await text.fill(rows);
  expect(await status(page)).toContain('no route');
  expect(await button(page, 'Play this maze').count()).toBe(0);
  await rules.fill('');
  expect(await status(page)).toMatch(/no rules\. Fill in the rules/);
  expect(await text.inputValue()).toBe(rows);
});

const BOARD = ['4 6 11 15', '10 9 13 2', '1 12 14 19', '20 5 17 [15]'];
const RULES = 'rules: +2 +3 -2 -3';

test.each([
  ['de', /Zeile|Reihe|Regeln|breit/],
  ['es', /[Ll]ínea|[Ff]ila|reglas|ancho/],
  ['fr', /[Ll]igne|[Rr]angée|règles|large/],
])("what is wrong with a maze is said in %s, and in the page's terms", async (lang, ownWords) => {
  const page = await visit(`#own&lang=${lang}`);
  const mistyped = [
    [RULES, '4 6 11', ...BOARD.slice(1)],
    [RULES, BOARD.join(' ')],
    [BOARD.join(' ')],
    BOARD,
    ['rules: +2 x0', ...BOARD],
    [RULES, ...BOARD.with(1, '10 9 l3 2')],
    [RULES, ...BOARD.map((row) => row + ' 1'.repeat(13))],
    [RULES, ...BOARD.with(3, '20 5 17 15')],
  ];
  for (const lines of mistyped) {
    await page.locator('textarea').fill(lines.join('\n'));
    const said = await status(page);
    expect(said).not.toMatch(/--|undefined|[{}]|\b(?:the|row|line|is|and|numbers?)\b/i);
    expect(said).toMatch(ownWords);
  }
});

test('two broken cells in the first or the last row are named, and the maze is not offered', async () => {
  const page = await visit('#own');
  for (const [row, broken] of [
    [0, 'ab cd 11 15'],
    [3, '20 5 ab cd'],
  ]) {
    await page.locator('textarea').fill([RULES, ...BOARD.with(row, broken)].join('\n'));
    expect(await status(page)).toContain(`Row ${row + 1}, column`);
    expect(await button(page, 'Play this maze').count()).toBe(0);
  }
});

test('what was typed outlasts a game, a reload and a file that is no text, and the language is kept', async () => {
  const page = await visit('#own&lang=de', { viewport: { width: 320, height: 568 } });
  const typed = () =>
    Promise.all(['textarea', '.field input'].map((field) => page.locator(field).inputValue()));
  await page.locator('textarea').fill(BOARD.join('\n'));
  await page.locator('.field input').fill('+2 +3 -2 -3');
  expect(await accessFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await choose(page, 'Dieses Labyrinth spielen');
  expect(await numbers(page)).toHaveLength(16);
  expect(page.url()).toMatch(/#maze=.*&lang=de$/);
  await page.goto(`${SITE}#own&lang=de`);
  expect(await typed()).toEqual([BOARD.join('\n'), '+2 +3 -2 -3']);
  await page.reload();
  const picture = { name: 'photo.png', mimeType: 'image/png', buffer: Buffer.from([137, 80, 0, 0]) };
  await page.locator('[type=file]').setInputFiles(picture);
  await page.getByText('photo.png lässt sich nicht als Text lesen').waitFor();
  expect(await typed()).toEqual([BOARD.join('\n'), '+2 +3 -2 -3']);
});
