import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TOPICS_BY_YEAR } from '../../shared/topics/school-years.ts';
import { STAGES } from '../../shared/topics/stages.ts';
import { TOPICS } from '../../shared/topics/level-names.ts';
import { makeMaze } from '../../shared/topics/make-maze.ts';
import { dailyCode, dailyOrder } from '../../web/daily.ts';
import { inWords } from '../../web/tutor/speech.ts';
import { THINGS, toggled } from '../../web/tutor/things.ts';
import { thingName } from '../../web/tutor/words.ts';
import { LANGUAGES } from '../../words/languages.ts';

test('a day gives the gentle and the tough maze that it always has, and otherwise the easy one', () => {
  for (const line of readFileSync('tests/fixtures/daily-strengths.txt', 'utf8').trim().split('\n')) {
    const [day, ...codes] = line.split(' ');
    expect(['gentle', 'tough'].map((strength) => makeMaze(dailyOrder(+day, strength)).code)).toEqual(codes);
    expect(dailyOrder(+day, '').code).toBe(dailyCode(+day));
  }
});

test('every stage has a thing of its own, with a name in each language', () => {
  expect(THINGS.map(({ id }) => id)).toEqual(expect.arrayContaining(STAGES.map(({ prize }) => prize)));
  for (const language of LANGUAGES)
    expect(new Set(STAGES.map(({ prize }) => thingName(prize, language)).filter(Boolean)).size).toBe(
      STAGES.length,
    );
});

test('the mascot wears one thing in each place, and keeps what a later release gave it', () => {
  const [hat, balloon, cap] = ['party', 'balloon', 'cap'].map((id) =>
    THINGS.find((thing) => thing.id === id),
  );
  expect([hat, balloon, cap].reduce(toggled, 'jetpack')).toBe('jetpack balloon cap');
  expect(toggled('balloon cap', cap)).toBe('balloon');
});

test("each topic is in one school year, which is also its stage's", () => {
  expect(TOPICS_BY_YEAR.flat().sort()).toEqual(
    TOPICS.map(({ name }) => name)
      .filter((name) => !name.startsWith('table-'))
      .sort(),
  );
  for (const { topic, year } of STAGES.filter((stage) => stage.year < 5))
    expect(TOPICS_BY_YEAR[year - 1]).toContain(topic);
});

test('signs are spoken as words, but a colon in a sentence is left alone', () => {
  expect(inWords('Tipp: 56\u00a0:\u00a07 = 8, nicht 9', 'de')).toBe(
    'Tipp: 56 geteilt durch 7 ist 8, nicht 9',
  );
});
