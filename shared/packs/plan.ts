/** Chooses a maze for each sheet of a pack. No two are the same, and the same order always gives the same pack. */
import { Level, Seeds } from '../engine/recipe.ts';
import { type LabelledMaze, mazeFileText } from '../maze-files/maze-text.ts';
import { Dice } from '../mazes/generator-3/dice.ts';
import { type Wish, mazeSeries } from '../mazes/maze-series.ts';
import { UsageError } from '../text/errors.ts';
import { counted } from '../text/quote.ts';
import { parseLevel } from '../topics/level-names.ts';
import type { TrickyOrder } from '../tutor/practice.ts';
import { type Layout, type ORDERS, type Sheet, isForBeginners } from './layout.ts';

/** A level or topic by name, or a child's tricky facts or sums. */
type Work = TrickyOrder;

/** Whoever gets a sheet each day. Several works share the days out in order. */
export interface Recipient {
  name?: string;
  works: Work[];
}

export interface PackOrder extends Pick<Wish, 'rules' | 'size' | 'largest' | 'twist' | 'onlyGood'> {
  recipients: Recipient[];
  /** For sheets without names: so many a day, of the one recipient's work. */
  count?: number;
  days: number;
  /** A pile for each day, or each child's days together. */
  order: (typeof ORDERS)[number];
  perPage: Layout['perPage'];
  seed: number;
}

type Mazes = Iterator<LabelledMaze, never>;
type OnSheet = (done: number) => void | Promise<void>;

const BEGINNERS_MAZES_A_PAGE = 4;
const REPEATS_IN_A_ROW = 1000;
/** Each child's mazes have seeds of their own, so a child added at the end changes nobody else's. */
const SEEDS_A_CHILD = 32;
/** Keeps packs with neighbouring seeds apart: next week's mazes are not this week's, moved along. */
const SEEDS_A_PACK = 32_003;
/** The search for a plain seed stops after this many mazes. */
const MOST_TO_SEARCH = 1500;

export function contentOf({ maze }: LabelledMaze): string {
  return mazeFileText({ maze });
}

export function countOf({ recipients, count = recipients.length, days }: PackOrder): number {
  return count * days;
}

/** Small boards with few numbers repeat by chance, and neighbours in class should not share a maze. */
function nextUnseen(mazes: Mazes, seen: Set<string>): LabelledMaze {
  for (let repeats = 0; repeats < REPEATS_IN_A_ROW; repeats++) {
    const { value } = mazes.next();
    const { size } = seen;
    if (seen.add(contentOf(value)).size > size) return value;
  }
  throw new UsageError(
    `Found only ${counted(seen.size, 'different maze')} of this kind. Choose a larger size or larger numbers, or fewer sheets.`,
  );
}

function wishOf(work: Work, { rules, size = work.size, largest }: PackOrder): Wish {
  if ('tricky' in work) return { level: Level.Tricky, tricky: work.tricky };
  return { level: parseLevel(nameOf(work)), rules, size, largest };
}

function nameOf(work: Work): string {
  return 'name' in work ? work.name : ('facts' in work ? work.facts : work.tricky).join(' ');
}

/**
 * The names of the works whose mazes have no room for the twist. In a class they are printed without it. It tries each
 * work, so it throws at once if one cannot be printed at all, just after telling `onWork`.
 */
export function worksWithoutTwist(pack: PackOrder, onWork?: (name: string) => void): string[] {
  const works = new Map(pack.recipients.flatMap((each) => each.works.map((work) => [nameOf(work), work])));
  return [...works].flatMap(([name, work]) => {
    onWork?.(name);
    const wish = wishOf(work, pack);
    try {
      mazeSeries({ ...wish, twist: pack.twist }, 0).next();
      return [];
    } catch {
      mazeSeries(wish, 0).next();
      return name;
    }
  });
}

/** A beginner's maze is soon done, so their sheet has more, with the same sums. They follow from its first. */
function moreFor(first: LabelledMaze, wish: Wish, { perPage }: PackOrder): LabelledMaze[] | undefined {
  if (!isForBeginners(first)) return undefined;
  const mazes = mazeSeries(wish, new Dice(first.code!).below(Seeds.Count));
  const seen = new Set([contentOf(first)]);
  const more: LabelledMaze[] = [];
  while (more.length + 1 < BEGINNERS_MAZES_A_PAGE / perPage) {
    const next = nextUnseen(mazes, seen);
    if (next.maze.rules === first.maze.rules) more.push(next);
  }
  return more;
}

/** Recipient by recipient, whatever their numbers say of the order in print. */
export function* sheetsOf(pack: PackOrder, onPoor?: () => void): Generator<Sheet> {
  const { recipients, count, days, order, seed, onlyGood, twist } = pack;
  const seen = new Set<string>();
  const plain = twist ? worksWithoutTwist(pack) : [];
  const workOn = (day: number, { works }: Recipient): number => Math.floor((day * works.length) / days);
  const isMixed = Array.from(
    { length: days },
    (_, day) => new Set(recipients.map((each) => nameOf(each.works[workOn(day, each)]))).size > 1,
  );
  for (const [child, recipient] of recipients.entries()) {
    const first = count ? seed : (seed * SEEDS_A_PACK + child * SEEDS_A_CHILD) % Seeds.Count;
    const wishes = recipient.works.map((work) => ({
      ...wishOf(work, pack),
      twist: plain.includes(nameOf(work)) ? undefined : twist,
      onlyGood,
      onPoor,
    }));
    const series = wishes.map((wish) => mazeSeries(wish, first));
    for (let made = 0; made < (count ?? 1) * days; made++) {
      const day = count && order === 'day' ? Math.floor(made / count) : made % days;
      const place = count ? made : order === 'day' ? day * recipients.length + child : child * days + day;
      const work = workOn(day, recipient);
      const maze = nextUnseen(series[work], seen);
      yield {
        ...maze,
        more: moreFor(maze, wishes[work], pack),
        name: recipient.name,
        number: place + 1,
        day: days > 1 ? day + 1 : undefined,
        hidesTopic: isMixed[day],
      };
    }
  }
}

/**
 * The sheets in the order of print, and the seed that gives them again. If any seed will do, it looks for one whose
 * pack has nothing to pass over, as that needs no + for a teacher to copy.
 */
export async function madePack(
  pack: PackOrder,
  onSheet: OnSheet,
  isSeedFree = false,
): Promise<{ sheets: Sheet[]; seed: string }> {
  for (let made = 0, { seed } = pack; ; seed = (seed + 1) % Seeds.Count) {
    const sheets: Sheet[] = [];
    let poor = 0;
    for (const sheet of sheetsOf({ ...pack, seed }, () => poor++)) await onSheet(sheets.push(sheet));
    made += sheets.length + poor;
    if (!poor || !isSeedFree || made > MOST_TO_SEARCH)
      return { sheets: sheets.sort((a, b) => a.number - b.number), seed: `${seed}${poor ? '+' : ''}` };
  }
}

/** The first sheets in print, for a preview. A child's mazes do not depend on later children, so few are made. */
export function openingOf(pack: PackOrder, wanted: number): Sheet[] {
  const sheets: Sheet[] = [];
  for (const sheet of sheetsOf(pack)) {
    if (sheet.number <= wanted) sheets.push(sheet);
    if (sheets.length === wanted) break;
  }
  return sheets.sort((a, b) => a.number - b.number);
}
