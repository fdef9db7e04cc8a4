import { chanceFrom } from './chance.ts';
import { Limit } from './maze.ts';
import { type Rules, amountOf, isTimesOrDivide, rulesFromDigits } from './rules.ts';

/** All that the generator needs, and all that a maze code holds. */
export interface Recipe {
  level: Level;
  width: number;
  height: number;
  rules: Rules;
  largest: number;
  seed: number;
  /** Only for Level.Tricky: two factors to practise, or one twice. */
  weak?: string[];
}

export const enum Seeds {
  /** Four characters of a maze code. */
  Count = 923521,
  /** Own factors over 9 leave room for three. Larger seeds wrap round. */
  WithLargeFactors = 29791,
}

export const enum Level {
  Starter,
  Easy,
  Classic,
  Hard,
  Expert,
  /** Factors, size and numbers were chosen freely. */
  None,
  Master,
  /** Eleven topics, for the steps 2 to 12. */
  FirstTopic,
  /** Eleven more, for the tables of 2 to 12. */
  FirstTable = 18,
  Tens = 29,
  CrossingTen,
  Doubles,
  Tricky,
}

export const enum Twist {
  None = 0,
  OneWay = 1,
  TimesAndDivide = 2,
  /** Times and divide up to 5, so that many numbers can use them, and two-way, so that numbers do not sink. */
  SmallScalers = 4,
}

/** Two different digits for each operation: plus up to `highest`, times from 2 to 9. */
export function randomRules(seed: number, twists: number, highest: number): Rules {
  const draw = chanceFrom(seed + Seeds.Count);
  const digits: number[] = [];
  const addOperationAndMirror = (lowest: number, choices: number, isOneWay: number): void => {
    const first = draw(choices);
    let second = first;
    let third = first;
    while (second === first) second = draw(choices);
    if (isOneWay) while (third === first || third === second) third = draw(choices);
    digits.push(lowest + first, lowest + second, lowest + third, lowest + second);
  };
  addOperationAndMirror(1, highest, twists & Twist.OneWay);
  if (twists & Twist.TimesAndDivide) addOperationAndMirror(2, 8, twists & Twist.OneWay);
  if (twists & Twist.SmallScalers) addOperationAndMirror(2, 4, 0);
  return rulesFromDigits(digits);
}

/** The boards of levels and topics. */
export const enum Size {
  /** 6x8 */
  Small,
  /** 9x12 */
  Medium,
  /** 12x16 */
  Large,
}

export function sizeOf(recipe: Recipe): Size {
  return recipe.width / 3 - 2;
}

function presetRecipe(level: Level, size: Size, rules: Rules, largest: number, seed: number): Recipe {
  return {
    level,
    width: 6 + 3 * size,
    height: 8 + 4 * size,
    rules,
    largest: Math.min(largest, Limit.LargestNumber),
    seed,
  };
}

/** The given factors, on the 1984 board unless a size is given. */
export function classicRecipe(rules: Rules, seed: number, size?: Size): Recipe {
  return presetRecipe(Level.None, size ?? Size.Large, rules, Limit.LargestNumber, seed);
}

/** Each factor with its mirror. An amount of 0 is no factor. */
function twoWayRules(addends: number[], scalers: number[]): Rules {
  return rulesFromDigits(addends.concat(addends).concat(scalers).concat(scalers));
}

/** N for the topics count-N and table-N, and otherwise 0. */
export function tableOf(level: Level): number {
  return level < Level.FirstTopic || level >= Level.Tens ? 0 : 2 + ((level - Level.FirstTopic) % 11);
}

const enum LevelColumn {
  Size,
  Largest,
  HighestAddend,
  Twists,
}

const enum TopicColumn {
  Largest,
  Addend,
  OtherAddend,
  Scaler,
}

/** A level or a topic. Master and the topics come in any size. The tables cost the board no variables in here. */
export function levelRecipe(level: Level, seed: number, size?: Size): Recipe {
  if (level < Level.FirstTopic) {
    const row = [
      /* Starter */ [Size.Small, 20, 2, Twist.None],
      /* Easy    */ [Size.Medium, 50, 4, Twist.None],
      /* Classic */ [Size.Large, 99, 9, Twist.None],
      /* Hard    */ [Size.Large, 99, 9, Twist.OneWay],
      /* Expert  */ [Size.Large, 99, 9, Twist.OneWay | Twist.TimesAndDivide],
      /* None    */ [],
      /* Master  */ [size ?? Size.Large, 99, 9, Twist.OneWay | Twist.SmallScalers],
    ][level];
    const rules = randomRules(seed, row[LevelColumn.Twists], row[LevelColumn.HighestAddend]);
    return presetRecipe(level, row[LevelColumn.Size], rules, row[LevelColumn.Largest], seed);
  }
  const table = tableOf(level);
  const row = table
    ? [12 * table, table, 0, level < Level.FirstTable ? 0 : table]
    : [
        /* Tens        */ [99, 1, 10, 0],
        /* CrossingTen */ [50, 6 + (seed % 4), 6 + ((seed + 1 + (seed % 3)) % 4), 0],
        /* Doubles     */ [50, 1, 0, 2],
      ][level - Level.Tens];
  const rules = twoWayRules(
    [row[TopicColumn.Addend], row[TopicColumn.OtherAddend]],
    [row[TopicColumn.Scaler], 0],
  );
  return presetRecipe(level, size ?? Size.Medium, rules, row[TopicColumn.Largest], seed);
}

/** A 9x12 maze that is rich in the first one or two of these factors. */
export function trickyRecipe(factors: string[], seed: number): Recipe {
  const weak = [factors[0], factors[1] || factors[0]];
  // Steps of N lead through the table of N, where xN and /N can be used.
  const addends = weak.map(amountOf);
  const scalers = weak.map((factor) => (isTimesOrDivide(factor) ? amountOf(factor) : 0));
  const largest = 12 * Math.max(Math.max(addends[0], addends[1]), 3);
  if (scalers[0] === scalers[1]) scalers[1] = 0;
  // One amount to add would be no more than counting, so it gets a small companion.
  if (addends[0] === addends[1])
    addends[1] = scalers[0] + scalers[1] > 1 ? 0 : 1 + ((addends[0] + (seed & 1)) % 3);
  const recipe = presetRecipe(Level.Tricky, Size.Medium, twoWayRules(addends, scalers), largest, seed);
  recipe.weak = weak;
  return recipe;
}

export function needsVersion2(recipe: Recipe): boolean {
  return recipe.level > Level.None || recipe.rules.split(' ').some((factor) => factor.length > 2);
}
