/** The least of each name that lets a child find it, since anyone with the class link can read it. */
import { type Class, type Listed, type Pupil, present } from './class.ts';
import { plain } from './likeness.ts';

export const LONGEST_LABEL = 30;

/** The given name alone, and then with an initial. More letters would spell out a short surname. */
function choicesFor({ ownLabel, given, last = '' }: Listed): string[] {
  const start = Array.from(ownLabel || given || '')
    .slice(0, LONGEST_LABEL)
    .join('');
  if (ownLabel || !start) return start ? [start] : [];
  // "van den Berg" is under B.
  const [initial] = last.replace(/^(\p{Ll}+\s)+|\P{L}/gu, '');
  return initial ? [start, `${start} ${initial}.`] : [start];
}

function tally(texts: string[]): (text: string) => number {
  const counts = new Map<string, number>();
  for (const text of texts.map(plain)) counts.set(text, (counts.get(text) ?? 0) + 1);
  return (text) => counts.get(plain(text)) ?? 0;
}

/** Gives every child in the class a label that no other has. Those who have left keep their last. */
export function labelled(klass: Class): Pupil[] {
  const pupils = present(klass);
  const wanted = tally(pupils.flatMap(choicesFor));
  const typed = tally(pupils.flatMap(({ ownLabel }) => ownLabel ?? []));
  const named = tally(pupils.map(({ name }) => name));
  const taken = new Set<string>();
  return klass.pupils.map((pupil) => {
    if (pupil.hasLeft) return pupil;
    const choices = klass.hidesNames ? [] : choicesFor(pupil);
    const count = pupil.ownLabel ? typed : wanted;
    let label = choices.find((choice) => count(choice) === 1) ?? `${choices[0] ?? ''} ${pupil.number}`.trim();
    // The teacher may have typed for one child what comes out for another.
    while (taken.has(plain(label))) label += ` (${pupil.number})`;
    taken.add(plain(label));
    return { ...pupil, label, isNamesake: named(pupil.name) > 1 || undefined };
  });
}
