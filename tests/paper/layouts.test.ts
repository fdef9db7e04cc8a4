import jsQR from 'jsqr';
import { describe, expect, test } from 'vitest';
import { loadTypeface } from '../../cli/typeface.ts';
import { LONGEST_TITLE, PAPERS, PER_PAGE } from '../../shared/packs/layout.ts';
import { pagesOf } from '../../paper/pages.ts';
import { schoolDate } from '../../paper/school-days.ts';
import { levelTitle } from '../../words/level-title.ts';
import { LANGUAGES } from '../../words/languages.ts';
import { parseLevel } from '../../shared/topics/level-names.ts';
import { mazeFor } from '../support/maze-for.ts';
import { boxOf, overlap, printFaults, textsOn } from './marks.ts';

const typeface = await loadTypeface();
const SITE = 'https://example.org/school/maze/';
const PUPILS = [
  ['Maximiliana von Hohenzollern-Sigmaringen', 'expert'],
  ['Ελένη Παπαδοπούλου', 'starter'],
  ['Иван Ёлкин', 'master'],
  ['Nguyễn Thị Łucja', 'table-12'],
];
const SHEETS = PUPILS.map(([name, level], place) => ({
  ...mazeFor({ level: parseLevel(level) }, 1),
  name,
  day: 31,
  number: 1000 + place,
}));

function drawn(layout) {
  const { work, key } = pagesOf(SHEETS, { paper: 'a4', lang: 'en', site: SITE, ...layout }, typeface);
  return { work: work.map((page) => page()), key: key.map((page) => page()) };
}

const wordsOn = (pen) =>
  textsOn(pen)
    .map(({ text }) => text)
    .join(' ')
    .replace(/ +/g, ' ');
const qrCodesOn = ({ marks }) =>
  marks.filter(({ paths }) => paths?.length > 100 && paths[0].isBox).map(({ paths }) => paths);

describe.each(PAPERS.flatMap((paper) => PER_PAGE.map((perPage) => [perPage, paper])))(
  '%i a page on %s',
  (perPage, paper) => {
    test.each(LANGUAGES)('in %s, all is there and nothing collides', (lang) => {
      const title = 'Week 4 '.repeat(LONGEST_TITLE / 7).trim();
      const { work, key } = drawn({ perPage, paper, lang, title, date: '2027-08-18', seed: 5 });
      expect([...work, ...key].flatMap(printFaults)).toEqual([]);
      for (const pen of work) {
        const texts = textsOn(pen);
        const codes = qrCodesOn(pen).map(boxOf);
        expect(codes).toHaveLength(perPage);
        expect(texts.filter((text) => codes.some((code) => overlap(text, code, 3)))).toEqual([]);
      }
      SHEETS.forEach(({ name, code, level, maze }, place) => {
        const words = wordsOn(work[Math.floor(place / perPage)]);
        for (const part of [name, code, title, '2027', maze.cells.join(' ')]) expect(words).toContain(part);
        expect(words).not.toContain(levelTitle(level, lang));
        expect(wordsOn(key[0])).toContain(`${code} ${name} ${levelTitle(level, lang)}`);
      });
    });
  },
);

test.each(PER_PAGE)('with %i a page, a QR code scans at 150 dots an inch and opens its maze', (perPage) => {
  const [paths] = qrCodesOn(drawn({ perPage, lang: 'es' }).work[0]);
  const { left, top } = boxOf(paths);
  const side = 160;
  const dot = (points) => 8 + Math.round((points * 150) / 72);
  const pixels = new Uint8ClampedArray(side * side * 4).fill(255);
  for (const box of paths.map((path) => boxOf([path])))
    for (let y = dot(box.top - top); y < dot(box.bottom - top); y++)
      pixels.fill(0, (y * side + dot(box.left - left)) * 4, (y * side + dot(box.right - left)) * 4);
  expect(jsQR(pixels, side, side).data).toBe(`${SITE}#code=${SHEETS[0].code}&lang=es`);
});

test('days pass over the weekend, and dates are written as the reader writes them', () => {
  const third = (lang, paper) => schoolDate('2027-09-30', 3, { lang, paper });
  expect([third('en', 'a4'), third('en', 'letter'), third('de', 'a4')]).toEqual([
    '4 October 2027',
    'October 4, 2027',
    '4. Oktober 2027',
  ]);
});
