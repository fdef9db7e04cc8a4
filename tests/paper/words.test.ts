import { expect, test } from 'vitest';
import { levelIn } from '../../paper/class-list/vocabulary.ts';
import { gameWords, levelTitle } from '../../paper/words.ts';
import { LANGUAGES } from '../../words/languages.ts';
import { LEVEL_NAMES, TOPIC_NAMES } from '../../shared/mazes/level-names.ts';

const NAMES = [...LEVEL_NAMES, ...TOPIC_NAMES];

async function gapsIn(lang) {
  const words = (await import(`../../words/${lang}/teach.ts`)).teach;
  return Object.fromEntries(
    Object.entries(words).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]),
  );
}

test.each(LANGUAGES)('in %s, each level and topic has a title, by which a class list may name it', (lang) => {
  const titles = NAMES.map((name) => levelTitle(name, lang));
  expect(titles.filter((title) => NAMES.includes(title))).toEqual([]);
  expect(titles.map(levelIn)).toEqual(NAMES);
});

test.each(LANGUAGES.slice(1))("the teacher's page in %s has the gaps of the English one", async (lang) => {
  expect(await gapsIn(lang)).toEqual(await gapsIn('en'));
});

test.each(LANGUAGES)('a class list may name a topic as the handheld does in %s', (lang) => {
  const { count, table } = gameWords('labels', lang);
  const titles = [count, table, ...gameWords('entries', lang).topics].map((title) =>
    title.replaceAll('{step}', '7'),
  );
  expect(titles.map(levelIn)).toEqual(['count-7', 'table-7', 'tens', 'crossing-ten', 'doubles']);
});
