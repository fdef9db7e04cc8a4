import type { PlayerProgress } from '../saves/backups/player-progress.ts';
import type { Child, Entry } from '../journal/journal.ts';
import { needsOf } from './needs.ts';
import { entriesOf, standingOf } from '../journal/standing.ts';

/** A child of the page, as reports take a player. One with no name is "1", as on a handheld. */
export function progressOf(child: Child, entries: Entry[]): PlayerProgress {
  const { games, stars, records, sums } = standingOf(child, entries);
  return {
    name: child.name || '1',
    games,
    stars,
    records,
    sums,
    ...needsOf(child, entriesOf(child, entries)),
  };
}
