/** Takes hand-ins for one class, from any source, and knows when all of a child's frames have come. */
import { type Class, type Pupil, nameOf, numbersOf } from '../../shared/classroom/class.ts';
import { unpackFrame } from '../../shared/classroom/hand-in.ts';
import { BadParcel } from '../../shared/classroom/limits.ts';
import type { Say } from './desk.ts';
import { addFolders } from './folders.ts';
import { storedClass } from './kept-classes.ts';

const FAULTS = {
  damaged: 'damagedLink',
  foreign: 'damagedLink',
  tooLarge: 'largeLink',
  later: 'laterLink',
} as const;

export interface Receipt {
  /** What was added, for each child. */
  lines: string[];
  problems: string[];
  /** Those whose last frame this was. */
  ticked: Pupil[];
  /** Games of the whole hand-in. */
  read: number;
  total: number;
}

const refusal = (problem: string): Receipt => ({
  lines: [],
  problems: [problem],
  ticked: [],
  read: 0,
  total: 0,
});

export class Tray {
  /** The games that have come, by hand-in and by child. */
  private readonly batches = new Map<number, Map<number, Set<string>>>();

  async take(parcel: string, klass: Class, t: Say): Promise<Receipt> {
    try {
      return await this.store(parcel, klass, t);
    } catch (error) {
      return refusal(
        error instanceof BadParcel
          ? t(FAULTS[error.fault])
          : t('failed', { cause: (error as Error).message }),
      );
    }
  }

  private async store(parcel: string, klass: Class, t: Say): Promise<Receipt> {
    const { classId, batch, total, works } = unpackFrame(parcel);
    if (classId !== klass.id) {
      const other = storedClass(classId);
      return refusal(other ? t('otherKeptClass', { name: other.name }) : t('otherClass'));
    }
    const owner = (number: number): Pupil | undefined =>
      klass.pupils.find((pupil) => numbersOf(pupil).includes(number));
    const known = works.filter(({ number }) => owner(number));
    const added = await addFolders(
      classId,
      known.map(({ number, games }) => ({ number, games, handhelds: [] })),
    );
    const seen = this.batches.get(batch) ?? new Map<number, Set<string>>();
    this.batches.set(batch, seen);
    const receipt: Receipt = { lines: [], problems: [], ticked: [], read: 0, total };
    for (const work of works) {
      const [pupil, before] = [owner(work.number), seen.get(work.number) ?? new Set<string>()];
      const ids = new Set([...before, ...work.games.map(({ id }) => id)]);
      seen.set(work.number, ids);
      if (!pupil) {
        receipt.problems.push(t('unknownChild', { number: work.number }));
        continue;
      }
      const [name, count] = [nameOf(pupil), added[known.indexOf(work)]];
      const part = ids.size < work.total ? ` ${t('gotPart', { read: ids.size, total: work.total })}` : '';
      receipt.lines.push(t(count ? 'gotGames' : 'gotNothing', { name, count }) + part);
      if (!part && before.size < ids.size) receipt.ticked.push(pupil);
    }
    for (const ids of seen.values()) receipt.read += ids.size;
    return receipt;
  }
}
