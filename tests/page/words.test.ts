import { expect, test } from 'vitest';
import { page as de } from '../../words/de/page.ts';
import { page as en } from '../../words/en/page.ts';
import { page as es } from '../../words/es/page.ts';
import { page as fr } from '../../words/fr/page.ts';
import { CATALOGUES } from '../../words/catalogue.ts';

const gapsIn = (words) => Object.entries(words).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);

test.each(Object.entries({ es, fr, de }))(
  "the page's words in %s have the gaps of the English ones",
  (_, words) => {
    expect(gapsIn(words)).toEqual(gapsIn(en));
  },
);

test.each(Object.entries({ en, es, fr, de }))(
  "in %s the page knows the game's Back by its label",
  (language, words) => {
    expect(words.back).toBe(CATALOGUES[language].entries.back);
  },
);
