import { expect, test } from 'vitest';
import { MESSAGES } from '../../firmware/host/flasher/messages.ts';
import { install as de, flasherDe } from '../../words/de/install.ts';
import { install as en } from '../../words/en/install.ts';
import { install as es, flasherEs } from '../../words/es/install.ts';
import { flasherFr, install as fr } from '../../words/fr/install.ts';

const gapsIn = (words) => Object.entries(words).map(([key, text]) => [key, new Set(text.match(/{\w+}/g))]);

test.each([
  ['es', es, flasherEs],
  ['fr', fr, flasherFr],
  ['de', de, flasherDe],
])('%s has the gaps that English has', (_, panel, flasher) => {
  expect(gapsIn(panel)).toEqual(gapsIn(en));
  expect(gapsIn(flasher)).toEqual(gapsIn(MESSAGES));
});

test('the flasher names no flag and no command, which the page does not have', () => {
  expect(Object.values(MESSAGES).filter((text) => /--\w|number-maze/.test(text))).toEqual([]);
});
