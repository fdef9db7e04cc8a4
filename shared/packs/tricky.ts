/** The sheets of players' own tricky sums. */
import type { PlayerProgress } from '../saves/backups/player-progress.ts';
import { factsForMaze, factsThatAre } from '../tutor/knowledge.ts';
import type { Recipient, Work } from './plan.ts';

/** Nothing for a player who has none. */
export function trickyWork({ tricky, trickyFacts = [], facts = {} }: PlayerProgress): Work | undefined {
  if (tricky.length && !trickyFacts.length) return { tricky: tricky.slice(0, 2) };
  const weak = [...trickyFacts, ...factsThatAre(facts, 'shaky')];
  return weak.length ? { facts: factsForMaze(facts, weak) } : undefined;
}

/** A player with no tricky sums yet gets what they should practise next. */
export function trickyRecipients(players: (PlayerProgress & { label: string })[]): Recipient[] {
  return players.map((player) => ({
    name: player.label,
    works: [trickyWork(player) ?? { name: player.next }],
  }));
}
