import { readFileSync } from 'node:fs';
import { decodeAnyBackup, encodeJournal } from '../../shared/journal/backup-format.ts';
import { standingOf } from '../../shared/journal/standing.ts';

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
export const backupIn = (name) => decodeAnyBackup(fixture(name), name);
export const throughFile = (journal) => decodeAnyBackup(encodeJournal(journal), 'backup');

export const child = (id, name = id, more = {}) => ({ id, at: 1, name, picture: 0, ...more });

/** A starter maze, finished without a slip. */
export function game(id, owner, at, more = {}) {
  const maze = { title: 'starter', topic: 'starter', code: 'ABAAAW', rules: '+1 +2 -1 -2', length: 14 };
  const run = { isFinished: true, moves: 13, tenths: 500, slips: 0, spoiled: 0 };
  const steps = { sums: { '+1': [13, 0] }, facts: { '+1': [13, 0] } };
  return { type: 'game', id, child: owner, at, day: 20526, ...maze, ...run, ...steps, ...more };
}

export function inHand(id, owner, at, moves = '') {
  return { id, child: owner, at, title: 'starter', topic: 'starter', code: 'ABAAAW', moves, ms: 0 };
}

export const journalOf = (children, entries = [], games = []) => ({ children, entries, inHand: games });

export function standings({ children, entries }) {
  return children
    .filter((one) => !one.isRemoved)
    .map((one) => ({ name: one.name, ...standingOf(one, entries) }));
}

/** Such as ["ANN 3", "BEN 1"]. */
export const gamesByName = (journal) =>
  standings(journal).map(({ name, games }) => `${name} ${games}`.trim());
