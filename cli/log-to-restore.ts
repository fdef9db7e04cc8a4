/** The log that `restore` writes: a handheld's backup as it is, or the chosen children of the page's. */
import type { Bytes } from '../shared/engine/bytes.ts';
import type { Child } from '../shared/journal/journal.ts';
import { presentIn } from '../shared/journal/match.ts';
import { TooManyChildren, initialsOf, logOfJournal } from '../shared/tutor/to-log.ts';
import { UsageError } from '../shared/text/errors.ts';
import { printable, quote } from '../shared/text/quote.ts';
import { readBackup, sayPlayers } from './backup-file.ts';

const nameOf = ({ name }: Child): string => printable(name) || 'no name';
const plain = (name: string): string => name.trim().normalize().toLowerCase();

/** By name, or by number where names repeat. */
function childCalled(wanted: string, children: Child[]): Child {
  const named = children.filter(({ name }) => plain(name) === plain(wanted));
  const child = named.length ? named.length === 1 && named[0] : children[Number(wanted) - 1];
  if (child) return child;
  const cause = named.length ? 'Several children are' : 'No child is';
  const list = children.map((one, place) => `${place + 1} ${nameOf(one)}`).join(', ');
  throw new UsageError(`${cause} called ${quote(wanted)} in this backup. Give a name or a number: ${list}.`);
}

/** `report` says whose records they are, once they have been written. */
export async function logToRestore(
  file: string,
  names?: string[],
): Promise<{ log: Bytes; report: () => void }> {
  const backed = await readBackup(file);
  if (typeof backed === 'string') {
    if (names) throw new UsageError("A handheld's backup is restored whole. Leave --player out.");
    return { log: backed, report: () => sayPlayers(backed) };
  }
  const all = presentIn(backed);
  if (!all.length) throw new UsageError('Nobody has played in this backup, so nothing was replaced.');
  const children = names ? [...new Set(names.map((name) => childCalled(name, all)))] : all;
  const report = (): void => {
    const players = initialsOf(children).map(
      (initials, place) => `${initials || 1} (${nameOf(children[place])})`,
    );
    console.error(`Its players are: ${players.join(', ')}.`);
    console.error('Unfinished games, facts, and topics that a handheld lacks stay on the page.');
  };
  try {
    return { log: logOfJournal(backed, Date.now(), children), report };
  } catch (error) {
    if (error instanceof TooManyChildren) error.message += ' Choose up to four, each with --player NAME.';
    throw error;
  }
}
