import { Limit } from './maze.ts';
import {
  Level,
  type Recipe,
  classicRecipe,
  levelRecipe,
  needsVersion2,
  sizeOf,
  trickyRecipe,
} from './recipe.ts';
import { Amount, OPERATIONS, amountOf, digitsFromRules, rulesFromDigits } from './rules.ts';

/** No 0, O, 1, I or L. A prime count lets one check character catch any wrong or swapped one. */
export const CODE_ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';

const BASE = 31;
const SIDES = 15;
const SIZES = 3;
const FACTORS = 48;

/**
 * A code is a first character, the seed, the rest of the recipe packed into one number, and a check
 * character. Each family has a run of first characters, from this value on, which hold the number's lowest part.
 */
const enum Family {
  Level = 0,
  Free = 5,
  MasterOrTopic = 14,
  Tricky = 17,
  FreeUpTo12 = 20,
}

const enum Column {
  Family,
  FirstCharacters,
  SeedLength,
  PackedLength,
  /** Ways to choose the two amounts of an operation. */
  AmountPairs,
}

/** Nothing for Q, Z and 2 to 9, which are kept for later generators. */
function layoutOf(kind: number): number[] | undefined {
  return [
    [Family.Level, 5, 4, 0],
    [Family.Free, 8, 4, 7, 55],
    [Family.MasterOrTopic, 3, 4, 1],
    [Family.Tricky, 3, 4, 2],
    [Family.FreeUpTo12, 2, 3, 8, 91],
  ].find((row) => kind >= row[Column.Family] && kind < row[Column.Family] + row[Column.FirstCharacters]);
}

/** How many characters a code has in all, given the value of its first. */
export function codeLength(kind: number): number {
  const layout = layoutOf(kind);
  return layout ? layout[Column.SeedLength] + layout[Column.PackedLength] + 2 : 13;
}

export function isNewerCode(code: string): boolean {
  const kind = CODE_ALPHABET.indexOf(code[0]);
  return kind > 0 && !layoutOf(kind);
}

export function encodeRecipe(recipe: Recipe): string {
  let code = '';
  let check = 0;
  const append = (value: number, length: number): void => {
    for (; length--; value = Math.floor(value / BASE)) {
      code += CODE_ALPHABET[value % BASE];
      check += code.length * (value % BASE);
    }
  };
  const level = recipe.level;
  let family = Family.Level;
  let packed: number = level;
  if (recipe.weak) {
    family = Family.Tricky;
    packed = 0;
    recipe.weak.forEach((factor) => {
      packed = packed * FACTORS + OPERATIONS.indexOf(factor[0]) * Amount.Largest + amountOf(factor) - 1;
    });
  } else if (level > Level.None) {
    family = Family.MasterOrTopic;
    packed = (level - Level.Master) * SIZES + sizeOf(recipe);
  } else if (level === Level.None) family = needsVersion2(recipe) ? Family.FreeUpTo12 : Family.Free;
  const layout = layoutOf(family)!;
  if (level === Level.None) {
    const digits = digitsFromRules(recipe.rules);
    packed = recipe.largest * SIDES + recipe.height - Limit.SmallestSide;
    packed = packed * SIDES + recipe.width - Limit.SmallestSide;
    for (let place = 6; place >= 0; place -= 2) {
      const high = digits[place + 1];
      packed = packed * layout[Column.AmountPairs] + (high * (high + 1)) / 2 + digits[place];
    }
  }
  append(family + (packed % layout[Column.FirstCharacters]), 1);
  append(recipe.seed, layout[Column.SeedLength]);
  append(Math.floor(packed / layout[Column.FirstCharacters]), layout[Column.PackedLength]);
  // The offset makes a code of all A's, where entry starts, a wrong one.
  append((check + 1) * (BASE - 1), 1);
  return code;
}

/** Takes capitals. Returns nothing for a mistyped code, or one from a later generator. */
export function decodeRecipe(code: string): Recipe | undefined {
  'packed';
  const read = (start: number, length: number): number => {
    let value = 0;
    while (length--) value = value * BASE + Math.max(0, CODE_ALPHABET.indexOf(code[start + length]));
    return value;
  };
  const kind = read(0, 1);
  const layout = layoutOf(kind);
  if (!layout) return;
  const family: Family = layout[Column.Family];
  const seed = read(1, layout[Column.SeedLength]);
  let packed =
    read(layout[Column.SeedLength] + 1, layout[Column.PackedLength]) * layout[Column.FirstCharacters] +
    kind -
    family;
  const take = (base: number): number => {
    const value = packed % base;
    packed = Math.floor(packed / base);
    return value;
  };
  let recipe: Recipe;
  if (family === Family.Level) recipe = levelRecipe(kind, seed);
  else if (family === Family.MasterOrTopic) {
    const size = take(SIZES);
    recipe = levelRecipe(Level.Master + take(Level.Tricky - Level.Master), seed, size);
  } else if (family === Family.Tricky) {
    const weak: string[] = [];
    while (weak.length < 2) {
      const amount = take(Amount.Largest) + 1;
      weak.unshift(OPERATIONS[take(OPERATIONS.length)] + amount);
    }
    recipe = trickyRecipe(weak, seed);
  } else {
    const digits: number[] = [];
    while (digits.length < 8) {
      let low = take(layout[Column.AmountPairs]);
      let high = 0;
      while (low > high) low -= ++high;
      digits.push(low, high);
    }
    if (!digits[1] || !digits[3]) return;
    recipe = classicRecipe(rulesFromDigits(digits), seed);
    recipe.width = take(SIDES) + Limit.SmallestSide;
    recipe.height = take(SIDES) + Limit.SmallestSide;
    recipe.largest = packed;
  }
  // Writing it out again checks the length, the family, the range of each part and the check character at once.
  if (recipe.largest <= Limit.LargestNumber && encodeRecipe(recipe) === code) return recipe;
}
