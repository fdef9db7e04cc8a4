/** How good the topics and master are. Seeded, so every machine gives the same figures. */
import { generateMaze } from '../../shared/mazes/generate.ts';
import { TOPIC_NAMES, parseLevel } from '../../shared/topics/level-names.ts';
import { levelRecipe } from '../../shared/engine/recipe.ts';
import { mean } from '../support/maze-measures.ts';
import { sumsToFinish } from '../support/model-player.ts';
import { MASTER_TARGETS, TOPIC_TARGETS, meansOver, teachingMeasures } from '../support/teaching-measures.ts';
import type { Measurement } from './measurement.ts';

const SEEDS = [...Array(500).keys()];

const mazesOf = (name) => SEEDS.map((seed) => generateMaze(levelRecipe(parseLevel(name), seed)));

/** The row of the worst of these figures. */
export function worstOf(label, figures, [name, key, better, target]): Measurement {
  const scale = target < 1 ? 100 : 1;
  const value = Math[better === 'lower' ? 'max' : 'min'](...figures.map((figure) => figure[key]));
  return {
    measure: `${label}: ${name}`,
    value: value * scale,
    unit: target < 1 ? '%' : '',
    target: target * scale,
    better,
  };
}

export function measureTeaching(): Measurement[] {
  const topics = TOPIC_NAMES.map((name) => meansOver(mazesOf(name)));
  const [master, expert] = [mazesOf('master'), mazesOf('expert')];
  const [masterMeans, expertMeans] = [meansOver(master), meansOver(expert)];
  const leastPractice = (label, key, target, names = [label]) =>
    worstOf('Worst maze', names.flatMap(mazesOf).map(teachingMeasures), [
      `moves that practise ${label}`,
      key,
      'higher',
      target,
    ]);
  return [
    ...TOPIC_TARGETS.map((target) => worstOf('Worst topic', topics, target)),
    leastPractice(
      'a table',
      'scaled',
      0.4,
      TOPIC_NAMES.filter((name) => name.startsWith('table')),
    ),
    leastPractice('doubles', 'scaled', 0.4),
    leastPractice('tens', 'tens', 0.4),
    leastPractice('crossing-ten', 'crossings', 0.7),
    ...MASTER_TARGETS.map((target) => worstOf('Master', [masterMeans], target)),
    ...MASTER_TARGETS.slice(0, -1).map((target) => ({
      ...worstOf('Expert', [expertMeans], target),
      target: undefined,
    })),
    {
      measure: 'Sums to finish master, against expert',
      value: mean(master.map(sumsToFinish)) / mean(expert.map(sumsToFinish)),
      unit: 'times',
      better: 'higher',
    },
  ];
}
