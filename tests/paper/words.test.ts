import { expect, test } from 'vitest';
import { levelIn } from '../../shared/classroom/class-list/vocabulary.ts';
import { gameWords } from '../../paper/words.ts';
import { levelTitle } from '../../words/level-title.ts';
import { LANGUAGES } from '../../words/languages.ts';
import { LEVEL_NAMES, TOPIC_NAMES } from '../../shared/topics/level-names.ts';

const NAMES = [...LEVEL_NAMES, ...TOPIC_NAMES];

test.each(LANGUAGES)('in %s, each level and topic has a title, by which a class list may name it', (lang) => {
  const titles = NAMES.map((name) => levelTitle(name, lang));
  expect(titles.filter((title) => NAMES.includes(title))).toEqual([]);
  expect(titles.map(levelIn)).toEqual(NAMES);
});

test.each(LANGUAGES)('a class list may name a topic as the handheld does in %s', (lang) => {
  const { count, table } = gameWords('labels', lang);
  const titles = [count, table, ...gameWords('entries', lang).topics].map((title) =>
    title.replaceAll('{step}', '7'),
  );
  expect(titles.map(levelIn)).toEqual(['count-7', 'table-7', 'tens', 'crossing-ten', 'doubles']);
});
