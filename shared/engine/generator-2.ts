/**
 * Version 2 of the generator: topics, master, tricky sums, and factors over 9. The route weighs the
 * factors at each move, so that it practises what the recipe is for and visits many numbers. Beside it
 * stand the answers that typical mistakes give. Maze codes freeze every choice.
 */
import {
  Bridges,
  type Version,
  bridgesDifference,
  depth,
  draw,
  goal,
  largest,
  state,
} from './generator-tree.ts';
import { Level, Seeds, tableOf } from './recipe.ts';
import { amountOf, isTimesOrDivide, mirrorOf } from './rules.ts';

/** The best number for a cell wins, and one that scores Enough ends the search. */
const enum Score {
  /** Of a number that the route has not met. */
  Fresh = 200,
  /** Taken off for each visit, and once if times and divide cannot go on from the number. */
  Penalty = 3,
  /** Added on the route if the move brings the share of practice nearer to its aim. */
  Bonus = 30,
  Enough = 230,
}

const enum Mistake {
  WrongOperation,
  /** A dropped carry, or the next entry of the table. */
  OutByMore,
  /** The other three in five are out by one or two. */
  Kinds = 5,
  Tries = 10,
}

const enum Odds {
  Mask = 15,
  /** In 16ths: that a branch's next cell is a mistake instead. */
  Mistake = 9,
  /** Bits of chance that must all be 0 for a branch to prefer a move with no way back. */
  Trap = 0xf000,
}

/** In hundredths of the route's moves. */
const enum Share {
  LeastInTopic = 40,
  LeastCrossings = 70,
  AimOverLeast = 15,
  Tricky = 75,
  Elsewhere = 42,
}

const enum Effort {
  SpareMoves = 9,
  MostWasted = 99,
}

const PAIR_BITS = 31;

/** Its state is in here, so that the board gets the memory back with the code. */
export function defineVersion2(): Version {
  /** The amount of each factor, negative for minus and divide. Times and divide come last. */
  let amounts: number[];
  let factorCount: number;
  let addendCount: number;
  /** A bit for each factor whose mirror is a factor too. */
  let twoWay: number;
  /**
   * Sets of the factors that practise, a bit for each. For crossing ten the number's last digit picks the set.
   * Two tricky sums take turns, or the one that fits more numbers would crowd the other out.
   */
  let practising: Uint8Array;
  let setCount: number;
  let crosses: boolean;
  /** The set for the move in hand. */
  let practisers: number;
  /** The amounts whose multiples are still to be entered in the tables, and the first of them or 1. */
  let unprepared: number[];
  let step: number;
  /** The share of the route's moves that should practise, and that must. */
  let aim: number;
  let least: number;
  /** For each depth, the moves of the route up to there that practise. */
  const practice = new Uint8Array(256);
  /** The score of each number, or 0 if the tree may not use it. */
  let scores: Uint8Array;
  /**
   * A number shares a bit with those that times and divide link it to. It shares one with itself and a few
   * others too, which errs on the safe side.
   */
  let pairs: Int32Array;
  let mistakeOdds: number;
  /** The number that last got a mistake beside it. One is enough, and leaves room for a fork. */
  let lastWithMistake: number;

  const clashes = (value: number, other: number): unknown =>
    !value || bridgesDifference[other - value + Bridges.NoDifference] || pairs[value] & pairs[other];

  /** What a child might get instead of the answer, or 0 if that is out of range or right after all. */
  const mistakenAnswer = (from: number, factor: number, answer: number, tries: number): number => {
    const chance = (state >> 8) + tries;
    const amount = amounts[factor];
    const kind: Mistake = chance % Mistake.Kinds;
    const way = chance & 32 ? 1 : -1;
    const ones = (from % 10) + amount;
    if (kind > Mistake.OutByMore) answer += kind & 1 ? way * 2 : way;
    else if (factor >= addendCount)
      answer = kind ? answer + (amount > 0 ? way * amount : way) : from + amount;
    else answer = kind ? answer + (ones > 9 ? -10 : ones < 0 ? 10 : amount) : from - amount;
    lastWithMistake = from;
    return answer < 0 || answer > largest || clashes(answer, from) ? 0 : answer;
  };

  const wantedOnRoute = (from: number): number => {
    practisers = practising[(crosses ? from : practice[depth]) % setCount];
    return practice[depth] * 100 > aim * depth ? ~practisers : practisers;
  };

  const noteRouteMove = (from: number, to: number, factor: number): void => {
    // From 2 to 4 is no practice of x2, if +2 does it too.
    const isPlain = factor >= addendCount && bridgesDifference[to - from + Bridges.NoDifference];
    practice[depth + 1] = practice[depth] + (isPlain ? 0 : (practisers >> factor) & 1);
    scores[to] -= Score.Penalty;
  };

  return {
    // Each operator here takes 3 variables of machine code, and the board must find them all in one piece.
    choose: function (from, ahead, left, right) {
      'jit';
      // The JIT takes no `break` and no `const` in a block, and each call or variable costs memory, so this is dense.
      const isMistake = goal && (state & Odds.Mask) < mistakeOdds && from !== lastWithMistake;
      // A bit for each factor that earns the bonus: any for a mistake; in a branch two-way ones, or by chance
      // one-way ones; on the route those that it is short of.
      const wanted = isMistake ? -1 : goal ? (state & Odds.Trap ? twoWay : ~twoWay) : wantedOnRoute(from);
      const bonus = goal ? Score.Enough : Score.Bonus;
      const partners = pairs[ahead] | pairs[left] | pairs[right];
      let factor = (state >> 5) + ahead;
      let tries = isMistake ? Mistake.Tries : factorCount;
      let best = 0;
      let bestScore = 0;
      let bestFactor!: number, value, base, score;
      while (tries--) {
        // The next factor's result, or 0 if it has none. A negative amount past the addends divides.
        value = amounts[(factor = (factor + 1) % factorCount)];
        value =
          factor < addendCount ? from + value : value > 0 ? from * value : from % value ? 0 : from / -value;
        if (isMistake && value > 0) value = mistakenAnswer(from, factor, value, tries);
        // It must beat the best so far, and make no step to the three cells around it.
        if (
          value > 0 &&
          (score = isMistake ? 1 : scores[value]) &&
          (score += ((wanted >> factor) & 1) * bonus) > bestScore &&
          !(
            bridgesDifference[ahead + (base = Bridges.NoDifference - value)] ||
            bridgesDifference[left + base] ||
            bridgesDifference[right + base] ||
            pairs[value] & partners
          )
        ) {
          best = value;
          bestFactor = factor;
          if ((bestScore = score) >= Score.Enough) tries = 0;
        }
      }
      if (best && !goal) noteRouteMove(from, best, bestFactor);
      return isMistake ? -best : best && best + 1;
    },

    start: (recipe) => {
      const level = recipe.level;
      const factors = recipe.rules.split(' ');
      const weak = recipe.weak;
      const table = tableOf(level);
      crosses = level === Level.CrossingTen;
      factorCount = factors.length;
      unprepared = table ? [table] : [];
      practising = new Uint8Array((setCount = crosses ? 10 : weak ? 4 : 1));
      addendCount = twoWay = lastWithMistake = 0;
      amounts = factors.map((factor, place) => {
        const mirror = mirrorOf(factor);
        const scales = isTimesOrDivide(factor);
        const size = amountOf(factor);
        const amount = '-/'.includes(factor[0]) ? -size : size;
        if (factors.indexOf(mirror) >= 0) twoWay |= 1 << place;
        if (!scales) {
          addendCount++;
          bridgesDifference[Bridges.NoDifference + size] = bridgesDifference[Bridges.NoDifference - size] = 1;
        } else if (unprepared.indexOf(size) < 0) unprepared.push(size);
        for (let set = 0; set < setCount; set++) {
          const practises = crosses
            ? set && (set + amount > 10 || set + amount < 0)
            : weak
              ? weak[set >> 1] === factor || weak[set >> 1] === mirror
              : level === Level.Tens
                ? size > 1
                : scales;
          if (practises) practising[set] |= 1 << place;
        }
        return amount;
      });
      least = crosses ? Share.LeastCrossings : level < Level.FirstTable || weak ? 0 : Share.LeastInTopic;
      aim = weak ? Share.Tricky : least ? least + Share.AimOverLeast : Share.Elsewhere;
      mistakeOdds = level > Level.Master ? Odds.Mistake : 0;
      step = unprepared[0] || 1;
      // One tricky times or divide has the rules of its table, "+7 -7 x7 /7", and so keeps to it too.
      const keepsToTable = table || (weak && addendCount < 3);
      scores = new Uint8Array(largest + 1).fill(
        keepsToTable ? 0 : unprepared[0] ? Score.Fresh - Score.Penalty : Score.Fresh,
      );
      pairs = new Int32Array(largest + 1);
      // Without the level, one seed would give every topic much the same route.
      return level > Level.None ? recipe.seed + level * Seeds.Count : recipe.seed % Seeds.WithLargeFactors;
    },

    prepare: () => {
      const amount = unprepared.shift();
      for (let small = 1, multiple; (multiple = small * amount!) <= largest; small++) {
        scores[multiple] = Score.Fresh;
        if (addendCount < factorCount) {
          scores[small] = Score.Fresh;
          pairs[small] |= 1 << (small % PAIR_BITS);
          pairs[multiple] |= 1 << (small % PAIR_BITS);
        }
      }
      return amount;
    },

    firstNumber: () => (1 + draw((largest / step) | 0 || 1)) * (addendCount < factorCount ? 1 : step),
    rejectsRoute: () => practice[depth] * 100 < least * depth,
    clashes,
    spareMoves: Effort.SpareMoves,
    mostWasted: Effort.MostWasted,
  };
}
