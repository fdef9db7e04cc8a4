import { CODE_ALPHABET, codeLength, decodeRecipe, isNewerCode } from '../../../shared/engine/code.ts';
import { startRecipe } from '../actions/starting.ts';
import { Screen } from '../runtime/screen.ts';
import { speller } from '../runtime/speller.ts';
import type { Action, View } from '../runtime/view.ts';

function tryCode(code: string): Action | string {
  const recipe = decodeRecipe(code);
  if (recipe) return startRecipe(recipe);
  return isNewerCode(code) ? words.lines.newerCode : words.lines.mistyped;
}

export function enterCode(): View {
  'packed';
  return speller(words.titles.enterCode, CODE_ALPHABET, codeLength, tryCode, Screen.Title);
}
