/** Where a child stands on the path, and what to play next. Like all else, it is computed from the journal. */
import { Spoiled } from '../engine/game.ts';
import type { Size } from '../maze-files/size-text.ts';
import type { Child, Entry, GameEntry } from '../journal/journal.ts';
import { STAGES } from '../topics/stages.ts';

export const WINS_A_STAGE = 3;
const MISSES_BEFORE_OFFER = 2;
const FIRST_OF_MANY_RULES = 'within-10';
/** Stages up to this year show a dead end at once. */
const LAST_EARLY_YEAR = 2;

export interface PathPlace {
  /** A place in STAGES. With all of them done, it is the last. */
  here: number;
  /** For each stage, up to WINS_A_STAGE, at which it is done and its prize is the child's. */
  wins: number[];
  /** The place of a stage to offer to a child who struggles. */
  easier?: number;
  /** Mazes finished on the page. */
  finished: number;
}

export interface PathMaze {
  /** For Played.stage. */
  stage: string;
  /** A level or a topic, as commands name it. */
  topic: string;
  size: Size;
  /** It has one rule and no clock, and a hand helps whenever the child waits. */
  isLesson: boolean;
  /** How many of the route's first steps the hand shows at once. */
  shownSteps: number;
}

/** As for two stars, except that even the shortest route forgives one slip. */
function isAccurate({ isFinished, spoiled, slips }: GameEntry): boolean {
  return isFinished && (spoiled === Spoiled.No || (spoiled === Spoiled.BySlips && slips < 2));
}

function firstOfYear(year: number): number {
  return STAGES.findIndex((stage) => stage.year === year);
}

/** A child starts the year that they would finish at this age, as an easy start costs less than a hard one. */
function placeByAge(age = 0): number {
  if (age === 6) return STAGES.findIndex(({ topic }) => topic === FIRST_OF_MANY_RULES);
  return age < 6 ? 0 : firstOfYear(Math.min(5, age - 5));
}

/** Takes the child's own entries. */
export function placeOnPath(child: Pick<Child, 'age'>, entries: Entry[]): PathPlace {
  const stars = entries.flatMap((entry) => (entry.type === 'log' ? [entry.progress.stars] : []));
  const wins = STAGES.map(({ released }): number =>
    stars.some((earned) => released.some((topic) => earned[topic] > 1)) ? WINS_A_STAGE : 0,
  );
  const games = entries.filter((entry) => entry.type === 'game').sort((a, b) => a.at - b.at);
  let here = Math.max(placeByAge(child.age), wins.lastIndexOf(WINS_A_STAGE));
  let misses = 0;
  const moveOn = (): void => {
    while (wins[here] === WINS_A_STAGE && here < STAGES.length - 1) here++;
  };
  // One who was placed too high goes back a year, and anyone else a stage.
  const easier = (): number | undefined => {
    if (misses < MISSES_BEFORE_OFFER || !here) return undefined;
    return wins[here - 1] ? here - 1 : firstOfYear(STAGES[here - 1].year);
  };

  moveOn();
  for (const game of games) {
    const place = STAGES.findIndex(({ topic }) => topic === game.topic);
    // Leaving a maze is no sign of struggling, unless it went badly.
    if (place < 0 || (!game.isFinished && game.slips < 3)) continue;
    if (game.stage) {
      if (place === easier()) [here, misses] = [place, 0];
      misses = place === here && wins[here] < WINS_A_STAGE && !isAccurate(game) ? misses + 1 : 0;
    }
    if (isAccurate(game) && wins[place] < WINS_A_STAGE) wins[place]++;
    moveOn();
  }
  return { here, wins, easier: easier(), finished: games.filter((game) => game.isFinished).length };
}

function mazeOf(place: number, wins: number, finished: number): PathMaze {
  const { topic, sizes } = STAGES[place];
  const isLesson = !place;
  const isNew = !finished || (topic === FIRST_OF_MANY_RULES && !wins);
  return {
    stage: topic,
    topic,
    size: sizes[Math.min(wins, sizes.length - 1)],
    isLesson,
    shownSteps: isLesson ? ([Infinity, 2, 1][finished] ?? 0) : isNew ? 2 : 0,
  };
}

/** Takes the child's own entries. */
export function nextOnPath(child: Pick<Child, 'age'>, entries: Entry[]): PathMaze & { easier?: PathMaze } {
  const { here, wins, easier, finished } = placeOnPath(child, entries);
  return {
    ...mazeOf(here, wins[here], finished),
    easier: easier === undefined ? undefined : mazeOf(easier, 0, finished),
  };
}

/** Whether a game in hand, which knows only its stage, shows dead ends at once. */
export function showsDeadEnds(stage: string | undefined): boolean {
  return STAGES.some(({ topic, year }) => topic === stage && year <= LAST_EARLY_YEAR);
}
