/** What a child should practise. Each function takes one child's entries, oldest first, as `entriesOf` gives them. */
import type { PlayerProgress, Tally } from '../saves/backups/player-progress.ts';
import { Amount, amountOf, isTimesOrDivide } from '../engine/rules.ts';
import { isStruggle } from '../engine/effort.ts';
import type { Size } from '../maze-files/size-text.ts';
import type { Fact } from '../mazes/facts.ts';
import { properName } from '../topics/level-names.ts';
import { Trouble } from '../saves/sums.ts';
import { CROSSING } from '../journal/facts.ts';
import type { Child, Entry, GameEntry } from '../journal/journal.ts';
import { factsForMaze, factsToAsk, knownFacts, tableFor, trickyFacts } from './knowledge.ts';
import { WINS_A_STAGE, placeOnPath } from './path.ts';
import { STAGES } from '../topics/stages.ts';

/** For a child who has never walked a longer route than such a board has. */
const SMALL = { size: { width: 7, height: 9 }, length: 22, facts: 4 };

/** A slip in the first stages calls for more of those, and not for tricky sums. */
const LONGEST_FIRST_ROUTE = 12;

export type TrickyOrder = { facts: Fact[]; size?: Size } | { tricky: string[] };

export function gamesIn(entries: Entry[]): GameEntry[] {
  return entries.filter((entry) => entry.type === 'game');
}

/**
 * The weakest first, by the handheld's rule. Times and divide come only from a log, which knows no facts, and games
 * on the page can only mend them.
 */
export function trickyFactors(entries: Entry[]): string[] {
  const troubles = new Map<string, number>();
  for (const entry of entries) {
    if (entry.type === 'log') {
      for (const factor of entry.progress.tricky) troubles.set(factor, Trouble.Most);
      continue;
    }
    if (entry.length <= LONGEST_FIRST_ROUTE) continue;
    for (const [factor, [right, wrong]] of Object.entries(entry.sums ?? {})) {
      const before = troubles.get(factor) ?? 0;
      if (amountOf(factor) > Amount.Largest || (isTimesOrDivide(factor) && before < Trouble.Tricky)) continue;
      troubles.set(factor, Math.max(0, Math.min(Trouble.Most, before + wrong * Trouble.PerSlip - right)));
    }
  }
  return [...troubles]
    .filter(([, trouble]) => trouble >= Trouble.Tricky)
    .sort(([, a], [, b]) => b - a)
    .map(([factor]) => factor);
}

/** The maze for "My tricky sums", if there is anything to ask. */
export function trickyOrder(entries: Entry[], today: number): TrickyOrder | undefined {
  const known = knownFacts(gamesIn(entries));
  const facts = factsToAsk(known, today);
  const tricky = trickyFactors(entries).slice(0, 2);
  const isSmall = entries.every((entry) => entry.type === 'game' && entry.length <= SMALL.length);
  // A maze of factors comes only at 9x12.
  if (tricky.length && !isSmall && !trickyFacts(known).length) return { tricky };
  if (!facts.length) return undefined;
  const asked = factsForMaze(known, facts);
  return isSmall ? { facts: asked.slice(0, SMALL.facts), size: SMALL.size } : { facts: asked };
}

/** The steps that crossed a ten, by factor. */
function crossings(games: GameEntry[]): Record<string, Tally> {
  const tallies: Record<string, Tally> = {};
  for (const [key, [right, wrong]] of games.flatMap(({ facts }) => Object.entries(facts))) {
    if (!/^[+-]\d+c$/.test(key)) continue;
    const tally = (tallies[key.replace(CROSSING, '')] ??= { right: 0, wrong: 0 });
    tally.right += right;
    tally.wrong += wrong;
  }
  return tallies;
}

/** A game of wild guesses has no counts, so its other pushes stand in. */
function rightSteps({ isFinished, length, sums, moves, slips }: GameEntry): number {
  const counted = Object.values(sums ?? {}).reduce((sum, [right]) => sum + right, 0);
  return counted || (isFinished ? length - 1 : moves - slips);
}

/** The path knows nothing of a child who only plays what a grown-up sets, so their last topic stands in. */
function nextTopic(child: Pick<Child, 'age'>, entries: Entry[]): string {
  const { here, easier = here, wins } = placeOnPath(child, entries);
  const games = gamesIn(entries);
  const last = games.flatMap(({ topic = '' }) => properName(topic) ?? []).at(-1);
  if (!last || child.age || games.some(({ stage }) => stage)) return STAGES[easier].topic;
  const done = STAGES.findIndex(({ topic }, place) => topic === last && wins[place] === WINS_A_STAGE);
  return done < 0 ? last : (STAGES[done + 1]?.topic ?? last);
}

export type Needs = Required<
  Pick<PlayerProgress, 'facts' | 'trickyFacts' | 'crossingTen' | 'tricky' | 'next' | 'struggles'>
>;

/** The part of a report that the tutor knows. */
export function needsOf(child: Pick<Child, 'age'>, entries: Entry[]): Needs {
  const games = gamesIn(entries);
  const facts = knownFacts(games);
  const weakFacts = trickyFacts(facts);
  const tricky = trickyFactors(entries);
  const logs = entries.flatMap((entry) => (entry.type === 'log' ? entry.progress : []));
  const weak = tricky.find((factor) => amountOf(factor) > 1);
  const unaided = games.length || !logs.length ? nextTopic(child, entries) : logs.at(-1)!.next;
  const byFactor = weak && `${isTimesOrDivide(weak) ? 'table' : 'count'}-${amountOf(weak)}`;
  return {
    facts,
    trickyFacts: weakFacts,
    crossingTen: crossings(games),
    tricky,
    next: weakFacts.length ? `times-${tableFor(facts, weakFacts)}` : (byFactor ?? unaided),
    struggles:
      games.filter((game) => isStruggle(game.slips, rightSteps(game))).length +
      logs.reduce((sum, { struggles = 0 }) => sum + struggles, 0),
  };
}
