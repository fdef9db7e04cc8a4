/** What to play next: a stage's maze, a review, or past the last stage a mix. docs/play/tutor.md gives the rules in words. */
import { Level } from '../engine/recipe.ts';
import type { Aids, Child, Entry, GameEntry, Played } from '../journal/journal.ts';
import { KindName, kindOf } from '../journal/kind.ts';
import { inOrder } from '../journal/standing.ts';
import { type Size, sizesIn } from '../mazes/size.ts';
import { MOST_FACTS, coverableFacts, tablesFor } from '../mazes/fact-lists.ts';
import { type Fact, factFrom } from '../mazes/facts.ts';
import { routeLength } from '../mazes/generator-3/topics.ts';
import { tablesOf } from '../topics/level-names.ts';
import type { Order } from '../topics/orders.ts';
import { STAGES, type Stage, stageOf } from '../topics/stages.ts';
import { FIRST_OF_MANY_RULES, aidsOf, handStepsOf } from './aids.ts';
import { thoseThatAre } from './facts.ts';
import { gamesIn } from './judge-game.ts';
import { type Verdict, judge } from './judge.ts';
import { BEYOND, type Path, REVIEW, WINS_A_STAGE, pathOf, trickyInTables } from './path.ts';
import { dueFacts, factsOrder, lateFacts, tableFor, trickyOrder } from './practice.ts';
import { longestAfter, penaltyFor } from './seed-choice.ts';
import { nextTwist } from './twist-choice.ts';

export type Planned = Order & Pick<Played, 'stage' | 'isEasier'> & { aids?: Aids };

const MAZES_BETWEEN_REVIEWS = 2;
const MOST_NEW_RULES = 2;
/** Plus 1 and minus 1, and then for one table its own plus and minus too. */
const Rules = { OfFirstMix: 4, OfOneTable: 6, OfThreeTables: 8 };
const BOARDS = sizesIn('5x6 6x6 6x7 6x8 7x8 7x9 8x9 8x10 9x10 9x12');
/** A table is met on this, so that little of its stage is recital. */
const SMALL_BOARD = { width: 6, height: 8 };
const UP_AND_DOWN = { level: Level.None, width: 4, height: 4, rules: '+1 -1', largest: 10 };
const EASY_ENTRIES = [3, 4, 5];
/** Past the last stage. There are seven, so that each comes round with another twist. */
const MIX = ['times-all', 'hundreds', 'times-6-7-9', 'times-all', 'master', 'times-3-4-8', 'times-7-8-12'];
const MIX_BOARDS = sizesIn('8x10 7x9 8x10 9x12 9x12 6x8 7x9');

const mostRulesAfter = (last?: GameEntry): number =>
  last ? last.rules.split(' ').length + MOST_NEW_RULES : Infinity;

/** This board, or a smaller one if its route would grow too fast. A handheld's topic has only its own boards. */
function boardAfter(last: GameEntry | undefined, size: Size, boards = BOARDS): Size {
  const fits = (board: Size): boolean => routeLength(board) <= longestAfter(last);
  return fits(size) ? size : (boards.filter(fits).at(-1) ?? boards[0]);
}

/** One table alone is mostly recital, so it is mixed with each earlier one in turn. Neighbours mix badly. */
function partnerOf(table: number, here: Stage, turn: number): number | undefined {
  const partners = STAGES.slice(0, STAGES.indexOf(here))
    .map(({ topic }) => tablesOf(topic))
    .filter((tables) => tables.length === 1 && Math.abs(tables[0] - table) > 1);
  return partners.reverse()[turn % partners.length]?.[0];
}

function mixedTopic(stage: Stage, played: number): string {
  const [table, second] = tablesOf(stage.topic);
  const partner = played && !second && table && partnerOf(table, stage, played - 1);
  return partner ? `times-${table}-${partner}` : stage.topic;
}

/** The facts of one table give each other away too, so two easy ones of another table join the weakest. */
function mixedFacts(facts: Fact[], here: Stage, turn: number): Fact[] {
  const [table, second] = tablesFor(facts)!;
  const partner = !second && partnerOf(table, here, turn);
  if (!partner) return facts;
  const easy = EASY_ENTRIES.filter((entry) => entry !== table).map((entry) => factFrom(entry, partner));
  return coverableFacts([...facts.slice(0, MOST_FACTS - 2), ...easy]);
}

/** A maze that lies between the last one and this topic, if the topic has too many rules more. */
function bridgeTo(topic: string, last: GameEntry | undefined): Order | undefined {
  const [most, tables, size] = [mostRulesAfter(last), tablesOf(topic), SMALL_BOARD];
  if (topic === FIRST_OF_MANY_RULES && most < Rules.OfFirstMix)
    return { recipeAt: (seed) => ({ ...UP_AND_DOWN, seed }) };
  if (tables.length && most < Rules.OfOneTable) return { name: `table-${tables.at(-1)}`, size };
  return tables.length > 2 && most < Rules.OfThreeTables ? { name: `times-${tables[1]}`, size } : undefined;
}

function stageMaze(stage: Stage, path: Path, games: GameEntry[], late: Fact[] = []): Planned {
  const { topic, sizes } = stage;
  const last = games.at(-1);
  const played = games.filter((game) => game.stage === topic && game.isFinished).length;
  const tables = tablesOf(topic).length;
  const wanted = tables === 1 && !played ? SMALL_BOARD : sizes[Math.min(path.wins[topic], sizes.length - 1)];
  const size = boardAfter(last, wanted, tables ? BOARDS : sizes);
  return {
    ...(bridgeTo(topic, last) ?? { name: mixedTopic(stage, played), size }),
    stage: topic,
    twist: nextTwist(games, size, tables ? played > 0 && last?.twist !== 'doors' : undefined),
    aids: { ...aidsOf(stage), handSteps: handStepsOf(stage, path.finished, path.wins[topic]) },
    penalty: penaltyFor(last, late),
  };
}

function mixedMaze(games: GameEntry[], late: Fact[]): Planned {
  const last = games.at(-1);
  const turn = games.filter(({ stage }) => stage === BEYOND).length % MIX.length;
  const name = MIX[turn];
  const size = boardAfter(last, MIX_BOARDS[turn], tablesOf(name).length ? BOARDS : stageOf(name)!.sizes);
  return { name, size, stage: BEYOND, twist: nextTwist(games, size), penalty: penaltyFor(last, late) };
}

/** The facts that are asked in about every third maze. Only a door can ask a slow one. */
function factsToReview(verdict: Verdict, games: GameEntry[], today: number): Fact[] {
  if (games.slice(-MAZES_BETWEEN_REVIEWS).some((game) => kindOf(game).name === KindName.Tricky)) return [];
  const late = games.at(-1)?.twist === 'doors' ? [] : lateFacts(verdict);
  const pressing = [...verdict.trickyFacts, ...dueFacts(verdict, today), ...late];
  return pressing.length ? [...pressing, ...thoseThatAre(verdict.facts, 'shaky')] : [];
}

function reviewMaze(verdict: Verdict, weak: Fact[], here: Stage, games: GameEntry[]): Planned {
  const last = games.at(-1);
  const { facts: asked, size: wanted = BOARDS.at(-1)! } = factsOrder(verdict, weak);
  const facts = mixedFacts(asked, here, games.length);
  const size = boardAfter(last, wanted);
  while (mostRulesAfter(last) < Rules.OfThreeTables && tablesFor(facts)!.length > 2) facts.pop();
  const twist = nextTwist(games, size, last?.twist !== 'doors');
  const bridge = bridgeTo(`times-${tableFor(verdict.facts, weak)}`, last);
  return {
    ...(bridge ?? { facts, size }),
    stage: REVIEW,
    twist,
    penalty: penaltyFor(last, lateFacts(verdict)),
  };
}

const onPath = (entries: Entry[]): GameEntry[] => gamesIn(inOrder(entries)).filter(({ stage }) => stage);

/** What Play starts. Like the others here, it takes the child's own entries. */
export function nextMaze(child: Pick<Child, 'age'>, entries: Entry[], today: number): Planned {
  const [path, verdict, games] = [pathOf(child, entries), judge(entries), onPath(entries)];
  const { here, wins, isDone } = path;
  // Only its tricky facts can hold a stage that has all its wins.
  if (wins[here.topic] === WINS_A_STAGE && !isDone)
    return { ...reviewMaze(verdict, trickyInTables(verdict.facts, here), here, games), stage: here.topic };
  const weak = factsToReview(verdict, games, today);
  if (weak.length) return reviewMaze(verdict, weak, here, games);
  return isDone ? mixedMaze(games, lateFacts(verdict)) : stageMaze(here, path, games, lateFacts(verdict));
}

/** It is offered to a child who struggles, and to any who asks for help. It brings no new twist. */
export function easierMaze(
  child: Pick<Child, 'age'>,
  entries: Entry[],
  isAsked = false,
): Planned | undefined {
  const [path, games] = [pathOf(child, entries), onPath(entries)];
  const stage = isAsked ? path.fallback : path.easier;
  if (!stage) return undefined;
  const { twist, ...maze } = stageMaze(stage, path, games);
  return { ...maze, isEasier: true, twist: games.find((game) => game.twist === twist)?.twist };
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
