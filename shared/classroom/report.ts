/** How a class is doing, computed from its results. Trouble comes first in every list. */
import type { Tally } from '../saves/backups/player-progress.ts';
import { isFact } from '../journal/facts.ts';
import { type FactState, type Knowledge, knownFacts, trickyFacts } from '../tutor/knowledge.ts';
import { type Class, type Pupil, type Task, present, taskFor } from './class.ts';
import { type Folder, type Result, folderOf } from './results.ts';

const FACTS_TO_TEACH = 3;
/** Plus and minus are judged by a child's last games: so many slips, and at least this share of the steps. */
const Sums = { Games: 12, Slips: 3, Share: 0.25 };
/** A fact is tricky for the class when it is for this share of the children who met it. */
const TRICKY_FOR_CLASS = 0.2;

export interface Effort extends Tally {
  mazes: number;
}

/** From a Monday. */
export interface Week extends Effort {
  start: number;
  children: number;
}

export interface Row {
  pupil: Pupil;
  task: Task;
  /** Mazes finished for the task. */
  done: number;
  known: Knowledge;
  /** Facts, and then factors such as "+7", or "+7c" across a ten. */
  trouble: string[];
  /** This week, and then each earlier one in which anyone in the class played. */
  weeks: Week[];
  lastDay?: number;
  /** The totals of the backups that were given to the child, if any were. */
  backups?: Effort;
}

export interface ClassFact extends Tally {
  state: FactState;
  /** Who finds it tricky, and who slipped on it of late. */
  tricky: Pupil[];
  shaky: Pupil[];
}

export interface Report {
  day: number;
  /** How many the task asks for. */
  mazes: number;
  rows: Row[];
  weeks: Week[];
  facts: Record<string, ClassFact>;
  teachAgain: string[];
}

/** 1970 began on a Thursday. */
const mondayOf = (day: number): number => day - ((day + 3) % 7);

/** The share of steps that were right, if there were any. */
export function percentRight({ right, wrong }: Tally): number | undefined {
  return right + wrong ? Math.round((100 * right) / (right + wrong)) : undefined;
}

function sum<Item>(items: Item[], value: (item: Item) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}

function troubledSums(games: Result[]): string[] {
  const last = games.slice(-Sums.Games);
  const total = (key: string, side: number): number => sum(last, ({ facts }) => facts[key]?.[side] ?? 0);
  return [...new Set(last.flatMap(({ facts }) => Object.keys(facts)))]
    .filter((key) => !isFact(key) && total(key, 1) >= Sums.Slips)
    .filter((key) => total(key, 1) >= Sums.Share * (total(key, 0) + total(key, 1)))
    .sort((a, b) => total(b, 1) - total(a, 1));
}

function weeksOf(games: Result[], starts: number[]): Week[] {
  const weeks = new Map(starts.map((start) => [start, { start, children: 0, mazes: 0, right: 0, wrong: 0 }]));
  for (const { day, isFinished, facts } of games) {
    // A tablet's calendar may be ahead.
    const week = weeks.get(Math.min(mondayOf(day), starts[0]))!;
    week.children = 1;
    week.mazes += Number(isFinished);
    for (const key in facts) {
      week.right += facts[key][0];
      week.wrong += facts[key][1];
    }
  }
  return [...weeks.values()];
}

function rowOf(pupil: Pupil, task: Task, { games, handhelds }: Folder, starts: number[]): Row {
  const known = knownFacts(games);
  const steps = handhelds.flatMap(({ sums }) => Object.values(sums));
  const onHandhelds = handhelds.flatMap(({ tricky }) => tricky);
  return {
    pupil,
    task,
    done: games.filter((game) => game.isFinished && game.task === task.number).length,
    known,
    trouble: [...new Set([...trickyFacts(known), ...troubledSums(games), ...onHandhelds])],
    weeks: weeksOf(games, starts),
    lastDay: games.at(-1)?.day,
    backups: handhelds.length
      ? {
          mazes: sum(handhelds, (totals) => totals.games),
          right: sum(steps, ({ right }) => right),
          wrong: sum(steps, ({ wrong }) => wrong),
        }
      : undefined,
  };
}

function classFact(fact: string, rows: Row[]): ClassFact {
  const met = rows.filter(({ known }) => known[fact]);
  const [tricky, shaky, secure] = ['tricky', 'shaky', 'secure'].map((state) =>
    met.filter(({ known }) => known[fact].state === state).map(({ pupil }) => pupil),
  );
  const rest = tricky.length ? 'shaky' : secure.length * 2 > met.length ? 'secure' : 'met';
  return {
    right: sum(met, ({ known }) => known[fact].right),
    wrong: sum(met, ({ known }) => known[fact].wrong),
    state: tricky.length >= TRICKY_FOR_CLASS * met.length ? 'tricky' : rest,
    tricky,
    shaky,
  };
}

function factsToTeach(facts: Report['facts']): string[] {
  return Object.entries(facts)
    .filter(([fact, { tricky, shaky }]) => fact !== '1x1' && tricky.length + shaky.length)
    .sort(
      ([, a], [, b]) =>
        b.tricky.length - a.tricky.length || b.shaky.length - a.shaky.length || b.wrong - a.wrong,
    )
    .slice(0, FACTS_TO_TEACH)
    .map(([fact]) => fact);
}

export function reportOf(klass: Class, folders: Folder[], day: number): Report {
  const pupils = present(klass);
  const own = pupils.map((pupil) => folderOf(pupil, folders));
  const played = own.flatMap(({ games }) => games.map((game) => mondayOf(Math.min(day, game.day))));
  const starts = [...new Set([mondayOf(day), ...played])].sort((a, b) => b - a);
  const left = ({ done }: Row): number => Math.max(0, klass.mazes - done);
  const rows = pupils
    .map((pupil, place) => rowOf(pupil, taskFor(pupil, klass), own[place], starts))
    .sort((a, b) => b.trouble.length - a.trouble.length || left(b) - left(a));
  const weeks = starts.map((start, place): Week => {
    const total = (field: keyof Week): number => sum(rows, (row) => row.weeks[place][field]);
    return {
      start,
      children: total('children'),
      mazes: total('mazes'),
      right: total('right'),
      wrong: total('wrong'),
    };
  });
  const met = new Set(rows.flatMap(({ known }) => Object.keys(known)));
  const facts = Object.fromEntries([...met].map((fact) => [fact, classFact(fact, rows)]));
  return { day, mazes: klass.mazes, rows, weeks, facts, teachAgain: factsToTeach(facts) };
}
