import { CODE_ALPHABET, codeLength, decodeRecipe, isNewerCode } from '../engine/code.ts';
import type { Maze } from '../engine/maze.ts';
import type { Recipe } from '../engine/recipe.ts';
import { UsageError } from '../text/errors.ts';
import { generateMaze } from './generate.ts';
import { quote } from '../text/quote.ts';

function whyUnreadable(code: string): string {
  if (!code) return 'it is empty. A code has 6 to 13 letters and digits.';
  const stranger = Array.from(code).find((character) => !CODE_ALPHABET.includes(character));
  if (stranger)
    return `no code has ${quote(stranger)} in it. Codes use A to Z and 2 to 9, without I, L and O.`;
  if (isNewerCode(code)) {
    return 'it comes from a newer Number Maze, or its first character is wrong. Check that, then update.';
  }
  const length = codeLength(CODE_ALPHABET.indexOf(code[0]));
  return code.length === length
    ? 'a character is wrong, or two are swapped. Check it against the original.'
    : `a code that starts with ${code[0]} has ${length} characters, and this has ${code.length}.`;
}

/** Takes a code as typed, in any letter case and with spaces or dashes, and makes its maze. */
export function mazeFromCode(text: string): { code: string; recipe: Recipe; maze: Maze } {
  const code = text.replace(/[\s\p{Pd}]/gu, '').toUpperCase();
  const recipe = decodeRecipe(code);
  const maze = recipe && generateMaze(recipe);
  if (!recipe || !maze) throw new UsageError(`Cannot use the code ${quote(text)}: ${whyUnreadable(code)}`);
  return { code, recipe, maze };
}
