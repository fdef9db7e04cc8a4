import { expect, test } from 'vitest';
import { encodeRecipe } from '../../../shared/engine/code.ts';
import { classicRecipe, levelRecipe } from '../../../shared/engine/recipe.ts';
import { Typist } from '../../../simulator/play/typist.ts';
import { Player } from '../../support/player.ts';

const SHORT = encodeRecipe(levelRecipe(1, 481_516));
const LONG = encodeRecipe(classicRecipe('+4 +5 -2 -5', 99));

async function atSpeller(reach = (atTitle) => atTitle.choose('Enter code')) {
  const player = reach(await Player.switchOn());
  const screen = () => player.device.describe();
  const said = [];
  const typist = new Typist({ screen, tap: (name) => player.tap(name), say: (text) => said.push(text) });
  return {
    player,
    said,
    screen,
    /** Gives the keys that were left to the usual ones. */
    type: (text) => Array.from(text).filter((key) => !typist.take({ kind: 'key', key })),
    paste: (text) => typist.take({ kind: 'paste', text }),
  };
}

test.each([SHORT, LONG])('%s is typed in lower case and in groups, and waits for fire', async (code) => {
  const { player, screen, type } = await atSpeller();
  expect(type(`${code.slice(0, 3)} ${code.slice(3, 5)}-${code.slice(5)} `.toLowerCase())).toEqual([' ']);
  player.tap('fire');
  expect(screen()).toMatchObject({ kind: 'maze', code });
});

test('Backspace undoes a letter, the last one too, and never leaves the screen', async () => {
  const { screen, type } = await atSpeller();
  type('bcdefg\x7fh');
  expect(screen().letters).toMatch(/^BCDEFH/);
  type('\x7f\x7f');
  expect(screen()).toMatchObject({ place: 4, letters: expect.stringMatching(/^BCDEAA/) });
  type('\x7f'.repeat(9));
  expect(screen()).toMatchObject({ place: 0, letters: expect.stringMatching(/^A+$/) });
});

test('a letter that no code has, or one too many, is said and changes nothing', async () => {
  const { screen, type, said } = await atSpeller();
  expect(type('bocdefgh\x03')).toEqual(['\x03']);
  expect(screen().letters).toMatch(/^BCDEFGA/);
  expect(said).toEqual([expect.stringContaining('no "O"'), expect.stringContaining('Press Enter')]);
});

test('a paste starts at the first place, and other text is refused whole', async () => {
  const { player, screen, type, paste, said } = await atSpeller();
  type('bc');
  paste('be quick, bold fox');
  expect([screen().letters.slice(0, 3), said]).toEqual(['BCA', [expect.stringContaining('not pasted')]]);
  paste(` ${LONG}\r`);
  player.tap('fire');
  expect([screen().code, paste(SHORT), type('b')]).toEqual([LONG, false, ['b']]);
});

test.each([
  ['q', 'Q'],
  ['éb', 'EB'],
  ['a. b. c.', 'ABC'],
])('the initials %j end with one Enter', async (typed, name) => {
  const { player, screen, type } = await atSpeller((atTitle) => atTitle.tap('left').choose('New player'));
  expect(type(`${typed}\r`)).toEqual(['\r']);
  player.tap('fire');
  expect(screen().left).toBe(name);
});
