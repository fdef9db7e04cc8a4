import { type Class, nameOf, present } from '../../shared/classroom/class.ts';

/** Until the Print tab reads the table itself. */
export function listIn(klass: Class, ..._: unknown[]): any {
  const children = present(klass).map((pupil) => ({ ...pupil, name: nameOf(pupil) }));
  return { value: children.length ? { children, notes: [] } : undefined };
}
