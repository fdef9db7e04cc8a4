import { expect, test } from 'vitest';
import { fill } from '../../words/fill.ts';
import { wordsOf } from '../support/words.ts';

const [en, es, fr, de] = await Promise.all(['en', 'es', 'fr', 'de'].map(wordsOf));

/** The small screen rewords only what does not fit, which differs from language to language. */
const whole = (parts) => ({ ...parts, smallScreen: '' });

function gapsIn(words) {
  if (typeof words === 'string') return [...new Set(words.match(/\{\w+/g))].sort();
  return Object.fromEntries(Object.entries(words).map(([key, inner]) => [key, gapsIn(inner)]));
}

test.each(Object.entries({ es, fr, de }))(
  '%s has every part and word of English, with the same gaps',
  (_, words) => {
    expect(gapsIn(whole(words))).toEqual(gapsIn(whole(en)));
  },
);

test('a gap takes a value, or chooses by it, and never reads the value as a gap', () => {
  const text = '{name}: {count} {count|step|steps}';
  expect([1, 2].map((count) => fill(text, { name: '$& {count}', count }))).toEqual([
    '$& {count}: 1 step',
    '$& {count}: 2 steps',
  ]);
});

test('the flasher names no flag and no command, which the page does not have', () => {
  expect(Object.values(en.install.flasher).filter((text) => /--\w|number-maze/.test(text))).toEqual([]);
});
