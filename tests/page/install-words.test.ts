import { expect, test } from 'vitest';
import { install as de } from '../../words/de/install.ts';
import { install as en } from '../../words/en/install.ts';
import { install as es } from '../../words/es/install.ts';
import { install as fr } from '../../words/fr/install.ts';

const gapsIn = (words) => Object.entries(words).map(([key, text]) => [key, new Set(text.match(/{\w+}/g))]);

const inEachPart = ({ flasher, ...panel }) => [gapsIn(panel), gapsIn(flasher)];

test.each(Object.entries({ es, fr, de }))('%s has the gaps that English has', (_, words) => {
  expect(inEachPart(words)).toEqual(inEachPart(en));
});

test('the flasher names no flag and no command, which the page does not have', () => {
  expect(Object.values(en.flasher).filter((text) => /--\w|number-maze/.test(text))).toEqual([]);
});
