/** What follows "#results=": games by each child's number, with no names. A long one is cut into whole frames. */
import type { Steps } from '../journal/journal.ts';
import { crc32 } from '../text/latin1.ts';
import { BadParcel, LARGEST_LINK, MOST_IN_CLASS } from './limits.ts';
import { Packer, Unpacker, isWhole } from './parcel.ts';
import type { Result } from './results.ts';

/** What a QR code of version 15 holds. A laptop's camera reads no finer one from a tablet. */
export const FRAME_CHARACTERS = 520;
const DAYS_HANDED_IN = 28;
/** Eighteen a day, and well within a link's limit. */
const MOST_GAMES = 500;
const MOST_KEYS = 200;
const MOST_COUNTS = 8;
const MOST_STEPS = 100_000;
const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;
/** The year 2243. */
const LAST_DAY = 100_000;
/** A mail program breaks a long link over lines, and quotes them in a reply. */
const LINKS = /results(?:=|%3D)([\w-]*(?:[ \t]*\r?\n[> \t]*(?!https?:|results)[\w-]+)*)/gi;
const STEP_KEY = /^[\d+x/-][ -~]{1,15}$/;

export interface Work {
  number: number;
  games: Result[];
}

export interface Frame {
  classId: string;
  /** The same in all the frames of one hand-in, which together hold `total` games. */
  batch: number;
  total: number;
  /** Each child's share of this frame, and how many games of theirs all the frames hold. */
  works: (Work & { total: number })[];
}

/** The games to hand in, newest first. */
export function recent(games: Result[], today: number): Result[] {
  return games
    .filter(({ day }) => day > today - DAYS_HANDED_IN)
    .sort((a, b) => b.at - a.at)
    .slice(0, MOST_GAMES);
}

function packSteps(packer: Packer, steps: Steps): void {
  packer.list(Object.entries(steps), ([key, counts]) => {
    packer.text(key);
    packer.list(counts, (count) => packer.numbers(count));
  });
}

function unpackSteps(from: Unpacker): Steps {
  const entries = from.list(MOST_KEYS, () => {
    const [key, counts] = [from.text(), from.list(MOST_COUNTS, () => from.number(MOST_STEPS))];
    if (!STEP_KEY.test(key) || counts.length < 2) throw new BadParcel('damaged');
    return [key, counts as Steps[string]] as const;
  });
  return Object.fromEntries(entries);
}

/** A game's time goes in minutes, from a day before its own began: no time zone is further off. */
const clockStart = (day: number): number => (day - 1) * DAY_MS;

function packFrame({ classId, batch, total, works }: Frame): string {
  const packer = new Packer();
  packer.text(classId);
  packer.numbers(batch, total);
  packer.list(works, (work) => {
    packer.numbers(work.number, work.total);
    packer.list(work.games, ({ id, at, day, task, isFinished, moves, facts }) => {
      packer.text(id);
      packer.numbers(day, (at - clockStart(day)) / MINUTE_MS, task, Number(isFinished), moves);
      packSteps(packer, facts);
    });
  });
  return packer.parcel();
}

function unpackGame(from: Unpacker): Result {
  const [id, day] = [from.text(), from.number(LAST_DAY)];
  const at = clockStart(day) + from.number((LAST_DAY * DAY_MS) / MINUTE_MS) * MINUTE_MS;
  const [task, isFinished, moves] = [from.number(), !!from.number(1), from.number()];
  return { id, at, day, isFinished, moves, facts: unpackSteps(from), task };
}

export function unpackFrame(parcel: string): Frame {
  const from = new Unpacker(parcel);
  const [classId, batch, total] = [from.text(), from.number(), from.number()];
  const works = from.list(MOST_IN_CLASS, () => ({
    number: from.number(),
    total: from.number(),
    games: from.list(MOST_GAMES, () => unpackGame(from)),
  }));
  from.end();
  return { classId, batch, total, works };
}

/** Packs the games from `start` to `end`, counting through all the children's. */
function framer(classId: string, works: Work[]): (start: number, end: number) => string {
  const all = works.flatMap((work) => work.games.map((game) => ({ work, game })));
  const batch = crc32(all.map(({ game }) => game.id).join()) % 2 ** 21;
  return (start, end) => {
    const part = all.slice(start, end);
    const shares = [...new Set(part.map(({ work }) => work))].map((work) => ({
      number: work.number,
      total: work.games.length,
      games: part.filter((item) => item.work === work).map(({ game }) => game),
    }));
    return packFrame({ classId, batch, total: all.length, works: shares });
  };
}

/** Everything in one, for a link. */
export function parcelOf(classId: string, works: Work[]): string {
  return framer(classId, works)(0, Infinity);
}

/** Parcels of at most `room` characters, though never less than a game. Each can be read alone. */
export function* framesOf(classId: string, works: Work[], room: number): Generator<string> {
  const frame = framer(classId, works);
  const count = works.reduce((sum, { games }) => sum + games.length, 0);
  for (let start = 0, end = 1; start < count; start = end++) {
    while (end < count && frame(start, end + 1).length <= room) end++;
    yield frame(start, end);
  }
}

/** The hand-ins in any text, such as a pile of pasted messages. One that is cut short is listed too. */
export function parcelsIn(text: string): string[] {
  return Array.from(text.matchAll(LINKS), ([, found]) => {
    const lines = found.split(/[>\s]+/);
    // What follows the link's last line may be a greeting.
    for (let count = lines.length, tries = 0; count > 1 && tries < 50; count--, tries++) {
      const parcel = lines.slice(0, count).join('');
      if (parcel.length <= LARGEST_LINK && isWhole(parcel)) return parcel;
    }
    return lines[0];
  });
}
