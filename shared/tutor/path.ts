/** Where a child stands on the path. Like all else, it is computed from the journal. */
import { Spoiled } from '../engine/game.ts';
import type { Child, Entry, GameEntry } from '../journal/journal.ts';
import { isCheck } from '../journal/kind.ts';
import { inOrder } from '../journal/standing.ts';
import { type Fact, pairOf } from '../mazes/facts.ts';
import { tablesOf } from '../topics/level-names.ts';
import { STAGES, type Stage, stageOf } from '../topics/stages.ts';
import { FIRST_OF_MANY_RULES, LAST_EARLY_YEAR } from './aids.ts';
import { type Knowledge, type Trace, learnFacts, thoseThatAre } from './facts.ts';
import { gamesIn, judgeGame } from './judge-game.ts';
import { SLIPS_OF_A_HARD_GAME } from './judge.ts';

export const WINS_A_STAGE = 3;
/** What Played.stage is for a maze of tricky or slow facts, and for one past the last stage. */
export const REVIEW = 'tricky';
export const BEYOND = 'beyond';

const MISSES_BEFORE_OFFER = 2;
/** A table's stage may leave this many tricky facts. After so many mazes it is passed all the same. */
const Table = { MostTricky: 1, MostMazes: 9 };
/** The path had none of these when games kept no steps, so such games lead past them. */
const LATER_STAGES = ['add-facts', 'within-100', 'times-all'];

export interface Path {
  /** With all of them passed, it is the last. */
  here: Stage;
  /** By each stage's id, up to WINS_A_STAGE. */
  wins: Record<string, number>;
  /** The ids of the stages whose prizes are the child's. */
  passed: string[];
  isDone: boolean;
  /** The stage to fall back on. It is `easier` too, when the child struggles. */
  fallback?: Stage;
  easier?: Stage;
  /** Mazes finished on the page. */
  finished: number;
}

/** The tricky facts of the table, or the tables, that a stage is for. */
export function trickyInTables(facts: Knowledge, { topic }: Stage): Fact[] {
  const tables = tablesOf(topic);
  return thoseThatAre(facts, 'tricky').filter((fact) => pairOf(fact).some((side) => tables.includes(side)));
}

/** As for two stars, except that even the shortest route forgives one slip. */
function isAccurate({ isFinished, spoiled, slips }: GameEntry): boolean {
  return isFinished && (spoiled === Spoiled.No || (spoiled === Spoiled.BySlips && slips < 2));
}

const firstOfYear = (year: number): Stage => STAGES.find((stage) => stage.year === year)!;

/** A child starts a year below their own, as an easy start costs less than a hard one. */
function stageByAge(age = 0): Stage {
  return age < 6
    ? STAGES[0]
    : age < 7
      ? stageOf(FIRST_OF_MANY_RULES)!
      : firstOfYear(Math.min(5, Math.floor(age) - 5));
}

/** A released game counts by the released rule: for the stage of its own topic, whatever facts were tricky. */
function stageCounted({ steps, stage, topic = '' }: GameEntry): Stage | undefined {
  return steps === undefined
    ? stageOf(topic)
    : (stageOf(stage) ?? stageOf(topic.replace('table-', 'times-')));
}

/** Takes a child's games one by one. What is passed depends on those alone, and never on the child's age. */
class Walk {
  readonly wins = Object.fromEntries(STAGES.map(({ topic }) => [topic, 0]));
  readonly passed = new Set<Stage>();
  misses = 0;
  private stages = STAGES;
  private readonly facts: Record<string, Trace> = {};
  private readonly mazes = new Map<Stage | undefined, number>();
  /** The stage that a review is played for. */
  private current: Stage | undefined;

  constructor(public here: Stage) {}

  /** One who was placed too high goes back a year, and anyone else a stage. */
  get fallback(): Stage | undefined {
    const before = this.stages[this.stages.indexOf(this.here) - 1] as Stage | undefined;
    return before && (this.wins[before.topic] || this.passed.has(before) ? before : firstOfYear(before.year));
  }

  /** Two stars from a handheld or the first release pass a stage. */
  addStars(stars: Record<string, number>): void {
    for (const stage of STAGES.filter(({ released }) => released.some((topic) => stars[topic] > 1))) {
      this.wins[stage.topic] = WINS_A_STAGE;
      this.passed.add(stage);
      if (STAGES.indexOf(stage) > STAGES.indexOf(this.here)) this.here = stage;
    }
  }

  addGame(game: GameEntry): void {
    const stage = stageCounted(game);
    const isReleased = game.steps === undefined;
    learnFacts(this.facts, game);
    if (stage && !game.isEasier) this.current = stage;
    if (stage && game.stage) this.steer(game, stage);
    if (stage && isAccurate(game) && this.wins[stage.topic] < WINS_A_STAGE) this.wins[stage.topic]++;
    const { counts, isGuessing } = judgeGame(game);
    const playedFor = game.stage === REVIEW ? this.current : stage;
    if (counts && !isGuessing && !isReleased) this.mazes.set(playedFor, (this.mazes.get(playedFor) ?? 0) + 1);
    for (const each of STAGES)
      if (!this.passed.has(each) && this.passes(each, isReleased)) this.passed.add(each);
    this.moveOn(isReleased);
  }

  moveOn(isReleased: boolean): void {
    const isSkipped = (stage: Stage): boolean => isReleased && LATER_STAGES.includes(stage.topic);
    while ((this.passed.has(this.here) || isSkipped(this.here)) && this.here !== STAGES.at(-1)) {
      const left = this.here;
      this.here = this.stages[this.stages.indexOf(left) + 1];
      if (!this.passed.has(left)) this.stages = this.stages.filter((stage) => stage !== left);
    }
  }

  private steer(game: GameEntry, stage: Stage): void {
    if (!game.isFinished && game.slips < SLIPS_OF_A_HARD_GAME && !game.isEasier) return;
    if (stage === this.fallback && (game.isEasier || this.misses >= MISSES_BEFORE_OFFER))
      [this.here, this.misses] = [stage, 0];
    const isMiss = stage === this.here && !this.passed.has(stage) && !isAccurate(game);
    this.misses = isMiss ? this.misses + 1 : 0;
  }

  private passes(stage: Stage, isReleased: boolean): boolean {
    if ((this.mazes.get(stage) ?? 0) >= Table.MostMazes && tablesOf(stage.topic).length) return true;
    if (this.wins[stage.topic] < WINS_A_STAGE) return false;
    return isReleased || trickyInTables(this.facts, stage).length <= Table.MostTricky;
  }
}

/** Takes the child's own entries. */
export function pathOf(child: Pick<Child, 'age'>, entries: Entry[]): Path {
  const walk = new Walk(stageByAge(child.age));
  const games = gamesIn(inOrder(entries));
  for (const entry of entries) if (entry.type === 'log') walk.addStars(entry.progress.stars);
  walk.moveOn(true);
  for (const game of games) walk.addGame(game);
  const { here, wins, passed, fallback, misses } = walk;
  return {
    here,
    wins,
    passed: STAGES.filter((stage) => passed.has(stage)).map(({ topic }) => topic),
    isDone: passed.has(here),
    fallback,
    easier: misses >= MISSES_BEFORE_OFFER ? fallback : undefined,
    finished: games.filter((game) => game.isFinished && !isCheck(game)).length,
  };
}

/** Whether to leave out codes, tenths and Share. Someone of no known age who only follows links is not young. */
export function isYoung(child: Pick<Child, 'age'>, entries: Entry[]): boolean {
  if (child.age) return stageByAge(child.age).year <= LAST_EARLY_YEAR;
  return gamesIn(entries).some(({ stage }) => stage) && pathOf(child, entries).here.year <= LAST_EARLY_YEAR;
}
