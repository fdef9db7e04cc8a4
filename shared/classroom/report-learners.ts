/** A class's results as learners, and what is kept aside until the teacher says whose it is. */
import type { Entry } from '../journal/journal.ts';
import { type Class, idsOf, nameOf, partWithId, present, pupilWithId, taskFor } from './class.ts';
import type { Learner } from './report.ts';
import { type Folder, OWNER, distinct } from './results.ts';

/** A task of another class is never asked about: its games are the child's own, and count for nothing here. */
function unknownTask(klass: Class, entry: Entry): string | undefined {
  const task = entry.type === 'game' ? entry.task : undefined;
  return task?.startsWith(`${klass.id}-`) && !partWithId(klass, task) ? task : undefined;
}

export function learnersOf(klass: Class, folders: Folder[]): Learner[] {
  return present(klass).map((pupil) => {
    const own = folders.filter(({ number }) => idsOf(pupil).includes(number));
    const entries = own.length === 1 ? own[0].entries : distinct(own.flatMap((folder) => folder.entries));
    const { name, number, group } = pupil;
    return {
      label: nameOf(pupil),
      name,
      onTablet: pupil.label,
      number,
      group,
      task: taskFor(pupil, klass),
      child: { id: OWNER, at: 0, name, picture: 0 },
      entries: entries.filter((entry) => !unknownTask(klass, entry)),
    };
  });
}

export interface Aside {
  /** The folders of children whom the class lacks. */
  strangers: Folder[];
  /** By a task that the class lacks: the known children's games for it. */
  tasks: Map<string, Folder[]>;
}

export function asideOf(klass: Class, folders: Folder[]): Aside {
  const aside: Aside = { strangers: [], tasks: new Map() };
  for (const folder of folders) {
    if (!pupilWithId(klass, folder.number)) aside.strangers.push(folder);
    else
      for (const task of new Set(folder.entries.flatMap((entry) => unknownTask(klass, entry) ?? []))) {
        const entries = folder.entries.filter((entry) => unknownTask(klass, entry) === task);
        aside.tasks.set(task, [...(aside.tasks.get(task) ?? []), { ...folder, entries }]);
      }
  }
  return aside;
}
