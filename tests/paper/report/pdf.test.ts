import { expect, test } from 'vitest';
import { loadTypeface } from '../../../cli/typeface.ts';
import { labelledForPrint } from '../../../paper/report/labels.ts';
import { MOST_ON_PAGE, reportPages } from '../../../paper/report/pdf.ts';
import { NAMES, classOf } from '../../support/classroom.ts';
import { MODEL_CHILDREN } from '../../support/model-children.ts';
import { handedIn, resultsOf, taskIdOf } from '../../support/results.ts';
import { printFaults, textsOn } from '../marks.ts';
import { bigClass, player, reportOn } from './players.ts';

const typeface = await loadTypeface();

function drawn(backups, lang = 'en', paper = 'a4') {
  const wording = reportOn(backups, lang);
  const [pen, ...further] = reportPages(wording, { paper }, typeface);
  expect(further).toEqual([]);
  return { pen, texts: textsOn(pen), pupils: wording.report.rows };
}

test.each([
  [1, 'en', 'a4'],
  [12, 'de', 'letter'],
  [34, 'fr', 'letter'],
  [64, 'es', 'letter'],
  [65, 'de', 'a4'],
  [MOST_ON_PAGE, 'en', 'letter'],
])(
  '%i players in %s on %s: all are named, inside the margins, with no overlap and no grey',
  (count, lang, paper) => {
    const { pen, texts, pupils } = drawn(bigClass(count), lang, paper);
    const said = new Set(texts.map(({ text }) => text));
    expect(pupils.filter(({ label }) => !said.has(label))).toEqual([]);
    expect(printFaults(pen)).toEqual([]);
  },
);

test('a factor with which a child needs help is white on black, under its heading and beside the name', () => {
  const players = [
    player('AB', { '+4': [50, 0], x2: [99, 0], x7: [6, 4] }, { tricky: ['x7'] }),
    player('CD', { x7: [99, 0] }),
  ];
  const { texts } = drawn([{ name: 'a.json', players }]);
  const [heading, cell] = [
    texts.find(({ text }) => text === '×7'),
    texts.findLast(({ text }) => text === '40'),
  ];
  const name = texts.find(({ text }) => text === 'AB');
  expect(cell.ink).toBe(1);
  expect(cell.bottom).toBeCloseTo(name.bottom, 0);
  expect(cell.left + cell.right).toBeCloseTo(heading.left + heading.right);
});

test('a factor that has no column is named beside the child who needs help with it', () => {
  const common = Object.fromEntries(Array.from({ length: 20 }, (_, i) => [`+${i + 1}`, [5, 5]]));
  const players = Array.from({ length: 40 }, (_, i) =>
    player(`C${i}`, i ? common : { x7: [5, 5], x8: [9, 0] }, { tricky: i ? Object.keys(common) : ['x7'] }),
  );
  const said = drawn([{ name: 'a.json', players }]).texts.map(({ text }) => text);
  expect(said.filter((text) => /×\d/.test(text))).toEqual(['7 times table; ×7']);
  expect(said).toContainEqual(expect.stringContaining('left out for room: 6.'));
});

test("a backup's name that the font lacks gives way to a number", () => {
  const backups = ['李.json', '明.json', 'Иван.json'].map((name) => ({ name, players: [player('AB')] }));
  const labels = labelledForPrint(reportOn(backups).report.rows, typeface).map(({ label }) => label);
  expect(labels).toEqual(['AB #1', 'AB #2', 'AB (Иван)']);
});

test('too many players for a page are refused', () => {
  expect(() => drawn(bigClass(MOST_ON_PAGE + 1))).toThrow(/holds 150 players.*151/);
});

test("a class's first page has every child with what the page says of them, and their facts follow", async () => {
  const klass = classOf([...NAMES, '李明']);
  const kinds = await Promise.all(Object.values(MODEL_CHILDREN).map((play) => play(1, taskIdOf(klass))));
  const wording = resultsOf(klass, handedIn(klass, ...kinds.map(({ entries }) => entries)));
  const pens = [...reportPages(wording, { paper: 'letter', title: 'Owls' }, typeface)];
  const [first, ...rest] = pens.map((pen) =>
    textsOn(pen)
      .map(({ text }) => text)
      .join('\n'),
  );
  for (const row of wording.report.rows) expect(first).toContain(wording.status(row));
  expect(first).toMatch(/Owls.*2027.*7×8 – tricky for .*#36/s);
  expect(rest.join().match(/^Task$/gm)).toHaveLength(kinds.length);
  expect(pens.flatMap(printFaults)).toEqual([]);
});
