/** Who needs help with what: a row for each pupil, and a column for each operation, factor and weak fact. */
import type { PlayerProgress, Tally } from '../../shared/saves/backups/player-progress.ts';
import { isFact } from '../../shared/journal/facts.ts';
import type { FactState } from '../../shared/tutor/knowledge.ts';
import { placeOf } from '../../shared/mazes/fact-lists.ts';
import { pairOf } from '../../shared/mazes/facts.ts';
import type { Pupil } from './pupils.ts';

export const OPERATIONS = ['+', '-', 'x', '/'] as const;

export type Operation = (typeof OPERATIONS)[number];

/** One slip in two steps says little. */
export const FEWEST_STEPS = 5;
/** Percentages of wrong steps. */
export const SHAKY_FROM = 10;
export const HELP_FROM = 25;

export type Heat = 'untried' | 'few' | 'secure' | 'shaky' | 'help';

export interface Cell extends Tally {
  /** The share of the steps that were wrong. */
  percent: number;
  heat: Heat;
}

export interface HeatMap {
  /** The four operations, then every factor that anyone met, such as "x7", then the tricky facts. */
  columns: string[];
  rows: { pupil: Pupil; cells: Cell[] }[];
  /** The whole class. */
  all: Cell[];
}

function heatOf(steps: number, percent: number): Heat {
  if (steps < FEWEST_STEPS) return steps ? 'few' : 'untried';
  return percent >= HELP_FROM ? 'help' : percent >= SHAKY_FROM ? 'shaky' : 'secure';
}

export function cellOf(tallies: Tally[]): Cell {
  const right = tallies.reduce((sum, tally) => sum + tally.right, 0);
  const wrong = tallies.reduce((sum, tally) => sum + tally.wrong, 0);
  const percent = wrong && Math.round((100 * wrong) / (right + wrong));
  return { right, wrong, percent, heat: heatOf(right + wrong, percent) };
}

const FACT_HEATS = { met: 'few', shaky: 'shaky', tricky: 'help', secure: 'secure' } as const;

export function factCell(known: (Tally & { state: FactState }) | undefined): Cell {
  return known ? { ...cellOf([known]), heat: FACT_HEATS[known.state] } : cellOf([]);
}

/** A player's steps with one fact, one factor, or all those of an operation. */
export function cellFor({ sums, facts = {}, trickyFacts = [] }: PlayerProgress, column: string): Cell {
  if (isFact(column)) return factCell(facts[column]);
  const factors = Object.keys(sums).filter((factor) => factor === column || factor[0] === column);
  const cell = cellOf(factors.map((factor) => sums[factor]));
  // The easy facts of a table would hide its hard ones.
  const hidesFact = factors.some(
    (factor) => /^[x/]/.test(factor) && trickyFacts.some((fact) => pairOf(fact).includes(+factor.slice(1))),
  );
  return hidesFact && cell.heat === 'secure' ? { ...cell, heat: 'shaky' } : cell;
}

/** Those that are tricky for anyone, in the order of the tables. */
export function weakFacts(players: PlayerProgress[]): string[] {
  const weak = players.flatMap(({ trickyFacts = [] }) => trickyFacts);
  return [...new Set(weak)].sort((a, b) => placeOf(a) - placeOf(b));
}

/** By operation, then by size. */
export function factorsMet(players: PlayerProgress[]): string[] {
  const order = (factor: string): number => OPERATIONS.indexOf(factor[0] as Operation);
  return [...new Set(players.flatMap(({ sums }) => Object.keys(sums)))].sort(
    (a, b) => order(a) - order(b) || Number(a.slice(1)) - Number(b.slice(1)),
  );
}

export function heatMap(pupils: Pupil[]): HeatMap {
  const columns = [...OPERATIONS, ...factorsMet(pupils), ...weakFacts(pupils)];
  const rows = pupils.map((pupil) => ({ pupil, cells: columns.map((column) => cellFor(pupil, column)) }));
  return { columns, rows, all: columns.map((_, column) => cellOf(rows.map(({ cells }) => cells[column]))) };
}

/** The places of at most `count` columns, in order: the operations, and the factors and facts that most need teaching. */
export function hottestColumns({ columns, rows, all }: HeatMap, count: number): number[] {
  const needingHelp = columns.map(
    (_, column) => rows.filter(({ cells }) => cells[column].heat === 'help').length,
  );
  const places = [...columns.keys()];
  const factors = places
    .splice(OPERATIONS.length)
    .sort((a, b) => needingHelp[b] - needingHelp[a] || all[b].wrong - all[a].wrong);
  return [...places, ...factors].slice(0, count).sort((a, b) => a - b);
}
