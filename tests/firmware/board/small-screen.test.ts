import { describe, expect, test } from 'vitest';
import { Alphabet } from '../../../firmware/host/alphabet.ts';
import { layOutWords } from '../../../firmware/host/lay-out-words.ts';
import { readyMadeFirmware } from '../../../firmware/host/ready-made.ts';
import { BOARDS } from '../../../firmware/profiles/boards.ts';
import { TEXT_FONT } from '../../../shared/bundle/font.ts';
import { SMALL_FONT } from '../../../shared/bundle/small-font.ts';
import { neighbour } from '../../../shared/engine/maze.ts';
import { smallScreen } from '../../../words/en/small-screen.ts';
import { LANGUAGES } from '../../../words/languages.ts';
import { mazeFrom } from '../../support/player.ts';
import { ShieldPlayer } from '../../support/shield-player.ts';
import { tourShield } from '../../support/shield-tour.ts';

const switchOn = (build = {}) =>
  new ShieldPlayer(readyMadeFirmware({ board: 'microbit', ...build }), { instrument: undefined });

/** Some signs share their pixels with letters. */
const plain = (text) => text.replace(/×/g, 'x').replace(/÷/g, '/').replace(/\s+/g, '');

/** Every step is allowed, and each number tells its cell's distance from the start. */
function slope(width, height) {
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (x === width - 1 && y === height - 1 ? `[${x + y}]` : x + y)),
  );
  return mazeFrom(`rules: +1 -1\n${rows.map((row) => row.join(' ')).join('\n')}`);
}

test.each(LANGUAGES)('in %s, all that each screen has to say can be read on one of its pages', (lang) => {
  const player = switchOn({ lang });
  const seen = new Map();
  tourShield(player, (name) =>
    seen.set(name, { ...seen.get(name), screen: player.screen, [player.text]: true }),
  );
  expect(seen.size).toBeGreaterThan(30);
  for (const { screen, ...pages } of seen.values()) {
    const { title, paragraphs = [], entries, selected, question, message, factors, explanation } = screen;
    const entry = entries?.[selected];
    const said = [
      screen.name === 'title' ? '' : title,
      ...paragraphs.flatMap(({ text, value }) => [text, value]),
      entry?.label,
      entry?.value,
      screen.notice ?? entry?.note,
      screen.left,
      screen.right,
      question?.text,
      message?.text,
      factors?.join(''),
      explanation,
    ];
    for (const text of said.filter(Boolean))
      expect(plain(Object.keys(pages).join(''))).toContain(plain(text));
  }
});

test('the build refuses a word that fits only the large screen, and the small font has every letter', () => {
  const layOut = (translated) =>
    layOutWords({}, new Alphabet('en'), 'words/en.ts', BOARDS.microbit.layout.Room, {
      english: smallScreen,
      translated,
    });
  expect(() => layOut(smallScreen)).not.toThrow();
  expect(() => layOut({ lines: { credit: 'w'.repeat(27) } })).toThrow(
    /smallScreen.*credit.* in 26 characters/,
  );
  expect([...TEXT_FONT.glyphs.keys()].filter((letter) => !SMALL_FONT.glyphs.has(letter))).toEqual([]);
});

describe('a maze', () => {
  test.each([
    [2, 2],
    [8, 6],
    [6, 8],
    [9, 12],
    [16, 2],
    [16, 16],
  ])('of %ix%i always shows the cursor, its neighbours and the way to the goal', (width, height) => {
    const player = switchOn({ maze: slope(width, height) });
    const taps = (name, count) => Array(count).fill(name);
    const round = [taps('right', width - 1), taps('down', height - 2), taps('left', width - 1), ['down']];
    for (const name of [...round.flat(), ...taps('right', width - 2), ...taps('up', height - 1)]) {
      const { cursor, cells, goal, visited } = player.tap(name).screen;
      const shown = player.reading.maze;
      expect(shown.width).toBe(Math.min(width, 8));
      const at = player.cellsMarked('cursor')[0];
      const first = cursor - (at % shown.width) - Math.floor(at / shown.width) * width;
      const inView = shown.tiles.map(
        (_, tile) => first + (tile % shown.width) + Math.floor(tile / shown.width) * width,
      );
      expect(shown.tiles.map(({ value }) => value)).toEqual(inView.map((cell) => cells[cell]));
      expect(player.cellsMarked('trail').map((tile) => inView[tile])).toEqual(
        inView.filter((cell) => visited[cell] && cell !== cursor),
      );
      const neighbours = [0, 1, 2, 3]
        .map((way) => neighbour(player.grid, cursor, way))
        .filter((cell) => cell >= 0);
      expect(inView).toEqual(expect.arrayContaining(neighbours));
      const [isRight, isBelow] = [inView.at(-1) % width < width - 1, inView.at(-1) < goal + 1 - width];
      expect(shown.towardsGoal).toBe([undefined, '→', '↓', '↘'][isRight + 2 * isBelow]);
    }
  });

  test('scrolls through its solution by itself, and comes back to the cursor', () => {
    const player = switchOn({ maze: slope(16, 16) })
      .tap('fire')
      .choose('Solution')
      .answer('Y');
    expect(player.cellsMarked('goal')).toEqual([]);
    expect(player.wait(8000).cellsMarked('goal')).toHaveLength(1);
    expect(player.tap('back').cellsMarked('cursor')).toEqual([0]);
    expect(player.cellsMarked('route')).toEqual([]);
  });
});

test('a long menu scrolls to each entry', () => {
  const player = switchOn().tap('right').choose('Topics', 'Times');
  for (const { label } of [...player.screen.entries, player.screen.entries[0]]) {
    expect(player.text).toContain(`> ${label}\n`);
    player.tap('down');
  }
});

test.each([
  ['the title', (player) => player, 'title', 'title'],
  ['a side page', (player) => player.tap('right').choose('Topics'), 'more', 'title'],
  ['a question', (player) => player.choose('New game').answer('N'), 'title', 'title'],
  ['a code', (player) => player.choose('Enter code').tap('right'), 'enter-code', 'title'],
  ['a maze', (player) => player.choose('Levels', '1984'), 'pause', 'pause'],
  ['the pause menu', (player) => player.choose('Levels', '1984').tap('fire'), 'play', 'play'],
  ['"Restart?"', (player) => player.choose('Levels', '1984').tap('fire').choose('Restart'), 'pause', 'pause'],
  ['"Need help?"', (player) => player.choose('Levels', '1984').wait(31_000), 'play', 'pause'],
  ['the finish', (player) => player.choose('Levels', 'starter').finish(), 'title', 'title'],
])('from %s, B and menu lead back', (_, reach, ...wanted) => {
  expect(['back', 'menu'].map((button) => reach(switchOn()).tap(button).screen.name)).toEqual(wanted);
});
