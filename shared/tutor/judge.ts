/** The one judge of a child. Me, the path, the class's results, `progress` and paper all show its verdict. */
import { countsOf } from '../journal/counts.ts';
import type { Entry, GameEntry } from '../journal/journal.ts';
import { addTally, inOrder, totalsOf, unreplaced } from '../journal/standing.ts';
import type { Tally } from '../saves/backups/player-progress.ts';
import { knownFactors } from './factors.ts';
import { type Knowledge, type Trace, knownOf, learnFacts, thoseThatAre } from './facts.ts';
import { effortOf, gamesIn, judgeGame } from './judge-game.ts';

/** "Of late" is in this many games. */
const LATEST_GAMES = 6;
/** Leaving a maze is no sign of trouble, unless it had this many slips. */
export const SLIPS_OF_A_HARD_GAME = 3;
/** A finished maze went badly if slips were this share of its steps. */
const HARD_SHARE = 0.25;

/** `right` and `wrong` are all of the child's own steps. Every list has the worst first. */
export interface Verdict extends Tally {
  /** By fact, such as "7x8", and by sum, such as "+7" or "x7". */
  facts: Knowledge;
  factors: Knowledge;
  /** By sum, the steps that crossed a ten. */
  crossingTen: Record<string, Tally>;
  trickyFacts: string[];
  slowFacts: string[];
  /** The tricky sums. */
  tricky: string[];
  /** Games with more slips than steps. */
  struggles: number;
  /** A third of the latest games were guesses. */
  isGuessing: boolean;
  /** Something is tricky, or half of the latest games went badly. */
  needsHelp: boolean;
  /** The most cells on any route that the child has met. A log's are not known, and count as long. */
  longestRoute: number;
}

function wentBadly(game: GameEntry): boolean {
  const { isGivenUp, right, wrong, isGuessing } = judgeGame(game);
  return (
    wrong >= SLIPS_OF_A_HARD_GAME && (isGivenUp || (!isGuessing && wrong >= HARD_SHARE * (right + wrong)))
  );
}

/** Takes all the entries of one child, in any order. */
export function judge(all: Entry[]): Verdict {
  const own = inOrder(all);
  const entries = unreplaced(own);
  const games = gamesIn(entries);
  const logs = entries.flatMap((entry) => (entry.type === 'log' ? entry.progress : []));
  const traces: Record<string, Trace> = {};
  const crossingTen: Record<string, Tally> = {};
  for (const game of games) {
    learnFacts(traces, game);
    for (const [sum, tally] of countsOf(game).crossings) addTally(crossingTen, sum, tally);
  }
  const facts = Object.fromEntries(Object.entries(traces).map(([fact, trace]) => [fact, knownOf(trace)]));
  const trickyFacts = thoseThatAre(facts, 'tricky');
  const { sums, right, wrong } = totalsOf(own);
  const factors = knownFactors(entries, sums, trickyFacts);
  const tricky = thoseThatAre(factors, 'tricky');
  const latest = games.slice(-LATEST_GAMES);
  return {
    right,
    wrong,
    facts,
    factors,
    crossingTen,
    trickyFacts,
    slowFacts: Object.keys(facts)
      .filter((fact) => facts[fact].speed === 'slow')
      .sort((a, b) => facts[b].seconds! - facts[a].seconds!),
    tricky,
    struggles: logs.reduce(
      (sum, { struggles = 0 }) => sum + struggles,
      games.filter((game) => judgeGame(game).isStruggle).length,
    ),
    isGuessing: effortOf(latest).guessed >= Math.max(1, latest.length / 3),
    needsHelp:
      trickyFacts.length + tricky.length > 0 ||
      latest.filter(wentBadly).length >= Math.max(2, latest.length / 2),
    longestRoute: games.reduce(
      (most, { length }) => Math.max(most, length),
      logs.length ? Number.MAX_SAFE_INTEGER : 0,
    ),
  };
}
