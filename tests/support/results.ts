/** Real games for a class's results, and the report that the teacher then reads. */
import { Wording } from '../../paper/report/wording.ts';
import { taskFor } from '../../shared/classroom/class.ts';
import { packHandIn, unpackHandIn } from '../../shared/classroom/hand-in.ts';
import { learnersOf } from '../../shared/classroom/report-learners.ts';
import { reportOf } from '../../shared/classroom/report.ts';
import { distinct } from '../../shared/classroom/results.ts';
import { MONDAY } from './classroom.ts';
import { ModelChild } from './model-child.ts';
import { missing } from './model-children.ts';

export const FRIDAY = MONDAY + 4;

/** The id that the games of the class's task carry. */
export const taskIdOf = (klass, part = 0) => taskFor(undefined, klass).parts[part].id;

/** Mazes of the table of 7, as many each day. The child slips at each `weak` fact. `more` is laid over each entry. */
export async function entriesFor(
  seed,
  count,
  { weak = [], lastDay = FRIDAY, aDay = 99, pool = 12, ...more } = {},
) {
  const child = new ModelChild(
    seed,
    missing((fact) => weak.includes(fact)),
    pool,
  );
  for (let left = count - 1; left >= 0; left--) {
    child.day = lastDay - Math.floor(left / aDay);
    await child.play({ name: 'times-7' });
  }
  return child.entries.map((entry) => ({ ...entry, ...more }));
}

/** Each list is handed in by the child in that place of the class. */
export function handedIn(klass, ...lists) {
  return lists.map((entries, place) => {
    const [folder] = unpackHandIn(packHandIn(klass.id, { number: klass.pupils[place].id, entries })).folders;
    return { ...folder, entries: distinct(folder.entries) };
  });
}

export function resultsOf(klass, folders, day = FRIDAY) {
  return new Wording(reportOf(learnersOf(klass, folders), day), 'en');
}
