/** Takes hand-ins for one class, from any source, stores them, and says what came of each. */
import { type Class, type Pupil, nameOf, pupilWithId } from '../../shared/classroom/class.ts';
import { Assembler, type Reading } from '../../shared/classroom/hand-in-pieces.ts';
import { BadParcel } from '../../shared/classroom/limits.ts';
import { asideOf } from '../../shared/classroom/report-learners.ts';
import { collectedAt } from '../../shared/classroom/results.ts';
import { dayOf } from '../daily.ts';
import type { Say } from './desk.ts';
import { addFolders } from './folders.ts';
import { storedClass } from './kept-classes.ts';

const FAULTS = {
  damaged: 'damagedLink',
  foreign: 'foreignLink',
  tooLarge: 'largeLink',
  later: 'laterLink',
} as const;

export interface Receipt extends Pick<Reading, 'share' | 'batch'> {
  /** Why nothing was added. */
  problem?: string;
  /** What was added, for each child. */
  lines: string[];
  /** Those whose games have now all come. */
  ticked: Pupil[];
}

export class Tray {
  private readonly assembler = new Assembler();
  /** The children of a tablet of version 1, any of whose codes may hold more of their games. */
  private waiting: { batch?: string; pupils: Pupil[] } = { pupils: [] };

  async take(parcel: string | undefined, klass: Class, t: Say): Promise<Receipt> {
    const receipt: Receipt = { lines: [], ticked: [], share: 1, batch: '' };
    try {
      if (parcel === undefined) throw new BadParcel('foreign');
      const { handIn, share, batch } = this.assembler.take(parcel);
      Object.assign(receipt, { share, batch });
      if (!handIn) return receipt;
      const { classId, folders, spread } = handIn;
      if (classId !== klass.id) {
        const other = storedClass(classId);
        return { ...receipt, problem: other ? t('otherKeptClass', { name: other.name }) : t('otherClass') };
      }
      const now = new Date();
      const dated = folders.map(({ number, entries }) => ({
        number,
        entries: collectedAt(entries, +now, dayOf(now)),
      }));
      const added = await addFolders(classId, dated);
      const pupils = folders.map(({ number }) => pupilWithId(klass, number));
      const lines = pupils.flatMap((pupil, place) =>
        pupil
          ? t(added[place] ? 'gotGames' : 'gotNothing', { name: nameOf(pupil), count: added[place] })
          : [],
      );
      const { strangers, tasks } = asideOf(klass, folders);
      if (strangers.length + tasks.size) lines.push(t('gotAside'));
      const earlier = spread && batch === this.waiting.batch ? this.waiting.pupils : [];
      this.waiting = { batch, pupils: [...new Set([...earlier, ...pupils.filter((pupil) => !!pupil)])] };
      return { lines, ticked: spread && share < 1 ? [] : this.waiting.pupils, share, batch };
    } catch (error) {
      const cause = (error as Error).message;
      return {
        ...receipt,
        problem: error instanceof BadParcel ? t(FAULTS[error.fault]) : t('failed', { cause }),
      };
    }
  }
}
