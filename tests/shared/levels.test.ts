import { expect, test } from 'vitest';
import { generateMaze } from '../../shared/mazes/generate.ts';
import { levelRecipe } from '../../shared/engine/recipe.ts';
import { isTwoWay } from '../../shared/engine/rules.ts';
import { mean } from '../support/maze-measures.ts';
import { sumsToFinish } from '../support/model-player.ts';

// Master is measured with the topics.
const levels = [0, 1, 2, 3, 4].map((level) =>
  Array.from({ length: 100 }, (_, seed) => generateMaze(levelRecipe(level, seed))),
);

test('each level takes a model player at least a quarter more sums than the one before', () => {
  const sums = levels.map((mazes) => mean(mazes.map(sumsToFinish)));
  for (let level = 1; level < sums.length; level++)
    expect(sums[level]).toBeGreaterThan(sums[level - 1] * 1.25);
});

test.each([
  [0, '6x8', /^\+1 \+2 -1 -2$/, true, 20, [12, 16]],
  [1, '9x12', /^([+-][1-4] ?){4}$/, true, 50, [27, 34]],
  [2, '12x16', /^([+-]\d ?){4}$/, true, 99, [48, 61]],
  [3, '12x16', /^([+-]\d ?){4}$/, false, 99, [48, 61]],
  [4, '12x16', /^([+-]\d ){4}([x/][2-9] ?){4}$/, false, 99, [48, 61]],
])(
  'level %i is %s, with routes near one length',
  (level, size, rules, twoWay, largest, [shortest, longest]) => {
    for (const maze of levels[level]) {
      expect([`${maze.width}x${maze.height}`, isTwoWay(maze.rules)]).toEqual([size, twoWay]);
      expect(maze.rules).toMatch(rules);
      expect(Math.max(...maze.cells)).toBeLessThanOrEqual(largest);
      expect(maze.route.length - 1).toBeGreaterThanOrEqual(shortest);
      expect(maze.route.length - 1).toBeLessThanOrEqual(longest);
    }
  },
);
