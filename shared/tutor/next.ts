/** What to play next: a stage's maze, a review, or past the last stage a mix. docs/play/tutor.md gives the rules in words. */
import { Level } from '../engine/recipe.ts';
import type { Aids, Child, Entry, GameEntry, Played } from '../journal/journal.ts';
import { inOrder } from '../journal/standing.ts';
import { type Size, sizesIn } from '../maze-files/size-text.ts';
import type { Fact } from '../mazes/facts.ts';
import { routeLength } from '../mazes/generator-3/topics.ts';
import { tablesOf } from '../topics/level-names.ts';
import type { Order } from '../topics/orders.ts';
import { STAGES, type Stage, stageOf } from '../topics/stages.ts';
import { FIRST_OF_MANY_RULES, aidsOf, handStepsOf } from './aids.ts';
import { thoseThatAre } from './facts.ts';
import { gamesIn } from './judge-game.ts';
import { type Verdict, judge } from './judge.ts';
import { BEYOND, type Path, REVIEW, WINS_A_STAGE, pathOf, trickyInTables } from './path.ts';
import { dueFacts, factsOrder, lateFacts, trickyOrder } from './practice.ts';
import { longestAfter, penaltyFor } from './seed-choice.ts';
import { nextTwist } from './twist-choice.ts';

export type Planned = Order & Pick<Played, 'stage' | 'isEasier'> & { aids?: Aids };

const MAZES_BETWEEN_REVIEWS = 2;
const MOST_NEW_RULES = 2;
/** Plus 1 and minus 1, and then for one table its own plus and minus too. */
const Rules = { OfFirstMix: 4, OfOneTable: 6, OfThreeTables: 8 };
const BOARDS = sizesIn('4x4 4x5 5x6 6x6 6x7 6x8 7x8 7x9 8x9 8x10 9x10 9x12');
/** Seven of them, so that each comes round with another twist. */
const MIX =
  'times-all 8x10,hundreds 7x9,times-6-7-9 8x10,times-all 9x12,master 9x12,times-3-4-8 6x8,times-7-8-12 7x9'.split(
    ',',
  );

/** This board, or a smaller one if its route would grow too fast. A handheld's topic has only its own boards. */
function boardAfter(last: GameEntry | undefined, size: Size, boards = BOARDS): Size {
  const fits = (board: Size): boolean => routeLength(board) <= longestAfter(last);
  return fits(size) ? size : (boards.filter(fits).at(-1) ?? boards[0]);
}

/** One table alone is mostly recital, so once it is met it is mixed with an earlier one. Neighbours mix badly. */
function mixedTopic(stage: Stage, played: number): string {
  const [table, second] = tablesOf(stage.topic);
  const partners = STAGES.slice(0, STAGES.indexOf(stage))
    .map(({ topic }) => tablesOf(topic))
    .filter((tables) => tables.length === 1 && Math.abs(tables[0] - table) > 1)
    .reverse();
  if (!played || second || !partners.length) return stage.topic;
  return `times-${table}-${partners[(played - 1) % partners.length][0]}`;
}

/** A maze that lies between the last one and this topic, if the topic has too many rules more. */
function bridgeTo(name: string, last: GameEntry | undefined): Order | undefined {
  const most = last ? last.rules.split(' ').length + MOST_NEW_RULES : Infinity;
  const tables = tablesOf(name);
  if (name === FIRST_OF_MANY_RULES && most < Rules.OfFirstMix)
    return {
      recipeAt: (seed) => ({ level: Level.None, width: 4, height: 4, rules: '+1 -1', largest: 10, seed }),
    };
  const size = { width: 6, height: 8 };
  if (tables.length && most < Rules.OfOneTable) return { name: `table-${tables.at(-1)}`, size };
  return tables.length > 2 && most < Rules.OfThreeTables ? { name: `times-${tables[1]}`, size } : undefined;
}

function stageMaze(stage: Stage, path: Path, games: GameEntry[], late: Fact[] = []): Planned {
  const last = games.at(-1);
  const played = games.filter((game) => game.stage === stage.topic && game.isFinished).length;
  const { topic, sizes } = stage;
  const name = mixedTopic(stage, played);
  const wanted = sizes[Math.min(path.wins[topic], sizes.length - 1)];
  const size = boardAfter(last, wanted, tablesOf(name).length ? BOARDS : sizes);
  const doors = tablesOf(topic).length ? played > 0 && last?.twist !== 'doors' : undefined;
  return {
    ...(bridgeTo(name, last) ?? { name, size }),
    stage: topic,
    twist: nextTwist(games, size, doors),
    aids: { ...aidsOf(stage), handSteps: handStepsOf(stage, path.finished, path.wins[topic]) },
    penalty: penaltyFor(last, late),
  };
}

function mixedMaze(games: GameEntry[], late: Fact[]): Planned {
  const last = games.at(-1);
  const [name, board] = MIX[games.filter(({ stage }) => stage === BEYOND).length % MIX.length].split(' ');
  const size = boardAfter(last, sizesIn(board)[0], tablesOf(name).length ? BOARDS : stageOf(name)!.sizes);
  return { name, size, stage: BEYOND, twist: nextTwist(games, size), penalty: penaltyFor(last, late) };
}

/** The facts that the next maze must ask, if it is to be a review. Only a door can ask a slow one. */
function factsToReview(path: Path, verdict: Verdict, games: GameEntry[], today: number): Fact[] {
  const { here, wins, isDone } = path;
  if (wins[here.topic] === WINS_A_STAGE && !isDone) return trickyInTables(verdict.facts, here);
  if (games.slice(-MAZES_BETWEEN_REVIEWS).some(({ stage }) => stage === REVIEW)) return [];
  const late = games.at(-1)?.twist === 'doors' ? [] : lateFacts(verdict);
  const pressing = [...verdict.trickyFacts, ...dueFacts(verdict, today), ...late];
  return pressing.length ? [...pressing, ...thoseThatAre(verdict.facts, 'shaky')] : [];
}

const onPath = (entries: Entry[]): GameEntry[] => gamesIn(inOrder(entries)).filter(({ stage }) => stage);

/** What Play starts. Like the others here, it takes the child's own entries. */
export function nextMaze(child: Pick<Child, 'age'>, entries: Entry[], today: number): Planned {
  const [path, verdict, games] = [pathOf(child, entries), judge(entries), onPath(entries)];
  const late = lateFacts(verdict);
  const weak = factsToReview(path, verdict, games, today);
  if (!weak.length) return path.isDone ? mixedMaze(games, late) : stageMaze(path.here, path, games, late);
  const last = games.at(-1);
  const { facts, size = BOARDS.at(-1)! } = factsOrder(verdict, weak);
  const twist = nextTwist(games, size, last?.twist !== 'doors');
  const aids = { hasNoClock: aidsOf(path.here).hasNoClock };
  return { facts, size: boardAfter(last, size), stage: REVIEW, twist, aids, penalty: penaltyFor(last, late) };
}

/** It is offered to a child who struggles, and to any who asks for help. It has no twist. */
export function easierMaze(
  child: Pick<Child, 'age'>,
  entries: Entry[],
  isAsked = false,
): Planned | undefined {
  const path = pathOf(child, entries);
  const stage = isAsked ? path.fallback : path.easier;
  return stage && { ...stageMaze(stage, path, []), isEasier: true };
}

/** "My tricky sums", if there is anything to ask. */
export function trickyMaze(entries: Entry[], today: number): Planned | undefined {
  const verdict = judge(entries);
  const order = trickyOrder(verdict, today);
  const late = lateFacts(verdict);
  const twist =
    order && 'facts' in order && late.some((fact) => order.facts.includes(fact)) ? 'doors' : undefined;
  return order && { ...order, stage: REVIEW, twist, penalty: penaltyFor(undefined, late) };
}
