/** The one report, over a class's results or a folder of backups. It lists and adds up what the judge says. */
import type { Child, Entry, GameEntry } from '../journal/journal.ts';
import { isCheck } from '../journal/kind.ts';
import { placeOf } from '../mazes/fact-lists.ts';
import { OPERATIONS, amountOf } from '../engine/rules.ts';
import type { Tally } from '../saves/backups/player-progress.ts';
import { type Effort, effortOf, gamesIn, judgeGame, percentRight } from '../tutor/judge-game.ts';
import type { Known } from '../tutor/facts.ts';
import { type Progress, progressOf } from '../tutor/progress-of.ts';
import { isTotals } from './results.ts';
import { CHECK, type Task, type TaskProgress, isForTask, taskProgress } from './task.ts';

const FACTS_TO_TEACH = 3;
/** The class's grid shows a fact as tricky, or as slow, when it is for this share of the children who met it. */
const SHARE_OF_CLASS = 0.2;

export interface Learner {
  /** No other learner has the same. */
  label: string;
  name: string;
  child: Child;
  entries: Entry[];
  /** The file that a learner of a backup came from. */
  backup?: string;
  /** Only the children of a class have the rest. */
  task?: Task;
  number?: number;
  group?: string;
  onTablet?: string;
}

export interface Row extends Learner, Progress {
  /** The task's games, or with no task all mazes. */
  effort: Effort;
  howFar?: TaskProgress;
  /** The score of the latest check. If the task has a check, only that one is meant. */
  check?: number;
  /** The mazes of each of the report's weeks. */
  weeks: Effort[];
  /** What handhelds' logs add to those. */
  undated?: Tally & { games: number };
  lastDay?: number;
  /** A handheld's player has only totals: no facts, no dates, and no word of help or guessing. */
  isOfPage: boolean;
}

export interface Report {
  day: number;
  isClass: boolean;
  /** A class has trouble first. Backups keep their order. */
  rows: Row[];
  /** The Monday of this week, and then of each earlier one in which anyone played. */
  weeks: number[];
  facts: Record<string, Omit<Known, 'doubt'>>;
  teachAgain: string[];
}

/** A cell of the heat map. Totals have no state, as only a child's fact or sum is judged. */
export type Cell = Tally & Partial<Known>;

/** 1970 began on a Thursday. */
const mondayOf = (day: number): number => day - ((day + 3) % 7);

export function totalOf<Item>(items: Item[], value: (item: Item) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}

export function tallyOf(tallies: Tally[]): Tally {
  return { right: totalOf(tallies, ({ right }) => right), wrong: totalOf(tallies, ({ wrong }) => wrong) };
}

function rowOf(learner: Learner, weeks: number[]): Row {
  const { child, entries, task } = learner;
  const games = gamesIn(entries).sort((a, b) => a.at - b.at);
  const mazes = games.filter((game) => !isCheck(game));
  const forTask = task ? games.filter((game) => isForTask(task, game)) : mazes;
  const checks = task?.parts.some(({ work }) => work === CHECK) ? forTask : games;
  const byWeek = new Map(weeks.map((monday) => [monday, [] as GameEntry[]]));
  for (const game of mazes) byWeek.get(Math.min(mondayOf(game.day), weeks[0]))!.push(game);
  const check = checks.findLast((game) => game.isFinished && isCheck(game));
  const [progress, dated] = [progressOf(child, entries), effortOf(games)];
  const undated = {
    games: progress.games - mazes.filter(({ isFinished }) => isFinished).length,
    right: progress.right - dated.right,
    wrong: progress.wrong - dated.wrong,
  };
  return {
    ...progress,
    ...learner,
    effort: effortOf(forTask),
    howFar: task && taskProgress(task, entries),
    check: check && judgeGame(check).score,
    weeks: [...byWeek.values()].map(effortOf),
    undated: games.length < entries.length ? undated : undefined,
    lastDay: games.at(-1)?.day,
    isOfPage: !entries.length || !entries.every(isTotals),
  };
}

/** Tricky facts, and then tricky sums such as "+7". */
export function troubleOf({ trickyFacts, tricky }: Row): string[] {
  return [...new Set([...trickyFacts, ...tricky])];
}

/** Those who need help, then those who guess, then those with most of the task to do. */
export function troubleFirst(rows: Row[]): Row[] {
  const need = (row: Row): number => Number(row.needsHelp) + troubleOf(row).length;
  const left = ({ howFar }: Row): number => (howFar ? howFar.total - howFar.done : 0);
  return [...rows].sort((a, b) => need(b) - need(a) || +b.isGuessing - +a.isGuessing || left(b) - left(a));
}

/** A mark is a state, such as "tricky", or a speed. */
function hasMark(known: Known | undefined, mark: string): boolean {
  return known?.state === mark || known?.speed === mark;
}

export function factsMarked({ facts }: Row, mark: string): string[] {
  return Object.keys(facts).filter((fact) => hasMark(facts[fact], mark));
}

export function whoHas(rows: Row[], fact: string, mark: string): Row[] {
  return rows.filter(({ facts }) => hasMark(facts[fact], mark));
}

function classFact(fact: string, rows: Row[]): Report['facts'][string] {
  const met = rows.flatMap(({ facts }) => facts[fact] ?? []);
  const [tricky, secure, slow, quick] = ['tricky', 'secure', 'slow', 'quick'].map(
    (mark) => whoHas(rows, fact, mark).length / met.length,
  );
  return {
    ...tallyOf(met),
    state: tricky >= SHARE_OF_CLASS ? 'tricky' : tricky ? 'shaky' : secure > 0.5 ? 'secure' : 'met',
    speed: slow >= SHARE_OF_CLASS ? 'slow' : quick > 0.5 ? 'quick' : undefined,
  };
}

function factsToTeach(facts: Report['facts'], rows: Row[]): string[] {
  return Object.keys(facts)
    .map((fact) => ({
      fact,
      tricky: whoHas(rows, fact, 'tricky').length,
      shaky: whoHas(rows, fact, 'shaky').length,
    }))
    .filter(({ tricky, shaky }) => tricky + shaky)
    .sort((a, b) => b.tricky - a.tricky || b.shaky - a.shaky || facts[b.fact].wrong - facts[a.fact].wrong)
    .slice(0, FACTS_TO_TEACH)
    .map(({ fact }) => fact);
}

export function reportOf(learners: Learner[], day: number): Report {
  const played = learners.flatMap(({ entries }) => gamesIn(entries).map((game) => Math.min(day, game.day)));
  const weeks = [...new Set([day, ...played].map(mondayOf))].sort((a, b) => b - a);
  const isClass = learners.some(({ task }) => task);
  const listed = learners.map((learner) => rowOf(learner, weeks));
  const rows = isClass ? troubleFirst(listed) : listed;
  const met = new Set(rows.flatMap((row) => Object.keys(row.facts)));
  const facts = Object.fromEntries([...met].map((fact) => [fact, classFact(fact, rows)]));
  return { day, isClass, rows, weeks, facts, teachAgain: factsToTeach(facts, rows) };
}

/** A learner's steps with one fact, one sum such as "x7", or all those of an operation. */
export function cellOf({ facts, factors }: Row, column: string): Cell {
  const ofOperation = Object.keys(factors).filter((factor) => factor[0] === column);
  return facts[column] ?? factors[column] ?? tallyOf(ofOperation.map((factor) => factors[factor]));
}

/** The sums that anyone met, by operation and then by size. */
export function factorsMet(rows: Row[]): string[] {
  return [...new Set(rows.flatMap(({ sums }) => Object.keys(sums)))].sort(
    (a, b) => OPERATIONS.indexOf(a[0]) - OPERATIONS.indexOf(b[0]) || amountOf(a) - amountOf(b),
  );
}

export function inTableOrder(facts: string[]): string[] {
  return [...new Set(facts)].sort((a, b) => placeOf(a) - placeOf(b));
}

/** The facts that are tricky for anyone. */
export function weakFacts(rows: Row[]): string[] {
  return inTableOrder(rows.flatMap(({ trickyFacts }) => trickyFacts));
}

export function starsOf({ stars }: Row): number {
  return totalOf(Object.values(stars), Number);
}

export function percentWrong(tally: Tally): number {
  return 100 - (percentRight(tally) ?? 100);
}

/** The heat map's columns: the operations, then sums, then facts. Past `most`, those that most need teaching stay. */
export function mapColumns(rows: Row[], most = Infinity): string[] {
  const columns = [...factorsMet(rows), ...weakFacts(rows)];
  const total = (column: string, value: (cell: Cell) => number): number =>
    totalOf(rows, (row) => value(cellOf(row, column)));
  const kept = columns
    .map((column) => ({
      column,
      tricky: total(column, (cell) => +(cell.state === 'tricky')),
      wrong: total(column, (cell) => cell.wrong),
    }))
    .sort((a, b) => b.tricky - a.tricky || b.wrong - a.wrong)
    .slice(0, most - OPERATIONS.length);
  return [...OPERATIONS.split(''), ...columns.filter((column) => kept.some((one) => one.column === column))];
}
