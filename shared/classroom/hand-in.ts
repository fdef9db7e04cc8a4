/** What follows "#results=": one child's entries, whole, under the ids of the class and the child. It holds no name. */
import { strFromU8, strToU8 } from 'fflate';
import { isEntry } from '../journal/backup-shape.ts';
import type { Entry, Tallies } from '../journal/journal.ts';
import { Log } from '../saves/log.ts';
import { DAY_MS } from '../text/dates.ts';
import { parcelsIn } from './hand-in-links.ts';
import { BadParcel, MOST_IN_CLASS } from './limits.ts';
import { Unpacker, bytesIn, isWhole, parcelOfBytes } from './parcel.ts';
import { type Folder, OWNER, type ReleasedGame, upgraded } from './results.ts';
import { type Task, isForTask } from './task.ts';

const VERSION = 2;
export const NEWEST_GAMES = 30;
/** In characters of a link, which holds years of games. Chromium opens no address of twice that length. */
export const LARGEST_HAND_IN = 1_000_000;
const LARGEST_UNPACKED = 8_000_000;

export interface HandIn {
  classId: string;
  folders: Folder[];
  /** Version 1 spread a tablet's games over several hand-ins: what those share, and how many games they hold. */
  spread?: { batch: number; total: number };
}

/** What is handed in, unless everything is: the newest games, and all of the task's. */
export function newest(entries: Entry[], task: Task, now: number): Entry[] {
  const games = entries.filter(({ type }) => type === 'game').sort((a, b) => a.at - b.at);
  // Games from when the clock was ahead must not crowd out those that were played since it was corrected.
  const chosen = new Set(
    [games, games.filter(({ at }) => at <= now)].flatMap((all) => all.slice(-NEWEST_GAMES)),
  );
  return entries.filter((entry) => entry.type === 'log' || chosen.has(entry) || isForTask(task, entry));
}

/** A handheld's log names its players, and the judge needs only its totals. */
export function withoutNames(entry: Entry): Entry {
  if (entry.type === 'game') return { ...entry, child: OWNER };
  return { ...entry, child: OWNER, log: '', progress: { ...entry.progress, name: '' } };
}

export function packHandIn(classId: string, { number, entries }: Folder): string {
  return parcelOfBytes(VERSION, strToU8(JSON.stringify([classId, number, entries.map(withoutNames)])));
}

function unpackVersion2(parcel: string): HandIn {
  const text = strFromU8(bytesIn(parcel, LARGEST_UNPACKED));
  const blank = btoa(' '.repeat(Log.Size));
  try {
    const [classId, number, entries] = JSON.parse(text) as [unknown, number, Entry[]];
    const isSound = entries.every((entry) =>
      isEntry(entry.type === 'log' ? { ...entry, log: blank } : entry),
    );
    if (isSound && typeof classId === 'string' && Number.isSafeInteger(number) && number >= 0)
      return { classId, folders: [{ number, entries }] };
  } catch {
    // It is no list of entries, which is damage like any other.
  }
  throw new BadParcel('damaged');
}

const Version1 = { Games: 500, Keys: 200, Counts: 8, Steps: 100_000, LastDay: 100_000 };
const MINUTE_MS = 60_000;

function unpackReleasedGame(from: Unpacker): ReleasedGame {
  const [id, day] = [from.text(), from.number(Version1.LastDay)];
  // The time went in minutes, from a day before the game's own began: no time zone is further off.
  const at = (day - 1) * DAY_MS + from.number((Version1.LastDay * DAY_MS) / MINUTE_MS) * MINUTE_MS;
  const [task, isFinished, moves] = [from.number(), !!from.number(1), from.number()];
  const facts = from.list(Version1.Keys, () => {
    const [key, counts] = [from.text(), from.list(Version1.Counts, () => from.number(Version1.Steps))];
    if (!/^\d*[-+x/]\d+\w?$/.test(key) || counts.length < 2) throw new BadParcel('damaged');
    return [key, counts as Tallies[string]] as const;
  });
  return { id, at, day, isFinished, moves, facts: Object.fromEntries(facts), task };
}

function unpackVersion1(parcel: string): HandIn {
  const from = new Unpacker(parcel);
  const [classId, batch, total] = [from.text(), from.number(), from.number()];
  const folders = from.list(MOST_IN_CLASS, () => {
    // The second number is the child's part of the total.
    const [number] = [from.number(), from.number()];
    const games = from.list(Version1.Games, () => unpackReleasedGame(from));
    return upgraded({ number, games, handhelds: [] }, classId);
  });
  from.end();
  return { classId, folders, spread: { batch, total } };
}

/** Anything else throws a BadParcel. */
export function unpackHandIn(parcel: string): HandIn {
  if (parcel.length > LARGEST_HAND_IN) throw new BadParcel('tooLarge');
  if (parcel[0] === '1') return unpackVersion1(parcel);
  if (!isWhole(parcel)) throw new BadParcel('damaged');
  if (parcel[0] !== `${VERSION}`) throw new BadParcel('later');
  return unpackVersion2(parcel);
}

/** "" for a link that cannot be read: whatever collects it then says why. */
export function classIdIn(link: string): string {
  try {
    return unpackHandIn(parcelsIn(link)[0]!).classId;
  } catch {
    return '';
  }
}
