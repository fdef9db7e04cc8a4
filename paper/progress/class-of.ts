import type { Backed } from '../../shared/journal/backup-format.ts';
import { placesIn, playersIn } from '../../shared/saves/backups/log-players.ts';
import { isStillIn } from '../../shared/journal/from-log.ts';
import type { Entry, Journal } from '../../shared/journal/journal.ts';
import { logsAmong, presentIn } from '../../shared/journal/match.ts';
import { EMPTY_JOURNAL, merge } from '../../shared/journal/merge.ts';
import { progressOf } from '../../shared/tutor/progress-of.ts';
import { type Backup, type Repeat, distinctBackups } from './distinct-backups.ts';
import { type Pupil, type Source, pupilsOf } from './pupils.ts';

export const MOST_BACKUPS = 1000;

export interface AnyBackup {
  /** Its file's name or path. */
  name: string;
  /** A handheld's log, or the page's journal. */
  log: Backed;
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
  const unlisted = new Map(children.map((child) => [child.id, { child, own: [] as Entry[] }]));
  for (const entry of entries) unlisted.get(entry.child)?.own.push(entry);
  const counted: Counted = { sources: [], repeats: [] };
  const seen: { name: string; ids: Set<string> }[] = [];
  for (const { name, log } of [...backups].sort((a, b) => b.log.entries.length - a.log.entries.length)) {
    const ids = [...presentIn(log), ...log.entries].map(({ id }) => id);
    const fuller = seen.find((other) => ids.every((id) => other.ids.has(id)));
    seen.push({ name, ids: new Set(ids) });
    const listed = log.children.flatMap(({ id }) => unlisted.get(id) ?? []);
    for (const { child } of listed) unlisted.delete(child.id);
    if (fuller) counted.repeats.push({ name, sameAs: fuller.name });
    else counted.sources.push({ name, players: listed.map(({ child, own }) => progressOf(child, own)) });
  }
  return { ...counted, entries };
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
    return { name, players: playersIn(log).filter((_, place) => isCounted(places[place])) };
  });
  return { sources, repeats };
}

/** Everyone who played in these backups, and the backups that were not counted a second time. */
export function classOf(backups: AnyBackup[]): { pupils: Pupil[]; repeats: Repeat[] } {
  const pages = fromPages(backups.flatMap(({ name, log }) => (typeof log === 'string' ? [] : { name, log })));
  const logs = backups.flatMap(({ name, log }) => (typeof log === 'string' ? { name, log } : []));
  const handhelds = fromHandhelds(logs, pages.entries);
  const names = backups.map(({ name }) => name);
  const sources = [...pages.sources, ...handhelds.sources].sort(
    (a, b) => names.indexOf(a.name) - names.indexOf(b.name),
  );
  return { pupils: pupilsOf(sources), repeats: [...pages.repeats, ...handhelds.repeats] };
}
