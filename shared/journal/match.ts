/** Who on this device is a child of a backup, on the evidence. A name is none: two children may share one. */
import { followsOn } from './from-log.ts';
import type { Child, Entry, Journal, LogEntry } from './journal.ts';
import { entriesOf } from './standing.ts';

export const presentIn = ({ children }: Journal): Child[] => children.filter((child) => !child.isRemoved);
export const idsOf = (child: Child): string[] => [child.id, ...(child.aliases ?? [])];
export const logsAmong = (entries: Entry[]): LogEntry[] => entries.filter((entry) => entry.type === 'log');

export function ownedBy<Item extends { child: string }>({ id }: Child, items: Item[]): Item[] {
  return items.filter(({ child }) => child === id);
}

/** A log that branches off from one that was since replaced is another handheld's. */
function sharesLog(child: Child, held: LogEntry[], logs: LogEntry[]): boolean {
  const all = ownedBy(child, held);
  const latest = logsAmong(entriesOf(child, all));
  return logs.some(
    (log) => latest.some((own) => followsOn(log, own)) || all.some((own) => followsOn(own, log)),
  );
}

export function matchOf(from: Child, backup: Journal, here: Journal): Child | undefined {
  const present = presentIn(here);
  const same = present.find(({ id }) => id === from.id);
  if (same) return same;
  const entries = ownedBy(from, backup.entries);
  const ids = new Set(entries.map(({ id }) => id));
  const owner = here.entries.find(({ id }) => ids.has(id))?.child;
  const [held, brought] = [here.entries, entries].map(logsAmong);
  const areBothAlone = [present, presentIn(backup)].every((all) => all.length === 1 && !all[0].name);
  return (
    present.find(({ id }) => id === owner) ??
    present.find((child) => idsOf(child).some((id) => idsOf(from).includes(id))) ??
    present.find((child) => sharesLog(child, held, brought)) ??
    (areBothAlone ? present[0] : undefined)
  );
}
