/** Reads `print --class`, and gives each child their kind of maze. */
import { type ClassList, LARGEST_LIST_BYTES, readClassList } from '../../shared/classroom/class-list/read.ts';
import { folded, hasGroupWord, levelIn } from '../../shared/classroom/class-list/vocabulary.ts';
import type { Recipient } from '../../shared/packs/plan.ts';
import type { Typeface } from '../../paper/typeface.ts';
import { UsageError } from '../../shared/text/errors.ts';
import { quote } from '../../shared/text/quote.ts';
import { inputName, readInput } from '../../shared/files/read.ts';
import type { PrintOptions } from '../commands/print.ts';
import { FIGURE_LEVEL } from '../maze-options.ts';
import { withChosenColumns } from './chosen-columns.ts';
import { groupsIn, levelFor } from './groups.ts';

const GROUPS_TO_NAME = 12;

function listed(groups: string[]): string {
  return (
    groups.slice(0, GROUPS_TO_NAME).map(quote).join(', ') + (groups.length > GROUPS_TO_NAME ? '...' : '')
  );
}

async function readList(path: string, options: PrintOptions, typeface: Typeface): Promise<ClassList> {
  const text = await readInput(path, LARGEST_LIST_BYTES);
  const groups = options.group?.map(([name]) => name);
  try {
    const chosen = withChosenColumns(text, { lang: 'en', groups }, options);
    return readClassList(text, { ...chosen, canPrint: (name) => typeface.canPrint(name) });
  } catch (error) {
    if (error instanceof UsageError) error.message = `${inputName(path)}: ${error.message}`;
    throw error;
  }
}

/** "Red" will do for "Red group", unless the list has a red table too. */
function groupMeant(typed: string, present: string[]): string | undefined {
  const bare = (name: string): string =>
    folded(
      name
        .split(' ')
        .filter((word) => !hasGroupWord(word))
        .join(' '),
    );
  const alike = present.filter((name) => bare(name) === bare(typed));
  return (
    present.find((name) => folded(name) === folded(typed)) ?? (alike.length === 1 ? alike[0] : undefined)
  );
}

/** A group that nobody is in is a slip of the pen, and some child would get the wrong level by it. */
function levelsByGroup(chosen: [string, string][], { children }: ClassList): Map<string, string> {
  const present = groupsIn(children.map((child) => ({ ...child, level: undefined })));
  const levels = new Map<string, string>();
  for (const [typed, level] of chosen) {
    const group = groupMeant(typed, present);
    if (!group) {
      const advice = present.length
        ? `Its groups are ${listed(present)}.`
        : 'Give it a column headed "group", or add --group-column.';
      throw new UsageError(`Nobody in the list is in the group ${quote(typed)}. ${advice}`);
    }
    if ((levels.get(folded(group)) ?? level) !== level)
      throw new UsageError(`--group gives ${quote(group)} two levels. Keep one.`);
    levels.set(folded(group), level);
  }
  return levels;
}

export async function classRecipients(
  path: string,
  options: PrintOptions,
  typeface: Typeface,
): Promise<Recipient[]> {
  const { group = [], topic, level: usual = topic ?? 'classic' } = options;
  if (usual === FIGURE_LEVEL)
    throw new UsageError('Level 1984 is one maze, and each child gets their own. Choose another --level.');
  const list = await readList(path, options, typeface);
  for (const line of [...list.summary, ...list.notes]) console.error(line);
  if (!options.nameColumn && list.summary.length > 2)
    console.error('To take other columns, add --name-column or --group-column.');
  const levels = levelsByGroup(group, list);
  const unplaced = groupsIn(list.children).filter((name) => !levelFor({ group: name }, levels));
  for (const name of groupsIn(list.children))
    if (levelIn(name) && !levels.has(folded(name)))
      console.error(
        `The group ${quote(name)} is called after ${levelIn(name)}, and gets it. --group can change that.`,
      );
  if (unplaced.length) console.error(`Groups without a --group get ${usual}: ${listed(unplaced)}.`);
  return list.children.map((child) => ({
    name: child.name,
    works: [{ name: levelFor(child, levels) ?? usual }],
  }));
}
