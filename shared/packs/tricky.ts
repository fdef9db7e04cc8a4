import { trickyOrder } from '../tutor/practice.ts';
import type { Progress } from '../tutor/progress-of.ts';
import type { Recipient } from './plan.ts';

/** Each player gets the maze that "My tricky sums" would give them, or else what they should practise next. */
export function trickyRecipients(players: (Progress & { label: string })[]): Recipient[] {
  return players.map((player) => ({
    name: player.label,
    works: [trickyOrder(player) ?? { name: player.next }],
  }));
}
