import { describe, expect, test } from 'vitest';
import { loadTypeface } from '../../cli/typeface.ts';
import { pagesOf } from '../../paper/pages.ts';
import { linkTo } from '../../paper/sheet/qr-code.ts';
import { PER_PAGE } from '../../shared/packs/layout.ts';
import { openingOf, sheetsOf, worksWithoutTwist } from '../../shared/packs/plan.ts';
import { printFaults, textsOn } from './marks.ts';

const typeface = await loadTypeface();
const LAYOUT = { paper: 'letter', lang: 'en', perPage: 1 };

/** A child for each argument, which is their topic or their topics in order. */
const orderOf = (topics, more) => ({
  recipients: topics.map((names, place) => ({
    name: `Child ${place}`,
    works: names.split(' ').map((name) => ({ name })),
  })),
  days: 1,
  order: 'day',
  perPage: 1,
  seed: 5,
  onlyGood: false,
  ...more,
});

function printed(topics, more, layout) {
  const order = orderOf(topics, more);
  const sheets = [...sheetsOf(order)];
  const pages = pagesOf(sheets, { ...LAYOUT, perPage: order.perPage, ...layout }, typeface);
  const [work, key] = [pages.work, pages.key].map((part) => part.map((page) => page()));
  return { sheets, work, key };
}
const wordsOn = (pen) =>
  textsOn(pen)
    .map(({ text }) => text)
    .join(' ');

describe.each(['doors', 'gems', 'key'])('with %s', (twist) => {
  test.each(PER_PAGE)('%i a page, nothing collides', (perPage) => {
    const lang = { 1: 'fr', 2: 'de', 4: 'es' }[perPage];
    const layout = { lang, site: 'https://example.org/', date: '2027-09-29' };
    const { work, key } = printed(
      ['add-1', 'within-20', 'times-all', 'hundreds'],
      { twist, perPage },
      layout,
    );
    expect([...work, ...key].flatMap(printFaults)).toEqual([]);
  });
});

test("a door's box is empty on the sheet, and the key has its number and lists its answer", () => {
  const { sheets, work, key } = printed(['times-7'], { twist: 'doors' });
  const { cells, doors } = sheets[0].maze;
  const hidden = doors.map(({ cell }) => cell);
  expect(wordsOn(work[0])).toContain(cells.filter((_, cell) => !hidden.includes(cell)).join(' '));
  expect(wordsOn(key[0])).toContain(cells.join(' '));
  const signs = doors.map(({ factor }) => factor.replace('x', '×').replace('/', '÷'));
  expect(wordsOn(work[0])).toContain(signs.join(' '));
  const answers = doors.map(
    ({ from, cell }, place) => `${cells[from]} ${signs[place][0]} 7 = ${cells[cell]}`,
  );
  expect(wordsOn(key[0])).toContain(answers.join(' '));
  expect(linkTo(sheets[0], { site: 'a/', lang: 'de' })).toBe(`a/#code=${sheets[0].code}&twist=doors&lang=de`);
});

test('a group with no room for the twist is printed without it', () => {
  const order = orderOf(['add-1', 'times-2'], { twist: 'gems' });
  expect(worksWithoutTwist(order)).toEqual(['add-1']);
  expect([...sheetsOf(order)].map(({ maze }) => maze.gems?.length)).toEqual([undefined, 3]);
});

test('a sheet names its topic only on a day when the whole class has it, and never a level', () => {
  const titles = (...topics) => printed(topics, { days: 2 }).work.map((pen) => textsOn(pen)[1].text);
  expect(titles('tens doubles', 'tens count-2')).toEqual(['Tens', 'Number Maze', 'Tens', 'Number Maze']);
  expect(titles('starter')).toEqual(['Number Maze', 'Number Maze']);
});

test.each(PER_PAGE)("with %i a page, a beginner's page has four mazes and no sentence", (perPage) => {
  const { sheets, work, key } = printed(Array(perPage).fill('within-20'), { perPage });
  const mazes = sheets.flatMap((sheet) => [sheet, ...sheet.more]);
  expect(new Set(mazes.map(({ code }) => code)).size).toBe(4);
  for (const { maze } of mazes)
    for (const page of [work[0], key[0]]) expect(wordsOn(page)).toContain(maze.cells.join(' '));
  for (const { maze, more } of sheets)
    expect(more.filter((each) => each.maze.rules !== maze.rules)).toEqual([]);
  expect(wordsOn(work[0])).not.toMatch(/START|Rules|\./);
});

test.each(['day', 'child'])('the preview shows the first sheets of the pack, by %s', (order) => {
  const pack = orderOf(['add-1 take-1', 'within-10', 'add-1'], { days: 3, order });
  expect(openingOf(pack, 4)).toEqual([...sheetsOf(pack)].sort((a, b) => a.number - b.number).slice(0, 4));
});
