import { expect, test } from 'vitest';
import { Column, ORIGIN_ROWS, Origin, PATH, Trait } from '../../shared/engine/origin-table.ts';
import { cellOf, kindFrom, kindOf, originOf, recipeFor } from '../../shared/engine/origin.ts';
import { Level } from '../../shared/engine/recipe.ts';
import { Slot } from '../../shared/saves/keys.ts';

test('origins have the numbers that released logs hold', () => {
  expect(Object.values(Origin)).toEqual([5, 6, 7, 8, 12, 13, 14, 15, 26, 37, 40]);
});

test('the bytes that the board gets say what each row says', () => {
  ORIGIN_ROWS.forEach(({ firstSlot, lastSlot, traits }, origin) => {
    const cells = [Column.FirstSlot, Column.LastSlot, Column.Traits].map((at) => cellOf(kindOf(origin), at));
    expect(cells).toEqual([firstSlot, lastSlot, traits]);
    expect(lastSlot).toBeLessThan(Slot.RecordsEnd);
  });
  for (const step of PATH) expect(ORIGIN_ROWS[step.charCodeAt(0)].traits & Trait.Stars).toBeTruthy();
});

test('a code of free factors counts as own factors', () => {
  expect(originOf(recipeFor(kindOf(Origin.RandomFactors), 1))).toBe(Origin.OwnFactors);
});

test('a kind leads to a recipe, and that back to the kind', () => {
  const detailsOf = ({ level, traits }) => {
    if (level === Level.Tricky) return ['x7', 'x7 +8'];
    return traits & Trait.Sizes ? ['6x8', '9x12', level === Level.Master ? '' : '12x16'] : [''];
  };
  ORIGIN_ROWS.forEach((row, origin) => {
    if (row.level === Level.None) return;
    for (const detail of detailsOf(row)) {
      const recipe = recipeFor(kindOf(origin, detail), 1);
      expect(kindFrom(originOf(recipe), recipe)).toBe(kindOf(origin, detail));
    }
  });
});
