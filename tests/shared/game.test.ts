import { describe, expect, test } from 'vitest';
import {
  Spoiled,
  Tally,
  backToWrongTurn,
  factorTo,
  hasVisited,
  hideMaze,
  isFinished,
  isLost,
  isStepBack,
  newGame,
  showMaze,
  step,
  takeHint,
  takeSolution,
  timeOf,
  whyNoRecord,
} from '../../shared/engine/game.ts';
import { parseMazeFile } from '../../shared/maze-files/maze-file.ts';
import { withRoute } from '../../shared/mazes/solver.ts';
import { Origin, kindOf } from '../../shared/engine/origin.ts';
import { decodeGame, encodeGame } from '../../shared/saves/saved-game.ts';

function puzzleOf(text) {
  const { grid, goal } = parseMazeFile(text);
  return { maze: withRoute(grid, goal), kind: kindOf(Origin.OwnMaze, '1'), code: '', seed: 0 };
}

/** The route is cells 0, 1, 2, 3, 7 and 11. From cell 1, cell 5 leads back, and cells 9 and 8 past it do not. */
const PUZZLE = puzzleOf(`rules: +1 -1 x2
  10 11 12 13
  70 10 50 14
  21 20 60 [15]`);

function walked(cells, game = newGame(PUZZLE, false)) {
  for (const cell of cells) step(game, cell, factorTo(game.maze, game.cursor, cell));
  return game;
}

describe('a step', () => {
  test('that a factor allows moves the cursor and leaves a trail', () => {
    const game = walked([1, 2]);
    expect([game.cursor, game.slips]).toEqual([2, 0]);
    expect([0, 1, 2, 3].map((cell) => hasVisited(game, cell))).toEqual([1, 1, 1, 0]);
  });

  test('that none allows is a slip, and one over the edge is not', () => {
    expect(walked([4, 4])).toMatchObject({ cursor: 0, slips: 2 });
    expect(walked([-1])).toMatchObject({ cursor: 0, slips: 0 });
  });

  test('back along a one-way step is refused, but is no slip and blames no sum', () => {
    const game = walked([1, 5, 9, 5, 5]);
    expect(game).toMatchObject({ cursor: 9, slips: 0, slipsInARow: 0, missed: '' });
    expect([...game.tally.subarray(Tally.FirstWrong, Tally.Aimless)]).toEqual(Array(8).fill(0));
    expect([5, 10, -1].map((cell) => isStepBack(game, cell))).toEqual([true, false, false]);
    expect(walked([5], decodeGame(encodeGame(game), PUZZLE)).slips).toBe(0);
  });

  test('towards a visited cell that no step joins to this one is still a slip', () => {
    const round = newGame(puzzleOf('rules: +1\n1 2 9\n4 3 9\n5 6 [7]'), false);
    expect(walked([1, 4, 3, 0], round)).toMatchObject({ cursor: 3, slips: 1 });
  });

  test('onto the goal finishes', () => {
    expect([walked([1, 2, 3, 7]), walked([1, 2, 3, 7, 11])].map(isFinished)).toEqual([false, true]);
  });
});

describe('off the route', () => {
  test('going back to the wrong turn costs 15 seconds', () => {
    const game = walked([1, 5, 9]);
    backToWrongTurn(game);
    expect([game.cursor, timeOf(game)]).toEqual([1, 15_000]);
  });

  test('a player is lost only with no new cell and no way back', () => {
    const walks = [[1], [1, 5], [1, 5, 9], [1, 5, 9, 8], [1, 5, 9, 8, 9]];
    expect(walks.map((cells) => isLost(walked(cells)))).toEqual([false, false, false, true, true]);
  });
});

test('a hint is the next step, the way back, or nothing if there is none', () => {
  expect([[1], [1, 5], [1, 5, 9]].map((cells) => takeHint(walked(cells)))).toEqual([[2], [1], []]);
});

test('the clock runs only while the maze is shown, and showing it twice loses nothing', () => {
  let now = 0;
  const startStopwatch = () => {
    const start = now;
    return () => now - start;
  };
  const game = walked([]);
  const times = [showMaze, showMaze, hideMaze, hideMaze, showMaze].map((change) => {
    change(game, startStopwatch);
    now += 1000;
    return timeOf(game);
  });
  expect(times).toEqual([1000, 2000, 2000, 2000, 3000]);
});

describe('a record', () => {
  test('is spoiled by a hint, by the solution, and by having seen the maze', () => {
    const [hinted, solved] = [walked([]), walked([])];
    takeHint(hinted);
    expect(takeSolution(solved)).toEqual(PUZZLE.maze.route);
    expect([walked([]), hinted, solved, newGame(PUZZLE, true)].map(whyNoRecord)).toEqual([
      Spoiled.No,
      Spoiled.ByHint,
      Spoiled.SeenBefore,
      Spoiled.SeenBefore,
    ]);
  });

  test.each([
    [4, 0],
    [5, 1],
    [9, 1],
    [10, 2],
  ])('over %i moves allows %i slips, and no more', (moves, allowed) => {
    const row = Array.from({ length: moves }, (_, cell) => cell + 1);
    const puzzle = puzzleOf(`rules: +1\n${row.join(' ')}\n${'90 '.repeat(moves - 1)}[${moves + 1}]`);
    const after = (slips) => whyNoRecord(walked(Array(slips).fill(moves), newGame(puzzle, false)));
    expect([after(allowed), after(allowed + 1)]).toEqual([Spoiled.No, Spoiled.BySlips]);
  });
});

describe('a saved game', () => {
  test('has its cursor, trail, wrong turn, slips, time and what spoiled it', () => {
    const game = Object.assign(walked([4, 1, 5, 9]), { elapsedMs: 83_400 });
    takeHint(game);
    const { cursor, visited, wrongTurn, slips, elapsedMs, spoiled } = game;
    expect([cursor, wrongTurn, slips]).toEqual([9, 1, 1]);
    const kept = { cursor, visited, wrongTurn, slips, elapsedMs, spoiled };
    expect(decodeGame(encodeGame(game), PUZZLE)).toMatchObject(kept);
  });

  test('sets no record if it was saved with the maze in view, as the time since is lost', () => {
    const game = walked([1]);
    showMaze(game, () => () => 0);
    expect(whyNoRecord(decodeGame(encodeGame(game), PUZZLE))).toBe(Spoiled.ByPowerCut);
  });
});
