/** What one game says of the child who played it. docs/play/tutor.md gives the rules in words. */
import { isStruggle } from '../engine/effort.ts';
import { Spoiled } from '../engine/game.ts';
import { countsOf } from '../journal/counts.ts';
import type { Entry, GameEntry } from '../journal/journal.ts';
import { isCheck } from '../journal/kind.ts';
import type { Tally } from '../saves/backups/player-progress.ts';

/** Guessing is many slips for each right step, of which a good share are wild. Slips onto rivals are never wild. */
const Guessing = { FewestSlips: 5, SlipsAStep: 0.6, WildShare: 0.2 };
/** A child who is this sure of plus and minus is working the sums out, and only lacks the table. */
const SURE_STEPS_A_SLIP = 6;

/** `right` and `wrong` are the child's own steps, with every slip. */
export interface JudgedGame extends Tally {
  isHelped: boolean;
  /** Whether it counts for a task: it was finished, and most of its steps were the child's own. */
  counts: boolean;
  isGuessing: boolean;
  isGivenUp: boolean;
  /** More slips than steps. */
  isStruggle: boolean;
  /** A check's right answers. */
  score?: number;
}

/** Several games together, such as a task's or a week's. */
export interface Effort extends Tally {
  tried: number;
  counted: number;
  helped: number;
  guessed: number;
  givenUp: number;
}

export function gamesIn(entries: Entry[]): GameEntry[] {
  return entries.filter((entry) => entry.type === 'game');
}

export function judgeGame(game: GameEntry): JudgedGame {
  const { right, wrong, shown, wild, plus } = countsOf(game);
  const hasManySlips = wrong >= Math.max(Guessing.FewestSlips, Guessing.SlipsAStep * right);
  const isSureOfPlus = plus.right >= SURE_STEPS_A_SLIP * (plus.wrong + 1);
  return {
    right,
    wrong,
    isHelped: shown > 0 || game.spoiled === Spoiled.ByHint,
    counts: game.isFinished && (!shown || right > shown),
    isGuessing: hasManySlips && wild >= Guessing.WildShare * wrong && !isSureOfPlus,
    isGivenUp: !game.isFinished,
    isStruggle: isStruggle(wrong, right),
    score: isCheck(game) ? right : undefined,
  };
}

export function effortOf(games: GameEntry[]): Effort {
  const judged = games.map(judgeGame);
  const total = (field: keyof JudgedGame): number =>
    judged.reduce((sum, game) => sum + Number(game[field]), 0);
  return {
    tried: games.length,
    counted: total('counts'),
    helped: total('isHelped'),
    guessed: total('isGuessing'),
    givenUp: total('isGivenUp'),
    right: total('right'),
    wrong: total('wrong'),
  };
}

/** The share of steps that were right, if there were any. */
export function percentRight({ right, wrong }: Tally): number | undefined {
  return right + wrong ? Math.round((100 * right) / (right + wrong)) : undefined;
}
