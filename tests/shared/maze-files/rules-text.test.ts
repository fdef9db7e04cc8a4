import { expect, it } from 'vitest';
import { parseRules } from '../../../shared/maze-files/rules-text.ts';

it.each(['+4 -2 x3 /3', '/3,*3,-2,+4', ' +4, −2, ×3, ÷3 ', '+4-2X3/3', '+4 -2 ·3 :3', '+ 4; – 2; x 3; / 3'])(
  'reads %j',
  (text) => {
    expect(parseRules(text)).toBe('+4 -2 x3 /3');
  },
);

it('sorts each operation and keeps a digit given twice', () => {
  expect(parseRules('-9 +5 -1 +5 +2')).toBe('+2 +5 +5 -1 -9');
  expect(parseRules('/12 x11 -1 +12 +2 x10')).toBe('+2 +12 -1 x10 x11 /12');
});

it.each([
  ['', 'no factor'],
  ['+0', '"+0" is not a factor'],
  ['+13', '"+13" is not a factor'],
  ['4 -4', '"4" is not a factor'],
  ['+1.5', '"+1.5" is not a factor'],
  ['+1'.repeat(101), 'the limit is 100'],
])('refuses wrong rules, case %#', (text, message) => expect(() => parseRules(text)).toThrow(message));
