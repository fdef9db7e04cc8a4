/** What stars and gems add up to. Nothing is spent: each total that is reached earns one pick, for good. */
import { TREASURES, type Thing } from './things.ts';

const CHOICES = 3;

export interface Picks {
  /** What to choose from now. It is empty unless a pick is owed. */
  offered: Thing[];
  /** The totals on either side of the child's own. There is no `next` once everything is theirs. */
  last: number;
  next?: number;
}

/** 5, 12, 21 and so on: the first pick takes two good mazes, and each takes a little longer than the last. */
const totalFor = (picks: number): number => picks * (picks + 4);

/** `outfit` is what the child has picked so far. What they passed over comes round again. */
export function picksAt(total: number, outfit: string[] = []): Picks {
  const left = TREASURES.filter(({ id }) => !outfit.includes(id));
  const made = TREASURES.length - left.length;
  const start = made * (CHOICES - 1);
  const isOwed = total >= totalFor(made + 1);
  const count = isOwed ? Math.min(CHOICES, left.length) : 0;
  return {
    offered: Array.from({ length: count }, (_, place) => left[(start + place) % left.length]),
    last: totalFor(made),
    next: left.length ? totalFor(made + 1) : undefined,
  };
}
