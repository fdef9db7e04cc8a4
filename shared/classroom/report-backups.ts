/** The learners in backups of handhelds and of the page. */
import type { Backed } from '../journal/backup-format.ts';
import { placesIn, playersIn } from '../saves/backups/log-players.ts';
import { isStillIn } from '../journal/from-log.ts';
import type { Entry, Journal } from '../journal/journal.ts';
import { logsAmong, presentIn } from '../journal/match.ts';
import { EMPTY_JOURNAL, merge } from '../journal/merge.ts';
import type { PlayerProgress } from '../saves/backups/player-progress.ts';
import { printable } from '../text/quote.ts';
import { type Backup, type Repeat, distinctBackups } from './report-repeats.ts';
import type { Learner } from './report.ts';
import { OWNER, totalsEntry } from './results.ts';

export const MOST_BACKUPS = 1000;

export interface AnyBackup {
  /** Its file's name or path. */
  name: string;
  /** A handheld's log, or the page's journal. */
  log: Backed;
}

interface Source {
  name: string;
  players: Pick<Learner, 'child' | 'entries'>[];
}

interface Counted {
  sources: Source[];
  repeats: Repeat[];
}

/** A child who is in several of the page's backups is one child, and is listed with the fullest of them. */
function fromPages(backups: { name: string; log: Journal }[]): Counted & { entries: Entry[] } {
  const { children, entries } = merge(EMPTY_JOURNAL, {
    children: backups.flatMap(({ log }) => presentIn(log)),
    entries: backups.flatMap(({ log }) => log.entries),
    inHand: [],
  });
  const unlisted = new Map(children.map((child) => [child.id, { child, entries: [] as Entry[] }]));
  for (const entry of entries) unlisted.get(entry.child)?.entries.push(entry);
  const counted: Counted = { sources: [], repeats: [] };
  const seen: { name: string; ids: Set<string> }[] = [];
  for (const { name, log } of [...backups].sort((a, b) => b.log.entries.length - a.log.entries.length)) {
    const ids = [...presentIn(log), ...log.entries].map(({ id }) => id);
    const fuller = seen.find((other) => ids.every((id) => other.ids.has(id)));
    seen.push({ name, ids: new Set(ids) });
    const listed = log.children.flatMap(({ id }) => unlisted.get(id) ?? []);
    for (const { child } of listed) unlisted.delete(child.id);
    if (fuller) counted.repeats.push({ name, sameAs: fuller.name });
    else
      counted.sources.push({ name, players: listed.filter((one) => one.child.name || one.entries.length) });
  }
  return { ...counted, entries };
}

/** A player with no initials has the digit of their place. */
const hasName = (name: string): boolean => !/^\d$/.test(name);

function isInUse({ name, games, records, sums, struggles }: PlayerProgress): boolean {
  return hasName(name) || !!struggles || games + records.length + Object.keys(sums).length > 0;
}

/** A player whom the page has taken in is counted there. */
function fromHandhelds(backups: Backup[], entries: Entry[]): Counted {
  const taken = logsAmong(entries).map(({ log, player }) => ({ log: atob(log), player }));
  const { distinct, repeats } = distinctBackups(backups);
  const sources = distinct.map(({ name, log, players }) => {
    const isCounted = (player: number): boolean =>
      players.includes(player) &&
      !taken.some((page) => page.player === player && isStillIn(page.log, log, player));
    const places = placesIn(log);
    const counted = playersIn(log).filter((player, place) => isCounted(places[place]) && isInUse(player));
    return {
      name,
      players: counted.map((player) => ({
        child: { id: OWNER, at: 0, name: player.name, picture: 0 },
        entries: [totalsEntry(player, Date.now())],
      })),
    };
  });
  return { sources, repeats };
}

/** From the shortest to the most telling. */
function possibleLabels(name: string, backup: string, isOneBackup: boolean): string[] {
  const path = backup.replace(/\.json$/i, '');
  const withBackup = isOneBackup ? [] : [`${name} (${path.replace(/.*[/\\]/, '')})`, `${name} (${path})`];
  // Among many devices, "1" names nobody.
  return hasName(name) || isOneBackup ? [name, ...withBackup] : withBackup;
}

/** Players are never joined by name: two children may share initials. Anyone may have named a player, or a file. */
export function labelled(sources: Source[]): Learner[] {
  const learners = sources.flatMap(({ name: backup, players }) =>
    players.map((player) => ({
      ...player,
      name: printable(player.child.name || '1'),
      backup: printable(backup),
    })),
  );
  const choices = learners.map(({ name, backup }) => possibleLabels(name, backup, sources.length === 1));
  const uses = new Map<string, number>();
  for (const label of choices.flatMap((labels) => [...new Set(labels)]))
    uses.set(label, (uses.get(label) ?? 0) + 1);
  return learners.map((learner, place) => ({
    ...learner,
    label: choices[place].find((label) => uses.get(label) === 1) ?? `${choices[place][0]} #${place + 1}`,
  }));
}

/** Everyone who played in these backups, and the backups that were not counted a second time. */
export function learnersIn(backups: AnyBackup[]): { learners: Learner[]; repeats: Repeat[] } {
  const pages = fromPages(backups.flatMap(({ name, log }) => (typeof log === 'string' ? [] : { name, log })));
  const logs = backups.flatMap(({ name, log }) => (typeof log === 'string' ? { name, log } : []));
  const handhelds = fromHandhelds(logs, pages.entries);
  const names = backups.map(({ name }) => name);
  const sources = [...pages.sources, ...handhelds.sources].sort(
    (a, b) => names.indexOf(a.name) - names.indexOf(b.name),
  );
  return { learners: labelled(sources), repeats: [...pages.repeats, ...handhelds.repeats] };
}
