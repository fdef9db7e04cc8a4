/** How good the mazes are. Seeded, so every machine gives the same figures. */
import { generateMaze } from '../../shared/mazes/generate.ts';
import { LEVEL_NAMES } from '../../shared/topics/level-names.ts';
import { Level, classicRecipe, levelRecipe } from '../../shared/engine/recipe.ts';
import { AWKWARD_RULES, mean, measure } from '../support/maze-measures.ts';
import { sumsToFinish } from '../support/model-player.ts';
import type { Measurement } from './measurement.ts';

const FIRST_LEVELS = LEVEL_NAMES.slice(0, Level.None);
const SEEDS = [...Array(200).keys()];

export function measureMazes(): Measurement[] {
  const sets = AWKWARD_RULES.flatMap((rules) =>
    [
      [12, 16],
      [16, 12],
    ].map(([width, height]) => ({
      rules,
      mazes: SEEDS.map((seed) => measure(generateMaze({ ...classicRecipe(rules, seed), width, height }))),
    })),
  );
  const scaled = sets.filter(({ rules }) => rules.includes('x'));
  const worst = (name, among, valueOf, target, better, unit = '%', pool = mean) => ({
    measure: name,
    value: Math[better === 'lower' ? 'max' : 'min'](...among.map(({ mazes }) => pool(mazes.map(valueOf)))),
    unit,
    target,
    better,
  });
  const sums = FIRST_LEVELS.map((_, level) =>
    mean(SEEDS.map((seed) => sumsToFinish(generateMaze(levelRecipe(level, seed)), seed))),
  );
  return [
    worst('Moves in the solution, mean', sets, (maze) => maze.moves, 45, 'higher', ''),
    worst(
      'Moves in the solution, fewest',
      sets,
      (maze) => maze.moves,
      25,
      'higher',
      '',
      (moves) => Math.min(...moves),
    ),
    worst('Cells that can be reached', sets, (maze) => maze.reach * 100, 90, 'higher'),
    worst('Cells of the solution with a legal wrong turn', sets, (maze) => maze.wrongTurns, 10, 'higher', ''),
    worst('Share of the solution found by eye', sets, (maze) => maze.foundByEye * 100, 30, 'lower'),
    worst(
      'Solutions that need times or divide',
      scaled,
      (maze) => (maze.scaledMoves ? 100 : 0),
      95,
      'higher',
    ),
    worst(
      'Moves that need times or divide',
      scaled,
      (maze) => (maze.scaledMoves / maze.moves) * 100,
      50,
      'lower',
    ),
    ...FIRST_LEVELS.slice(1).map((name, below): Measurement => ({
      measure: `Sums to finish ${name}, against ${LEVEL_NAMES[below]}`,
      value: sums[below + 1] / sums[below],
      unit: 'times',
      target: 1.25,
      better: 'higher',
    })),
  ];
}
