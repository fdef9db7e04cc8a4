import { expect, test } from 'vitest';
import { Drag } from '../../web/input/drag.ts';

/** The steps that a touch through these points tries, on a 5x5 maze with the player in the middle, at 12. */
function tried(points, refused = -1) {
  const [first, ...rest] = points
    .split(' ')
    .map((point) => point.split(',').map(Number))
    .map(([x, y]) => ({ x, y }));
  const steps = [];
  const drag = new Drag(
    { width: 5, height: 5, cursor: 12 },
    first,
    (cell) => steps.push(cell) && cell !== refused,
  );
  for (const point of rest) drag.moveTo(point);
  drag.lift();
  return steps;
}

test.each([
  ['a tap on a neighbour, even at its edge', '3.05,2.9', [13]],
  ['a tap that trembles', '3.5,2.5 3.6,2.4', [13]],
  ['a tap on a diagonal', '3.5,3.5', []],
  ['a quick straight drag', '2.5,2.5 4.5,2.5', [13, 14]],
  ['a drag that starts on a neighbour', '3.5,2.5 3.5,3.5', [13, 18]],
  ['a drag that rounds a corner', '2.5,2.5 3.2,2.75 3.5,3.5', [13, 18]],
  ['a drag that brushes a neighbour', '2.5,2.5 2.5,1.85 2.5,2.5 3.5,2.5', [13]],
  ['a drag that overshoots a little', '2.5,2.5 4.1,2.5 3.5,2.5 3.5,3.5', [13, 18]],
  ['a drag there and back', '2.5,2.5 3.5,2.5 2.5,2.5', [13, 12]],
  ['a diagonal drag', '2.5,2.5 4.5,4.5', []],
  [
    'a finger that wanders off, and comes back over a neighbour',
    '2.5,2.5 3.5,3.5 2.5,3.5 2.5,2.5 1.5,2.5',
    [11],
  ],
  ['a sweep that starts far away', '0.5,2.5 4.5,2.5', []],
  ['a tap that is taken back', '3.5,2.5 2.5,2.5', []],
])('%s', (_, points, steps) => {
  expect(tried(points)).toEqual(steps);
});

test('a refusal ends the drag, so one gesture is at most one slip', () => {
  expect(tried('2.5,2.5 4.5,2.5 2.5,2.5 2.5,3.5', 13)).toEqual([13]);
});
