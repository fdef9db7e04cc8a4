/** Chooses a maze for each sheet of a pack. No two are the same, and the same seed gives the same pack. */
import { UsageError } from '../shared/text/errors.ts';
import { type LabelledMaze, mazeFileText } from '../shared/maze-files/maze-text.ts';
import { counted } from '../shared/text/quote.ts';
import { Seeds } from '../shared/engine/recipe.ts';
import type { Child } from '../shared/classroom/class-list/read.ts';
import { folded, levelIn } from '../shared/classroom/class-list/vocabulary.ts';
import type { ORDERS, Sheet } from './layout.ts';

const REPEATS_IN_A_ROW = 1000;
/** Each child's mazes have seeds of their own, so a child added at the end changes nobody else's. */
const SEEDS_A_CHILD = 32;
/** Keeps packs with neighbouring seeds apart: next week's mazes are not this week's, moved along. */
const SEEDS_A_PACK = 32_003;

/** Someone who gets a sheet each day. */
export interface Pupil {
  name: string;
  /** Their kind of maze, from a seed onwards. */
  mazes: (seed: number) => Iterable<LabelledMaze>;
}

export interface Week {
  days: number;
  /** A pile for each day, or each child's days together. */
  order: (typeof ORDERS)[number];
}

export function contentOf({ maze }: LabelledMaze): string {
  return mazeFileText({ maze });
}

/** Small boards with few numbers repeat by chance, and neighbours in class should not share a maze. */
function* unseen(mazes: Iterable<LabelledMaze>, count: number, seen: Set<string>): Generator<LabelledMaze> {
  let repeats = 0;
  for (const maze of mazes) {
    const content = contentOf(maze);
    if (!seen.has(content)) {
      repeats = 0;
      seen.add(content);
      yield maze;
      if (!--count) return;
    } else if (++repeats === REPEATS_IN_A_ROW) {
      throw new UsageError(
        `Found only ${counted(seen.size, 'different maze')} of this kind. Choose a larger size or larger numbers, or fewer sheets.`,
      );
    }
  }
}

/** Sheets without names, `count` a day, with the mazes in the order in which they come. */
export function* plainSheets(
  mazes: Iterable<LabelledMaze>,
  count: number,
  { days, order }: Week,
): Generator<Sheet> {
  let made = 0;
  for (const maze of unseen(mazes, count * days, new Set())) {
    const day = order === 'day' ? Math.floor(made / count) : made % days;
    yield { ...maze, number: ++made, day: days > 1 ? day + 1 : undefined };
  }
}

/** Child by child, whatever their numbers say of the order in print. */
export function* classSheets(pupils: Pupil[], seed: number, { days, order }: Week): Generator<Sheet> {
  const seen = new Set<string>();
  for (const [child, { name, mazes }] of pupils.entries()) {
    const first = (seed * SEEDS_A_PACK + child * SEEDS_A_CHILD) % Seeds.Count;
    let day = 0;
    for (const maze of unseen(mazes(first), days, seen)) {
      const number = 1 + (order === 'day' ? day * pupils.length + child : child * days + day);
      day++;
      yield { ...maze, name, number, day: days > 1 ? day : undefined };
    }
  }
}

/** Makes the sheets, and puts them in the order of print. */
export async function collected(
  sheets: Iterable<Sheet>,
  onSheet?: (done: number) => void | Promise<void>,
): Promise<Sheet[]> {
  const all: Sheet[] = [];
  for (const sheet of sheets) {
    all.push(sheet);
    await onSheet?.(all.length);
  }
  return all.sort((a, b) => a.number - b.number);
}

/** A child's own level, else their group's. `groups` is by folded name. A group may be called after a level. */
export function levelFor(
  { level, group }: Pick<Child, 'level' | 'group'>,
  groups: Map<string, string>,
): string | undefined {
  return level ?? (group && (groups.get(folded(group)) ?? levelIn(group)));
}

/** The groups that decide some child's level, each as it is first spelt. */
export function groupsIn(children: Child[]): string[] {
  const names = new Map<string, string>();
  for (const { group, level } of children)
    if (group && !level && !names.has(folded(group))) names.set(folded(group), group);
  return [...names.values()];
}
