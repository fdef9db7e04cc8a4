/**
 * All that can be played, in one table. A row's place is its origin, which logs hold; its level is what codes
 * hold; and its slots are where a player's records of it go. None of these ever changes.
 *
 * The board never runs this file. The build does, and writes in the numbers and bytes that it exports.
 */
import { type Bytes, byte } from './bytes.ts';
import { Level } from './recipe.ts';

export const Trait = {
  Stars: 1,
  /** Always the same maze. */
  Fixed: 2,
  /** A best time's factors are known only from its seed. */
  Seeded: 4,
  /** The player chose the factors, and they are its name. */
  Chosen: 8,
  /** It comes in three sizes, each with its own records. */
  Sizes: 16,
  /** Numbers have two digits, as in 1984. */
  Zeros: 32,
  /** Its name shows below the maze. */
  Named: 64,
};

export interface OriginRow {
  /** As commands name it. */
  name: string;
  level: Level;
  firstSlot: number;
  lastSlot: number;
  traits: number;
}

function row(name: string, level: Level, firstSlot: number, lastSlot: number, traits: number): OriginRow {
  return { name, level, firstSlot, lastSlot, traits };
}

const LEVEL = Trait.Stars | Trait.Seeded | Trait.Named;
const topic = (name: string, level: Level): OriginRow => row(name, level, 16, 26, LEVEL | Trait.Sizes);
const family = (name: string, first: Level): OriginRow[] =>
  [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((step, place) => topic(name + '-' + step, first + place));

// prettier-ignore
export const ORIGIN_ROWS: OriginRow[] = [
  row('starter',                Level.Starter,  0,  0, LEVEL),
  row('easy',                   Level.Easy,     1,  1, LEVEL),
  row('classic',                Level.Classic,  2,  2, LEVEL | Trait.Zeros),
  row('hard',                   Level.Hard,     3,  3, LEVEL | Trait.Zeros),
  row('expert',                 Level.Expert,   4,  4, LEVEL | Trait.Zeros),
  row('1984',                   Level.None,     5,  5, Trait.Fixed | Trait.Zeros | Trait.Named | Trait.Stars),
  row('My maze',                Level.None,     6, 13, Trait.Fixed | Trait.Zeros | Trait.Named),
  row('own factors',            Level.None,     6, 13, Trait.Chosen | Trait.Zeros),
  row('random + -',             Level.None,     6, 13, Trait.Seeded | Trait.Zeros),
  row('random + - one-way',     Level.None,     6, 13, Trait.Seeded | Trait.Zeros),
  row('random + - x /',         Level.None,     6, 13, Trait.Seeded | Trait.Zeros),
  row('random + - x / one-way', Level.None,     6, 13, Trait.Seeded | Trait.Zeros),
  row('own factors, small',     Level.None,     6, 13, Trait.Chosen),
  row('tricky',                 Level.Tricky,  14, 14, Trait.Seeded | Trait.Named),
  row('master',                 Level.Master,  15, 15, LEVEL | Trait.Sizes | Trait.Zeros),
]
  .concat(family('count', Level.FirstTopic))
  .concat(family('table', Level.FirstTable))
  .concat([topic('tens', Level.Tens), topic('crossing-ten', Level.CrossingTen), topic('doubles', Level.Doubles)]);

const originNamed = (name: string): number => ORIGIN_ROWS.map((each) => each.name).indexOf(name);

export const Origin = {
  Figure1: originNamed('1984'),
  OwnMaze: originNamed('My maze'),
  OwnFactors: originNamed('own factors'),
  /** Plus the bits of Twist. */
  RandomFactors: originNamed('random + -'),
  SmallOwnFactors: originNamed('own factors, small'),
  Tricky: originNamed('tricky'),
  Master: originNamed('master'),
  FirstTopic: originNamed('count-2'),
  FirstTable: originNamed('table-2'),
  Tens: originNamed('tens'),
  End: ORIGIN_ROWS.length,
};

/** A byte for each origin. No recipe leads to a fixed maze, so that has none of Level's. */
export const LEVELS: Bytes = ORIGIN_ROWS.map((each) =>
  byte(each.traits & Trait.Fixed ? -1 : each.level),
).join('');

export const Column = { FirstSlot: 0, LastSlot: 1, Traits: 2, Count: 3 };

/** Those columns, row by row, as far as the first topic: the others have the same. */
export const CELLS: Bytes = ORIGIN_ROWS.slice(0, Origin.FirstTopic + 1)
  .map((each) => byte(each.firstSlot) + byte(each.lastSlot) + byte(each.traits))
  .join('');

/** The origins that "Next step" leads through, roughly in the order in which schools teach them. */
// prettier-ignore
export const PATH: Bytes = [
  'starter', 'count-2', 'count-10', 'count-5', 'tens', 'easy', 'doubles', 'table-2', 'table-10', 'table-5',
  'crossing-ten', 'classic', 'table-3', 'table-4', 'table-8', 'hard', 'table-6', 'table-9', 'table-7',
  'table-11', 'table-12', 'expert', 'master',
].map((name) => byte(originNamed(name))).join('');
