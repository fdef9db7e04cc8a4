/** A handheld's log for some children of a journal: their games, stars, times and sums, as far as it has a place for them. */
import { ORIGINS, logOf, openLog } from '../saves/backups/log-in-memory.ts';
import { originName } from '../saves/backups/log-records.ts';
import type { PlayerProgress } from '../saves/backups/player-progress.ts';
import { markSent } from '../saves/backups/sent-mark.ts';
import { type Bytes, Packed, byte, overwritten, packNumbers } from '../engine/bytes.ts';
import { type Kind, Origin, SIZE_NAMES, Trait, hasTrait, kindOf } from '../engine/origin.ts';
import { Amount, OPERATIONS, amountOf } from '../engine/rules.ts';
import { PLAYERS, type Saves, Slot, keyOf } from '../saves/keys.ts';
import { liveEntries, store } from '../saves/log.ts';
import { Profile } from '../saves/players.ts';
import { findRecord, saveRecord } from '../saves/records.ts';
import { SUM_BYTES, Trouble } from '../saves/sums.ts';
import { UsageError } from '../text/errors.ts';
import { printable } from '../text/quote.ts';
import type { Child, Journal } from '../journal/journal.ts';
import { KindName, titleOfKind } from '../journal/kind.ts';
import type { KindRecord } from '../journal/standing.ts';
import { ownedBy, presentIn } from '../journal/match.ts';
import { progressOf } from './progress-of.ts';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const MOST_SUMS = 8;
const MOST_WRONG = 0xffff;

export class TooManyChildren extends UsageError {
  constructor(children: Child[]) {
    const names = children.map(({ name }) => printable(name) || '1').join(', ');
    super(`A handheld takes ${PLAYERS} children at most, and these are ${children.length}: ${names}.`);
  }
}

/** Ana López is ANA, and Ana Ruiz after her ANR. Only the first player may go without. */
export function initialsOf(children: Child[]): string[] {
  const taken: string[] = [];
  for (const { name } of children) {
    const words =
      name
        .normalize('NFD')
        .replace(/\p{M}/gu, '')
        .toUpperCase()
        .match(/[A-Z]+/g) ?? [];
    const letters = words.join('');
    const thirds =
      words
        .slice(1)
        .map((word) => word[0])
        .join('') +
      letters.slice(Profile.NameLength) +
      ALPHABET;
    const choices = [
      letters.slice(0, Profile.NameLength),
      ...Array.from(thirds, (third) => letters.slice(0, 2) + third),
    ];
    taken.push(
      choices.find((initials) => !taken.includes(initials) && (initials || !(name || taken.length)))!,
    );
  }
  return taken;
}

/** The handheld's own name for what was played. Nothing for a maze that it cannot make. */
function handheldKind({ kind, twist }: KindRecord): Kind | undefined {
  const { name, sums = '', size = '', print = '' } = kind;
  const areSmall = (most: number): boolean =>
    sums.split(' ').length <= most && sums.split(' ').every((sum) => /^[-+x/](1[0-2]|[1-9])$/.test(sum));
  if (twist) return undefined;
  if (name === KindName.Own) return /^\d{1,5}$/.test(print) ? kindOf(Origin.OwnMaze, print) : undefined;
  if (name === KindName.Tricky) return areSmall(2) ? kindOf(Origin.Tricky, sums) : undefined;
  const chosen = size === '6x8' ? Origin.SmallOwnFactors : Origin.OwnFactors;
  if (!name) return areSmall(MOST_SUMS) ? kindOf(chosen, titleOfKind(kind)) : undefined;
  const origin = ORIGINS.find((each) => originName(each) === titleOfKind({ ...kind, size: undefined }));
  if (origin === undefined) return undefined;
  const hasSize = hasTrait(kindOf(origin), Trait.Sizes) && SIZE_NAMES.split(' ').includes(size);
  return !size || hasSize ? kindOf(origin, size) : undefined;
}

/** Where kinds outnumber their slots, the later ones stay. Tidying makes room for any number. */
function withRecord(log: Bytes, player: number, kept: KindRecord): Bytes {
  const { previous, best } = kept;
  const kind = handheldKind(kept);
  if (!kind) return log;
  const saves = openLog(log, player);
  const record = findRecord(saves, kind);
  const times = best.map((tenths) => ({ tenths: Math.min(tenths, Packed.Largest), seed: 0 }));
  saveRecord(saves, { ...record, previous: Math.min(previous, Packed.Largest), best: times });
  return record.hold < 0 ? saves.read() : logOf(liveEntries(saves));
}

function writeSums(saves: Saves, { sums, tricky }: PlayerProgress): void {
  Array.from(OPERATIONS).forEach((sign, operation) => {
    let payload = '';
    for (const [factor, { right, wrong }] of Object.entries(sums)) {
      const amount = amountOf(factor);
      if (factor[0] !== sign || amount < 1 || amount > Amount.Largest) continue;
      const trouble = tricky.includes(factor)
        ? Math.max(Trouble.Tricky, Trouble.Most - tricky.indexOf(factor))
        : 0;
      const numbers = [right, (Math.min(wrong, MOST_WRONG) << 8) | trouble];
      payload = overwritten(payload, (amount - 1) * SUM_BYTES, packNumbers(numbers));
    }
    store(saves, keyOf(saves, Slot.FirstSums + operation), payload);
  });
}

function profileFor(initials: string, { games, stars }: PlayerProgress): Bytes {
  const earned = ORIGINS.map((origin) =>
    byte(hasTrait(kindOf(origin), Trait.Stars) ? (stars[originName(origin)] ?? 0) : 0),
  );
  return initials.padEnd(Profile.NameLength, '\0') + packNumbers([games]) + earned.join('');
}

/** An unfinished game stays on the page, or it could be finished twice. */
export function logOfJournal(journal: Journal, now: number, children: Child[] = presentIn(journal)): Bytes {
  if (children.length > PLAYERS) throw new TooManyChildren(children);
  let log = logOf([]);
  const initials = initialsOf(children);
  children.forEach((child, player) => {
    const saves = openLog(log, player);
    const entries = ownedBy(child, journal.entries);
    const progress = progressOf(child, entries);
    store(saves, keyOf(saves, Slot.Profile), profileFor(initials[player], progress));
    writeSums(saves, progress);
    const until = Math.ceil(entries.reduce((last, { at }) => Math.max(last, at), 0));
    markSent(saves, { child: child.id, at: now, until, games: progress.games });
    log = saves.read();
    for (const record of progress.records) log = withRecord(log, player, record);
  });
  return log;
}
