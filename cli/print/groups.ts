/** The groups of a class list, and the levels that they get. */
import type { Child } from '../../shared/classroom/class-list/read.ts';
import { folded, levelIn } from '../../shared/classroom/class-list/vocabulary.ts';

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
