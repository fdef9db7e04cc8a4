/** How long the mazes of generator version 2 take in the game, on the emulated Pico. */
import { encodeRecipe } from '../../shared/engine/code.ts';
import { parseLevel } from '../../shared/topics/level-names.ts';
import { type Recipe, Size, levelRecipe, trickyRecipe } from '../../shared/engine/recipe.ts';
import { Player } from '../support/player.ts';
import { atMost } from './measurement.ts';
import { labelled, replay } from './pico.ts';

const TARGET_MS = 3000;

const large = (name, seed) => levelRecipe(parseLevel(name), seed, Size.Large);

/** Each of the last three has the most turns of the generator's loops among its first 10,000 seeds. */
export const RECIPES: [name: string, recipe: Recipe][] = [
  ['table-7 at 9x12', levelRecipe(parseLevel('table-7'), 1)],
  ['tricky x7 and +8', trickyRecipe(['x7', '+8'], 1)],
  ['master', large('master', 1)],
  ['master, an unlucky seed', large('master', 8383)],
  ['table-11 at 12x16, an unlucky seed', large('table-11', 9172)],
  ['crossing-ten at 12x16, an unlucky seed', large('crossing-ten', 5596)],
];

/** A code is the slowest way in: nothing is made ahead, and version 2 must be compiled first. */
async function timeFromCode([name, recipe]) {
  const player = await Player.switchOn();
  labelled(player, 'code', () => player.enterCode(encodeRecipe(recipe)));
  player.script.splice(-1, 1, `wait ${2 * TARGET_MS}`);
  const { painted_ms } = (await replay(player)).presses('code').at(-1);
  return atMost(`Last press of a code to a playable maze: ${name}`, painted_ms, TARGET_MS);
}

export async function measureNewKinds() {
  const rows = [];
  for (const recipe of RECIPES) rows.push(await timeFromCode(recipe));
  return rows;
}
