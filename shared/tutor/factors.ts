/** The judge's rule for a sum, such as "+7". It weighs slips as the handheld does, so that a log's verdict carries on. */
import { Amount, amountOf, isTimesOrDivide } from '../engine/rules.ts';
import { countsOf } from '../journal/counts.ts';
import type { Entry, GameEntry, LogEntry } from '../journal/journal.ts';
import { pairOf } from '../mazes/facts.ts';
import type { Tally } from '../saves/backups/player-progress.ts';
import type { Knowledge, Known, State } from './facts.ts';
import { judgeGame } from './judge-game.ts';

/** A slip adds to a sum's doubt and each right step takes 1 off, so it grows past one slip in nine. */
const Doubt = { PerSlip: 8, Tricky: 14, Most: 24 };
/** One slip in two steps says little. */
const FEWEST_STEPS = 5;
/** A log has no order of steps. A sum that it does not call tricky is shaky from this share of slips. */
const SHAKY_SHARE = 0.1;

type Doubts = Map<string, Pick<Known, 'doubt' | 'topic'>>;

function addLog(doubts: Doubts, { progress: { sums, tricky } }: LogEntry): void {
  for (const [sum, { right, wrong }] of Object.entries(sums))
    if (!doubts.has(sum))
      doubts.set(sum, {
        doubt: Number(right + wrong >= FEWEST_STEPS && wrong >= SHAKY_SHARE * (right + wrong)),
      });
  tricky.forEach((sum, place) => doubts.set(sum, { doubt: Math.max(Doubt.Tricky, Doubt.Most - place) }));
}

function addGame(doubts: Doubts, game: GameEntry): void {
  const { sums } = countsOf(game);
  const { wrong: slips, counts, isGuessing } = judgeGame(game);
  if (isGuessing) return;
  // A topic of large sums seldom draws the same one again, so a clean maze of it speaks for those that it lacks.
  for (const [sum, known] of doubts)
    if (counts && !slips && known.topic === game.topic && amountOf(sum) > Amount.Largest && !sums.has(sum))
      known.doubt = Math.max(0, known.doubt - Doubt.PerSlip);
  for (const [sum, { right, wrong }] of sums) {
    const { doubt: before, topic } = doubts.get(sum) ?? { doubt: 0 };
    // Facts name the trouble with a table better, and no maze can ask for a large sum that belongs to no topic.
    const mayBeTricky = isTimesOrDivide(sum)
      ? before >= Doubt.Tricky
      : amountOf(sum) <= Amount.Largest || (game.topic ?? topic);
    const most = mayBeTricky ? Doubt.Most : Doubt.Tricky - 1;
    const doubt = Math.max(0, Math.min(most, before + wrong * Doubt.PerSlip - right));
    doubts.set(sum, { doubt, topic: (wrong && game.topic) || topic });
  }
}

/** Takes a child's entries, oldest first, and their steps by sum. */
export function knownFactors(
  entries: Entry[],
  sums: Record<string, Tally>,
  trickyFacts: string[],
): Knowledge {
  const doubts: Doubts = new Map();
  for (const entry of entries) {
    if (entry.type === 'log') addLog(doubts, entry);
    else addGame(doubts, entry);
  }
  const knownOf = (sum: string): Known => {
    const { right, wrong } = sums[sum] ?? { right: 0, wrong: 0 };
    const { doubt, topic } = doubts.get(sum) ?? { doubt: 0 };
    // The easy facts of a table would hide its hard ones.
    const hidesFact =
      isTimesOrDivide(sum) && trickyFacts.some((fact) => pairOf(fact).includes(amountOf(sum)));
    // A sum that came only in games of guesses was never weighed.
    const unweak: State = doubts.has(sum) && right + wrong >= FEWEST_STEPS ? 'secure' : 'met';
    const state = doubt >= Doubt.Tricky ? 'tricky' : doubt || hidesFact ? 'shaky' : unweak;
    return { right, wrong, state, doubt, topic };
  };
  return Object.fromEntries(
    [...new Set([...Object.keys(sums), ...doubts.keys()])].map((sum) => [sum, knownOf(sum)]),
  );
}
