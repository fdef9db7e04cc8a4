import fc from 'fast-check';
import { expect, it } from 'vitest';
import { exampleSteps } from '../../paper/sheet/example.ts';
import { parseRules } from '../../shared/maze-files/rules-text.ts';
import { factorBetween } from '../../shared/engine/rules.ts';

const ROUTE = Uint8Array.of(0, 1, 3);

it('shows a true sum for each operation, then a step that no factor allows', () => {
  const anyRules = fc.array(fc.stringMatching(/^[-+x/][1-9]$/), { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(anyRules, fc.integer({ min: 0, max: 99 }), (factors, largest) => {
      const rules = parseRules(factors.join(' '));
      const steps = exampleSteps({
        width: 2,
        height: 2,
        rules,
        cells: Uint8Array.of(0, 0, 0, largest),
        route: ROUTE,
      });
      const miss = steps.pop();
      expect(miss.to).toBeTypeOf('number');
      expect(factorBetween(rules, miss.from, miss.to)).toBe('');
      expect(new Set(steps.map(({ factor }) => factor[0]))).toEqual(
        new Set(factors.map((factor) => factor[0])),
      );
      for (const { from, to, factor } of steps) expect(factorBetween(factor, from, to)).toBe(factor);
    }),
    { seed: 1 },
  );
});

it("stays within a small maze's numbers", () => {
  const steps = exampleSteps({
    width: 2,
    height: 2,
    rules: '+9 -9 x5 /5',
    cells: Uint8Array.of(1, 2, 3, 20),
    route: ROUTE,
  });
  expect(Math.max(...steps.flatMap(({ from, to }) => [from, to]))).toBeLessThanOrEqual(20);
});
