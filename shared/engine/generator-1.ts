/** Version 1 of the generator: the first five levels, and factors up to 9. Maze codes freeze every choice. */
import {
  Bridges,
  type Version,
  attempts,
  bridgesDifference,
  depth,
  draw,
  goal,
  largest,
  shortest,
  state,
} from './generator-tree.ts';
import { Amount, digitsFromRules } from './rules.ts';

const enum Bridge {
  Out = 1,
  In = 2,
  Any = 3,
}

/** Bits of chance that must all be 0. */
const enum Odds {
  OneInTwo = 0x8,
  OneInEight = 0x38,
}

const enum Effort {
  /** After so many attempts, a route of only plus and minus moves will do. */
  AttemptsWithScaling = 10,
  MostWasted = 30,
}

export function defineVersion1(): Version {
  let lowest: number;
  /** Four amounts to add, and four times (positive) or divide (negative) digits. */
  let addends: Int8Array;
  let scalers: Int8Array;
  /** Bits of chance that must all be 0 for times or divide to be tried. */
  let scalerOdds: number;
  /** For each choice of factor, the links to other neighbours that rule a number out. */
  let bans: Uint8Array;
  let branchBans: Uint8Array;
  /** Where on the route its first times or divide move is, or 0. */
  let firstScaled: number;
  /** Not 0 where a factor bridges this ratio, in either direction. */
  let bridgesRatio: Uint8Array;

  /** For two numbers of which one divides the other. */
  function isRatioBridged(value: number, other: number): number {
    return bridgesRatio[other > value ? other / value : value / other] || 0;
  }

  return {
    choose: function (from, ahead, left, right) {
      'jit';
      // Numbers that drift to either end lose half of their moves, so low ones mostly try plus first.
      const spin = (from < (state >> 10) % largest ? 2 : 0) | ((state >> 2) & 1);
      // The route may have backed out of that move.
      if (firstScaled > depth) firstScaled = 0;
      // Choice 4 is a times or divide move: tried now and then, and always until the route has one.
      let choice = lowest && !(firstScaled && state & scalerOdds) ? 5 : 4;
      let value, base, banned;
      while (choice--) {
        if (choice < 4) value = from + addends[spin ^ choice];
        else {
          value = scalers[state & 3];
          value = value > 0 ? from * value : from % value ? 0 : from / -value;
          if (value > largest || bridgesDifference[from - value + Bridges.NoDifference]) value = 0;
        }
        base = Bridges.NoDifference - value;
        banned = bans[spin ^ choice];
        if (
          value >= lowest &&
          value <= largest &&
          !(
            (bridgesDifference[ahead + base] |
              bridgesDifference[left + base] |
              bridgesDifference[right + base]) &
            banned
          ) &&
          !(
            lowest &&
            // Few pairs divide, and testing that first saves the call.
            ((!(ahead % value && value % ahead) && isRatioBridged(value, ahead)) ||
              (!(left % value && value % left) && isRatioBridged(value, left)) ||
              (!(right % value && value % right) && isRatioBridged(value, right)) ||
              (banned === Bridge.Out && !(from % value && value % from) && isRatioBridged(value, from)))
          )
        ) {
          if (!firstScaled && choice > 3) firstScaled = goal ? depth : depth + 1;
          return value + 1;
        }
      }
      return 0;
    },

    start: (recipe) => {
      const digits = digitsFromRules(recipe.rules);
      bridgesRatio = new Uint8Array(Amount.LargestInVersion1 + 1);
      addends = new Int8Array(4);
      scalers = new Int8Array(4);
      const scalerDigits = digits.slice(4);
      const largerTimes = scalerDigits[1];
      const largerDivide = scalerDigits[3];
      const onlyScaler = largerTimes || -largerDivide;
      // Times and divide lead nowhere from 0, so those mazes start at 1.
      lowest = onlyScaler ? 1 : 0;
      for (let place = 0; place < 4; place++) {
        const sign = place < 2 ? 1 : -1;
        const larger = place < 2 ? 1 : 3;
        // An operation with one factor has it in both of its places.
        const addend = digits[place] || digits[larger];
        const scaler = scalerDigits[place] || scalerDigits[larger];
        addends[place] = sign * addend;
        // With only times or only divide, the other's places hold that one too.
        scalers[place] = sign * scaler || onlyScaler;
        bridgesDifference[Bridges.NoDifference + sign * addend] |= Bridge.Out;
        bridgesDifference[Bridges.NoDifference - sign * addend] |= Bridge.In;
        bridgesRatio[scaler] = 1;
      }
      // Off the route and past a move that cannot be taken back, other ways in do no harm: only ways out do.
      branchBans = new Uint8Array(8).fill(Bridge.Any);
      addends.forEach((addend, place) => {
        if (addends.indexOf(-addend) < 0) branchBans[place] = Bridge.Out;
      });
      // x1 and /1 fit every number, and would take over the maze.
      scalerOdds = bridgesRatio[1] ? Odds.OneInEight : Odds.OneInTwo;
      return recipe.seed;
    },

    firstNumber: () => {
      bans = new Uint8Array(8).fill(Bridge.Any);
      firstScaled = 0;
      // Start from a number that times or divide can act on.
      const scaler = scalers[draw(4)] || 1;
      const small = lowest + draw(((largest / Math.abs(scaler)) | 0) + 1 - lowest || 1);
      return Math.min(largest, scaler < 0 ? small * -scaler : small);
    },

    rejectsRoute: () => {
      bans = branchBans;
      const longest = shortest + (shortest >> 2) + 1;
      return depth > longest || (lowest && !firstScaled && attempts <= Effort.AttemptsWithScaling);
    },

    // Only ways out matter. This errs towards yes: a ratio counts in both directions.
    clashes: (value, other) =>
      value < lowest ||
      bridgesDifference[other - value + Bridges.NoDifference] & Bridge.Out ||
      (lowest && !(other % value && value % other) && isRatioBridged(value, other)),

    spareMoves: 0,
    mostWasted: Effort.MostWasted,
  };
}
