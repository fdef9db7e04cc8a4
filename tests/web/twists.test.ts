/** Doors, gems, the key and Undo, on the smallest phone. */
import { describe, expect, test } from 'vitest';
import { stepsIn } from '../../shared/journal/steps.ts';
import { explore, legalMoves } from '../../shared/mazes/solver.ts';
import { makeMaze } from '../../shared/topics/make-maze.ts';
import { areNeighbours } from '../../web/input/drag.ts';
import { accessFaults, visit, visitAt } from './browser.ts';
import {
  SMALL_PHONE,
  answerBox,
  button,
  cell,
  choose,
  keyTo,
  plugInGamepad,
  position,
  sample,
  slips,
  status,
  walk,
  wayBetween,
  wrongStep,
} from './player.ts';
import { journalOf } from './stored.ts';
import { SAMANTHA, said, withVoices } from './voices.ts';

const NOON = '2026-03-14T12:00';

function twisted(name, twist, seed = 1) {
  const { code, maze } = makeMaze({ name, twist, seed, size: { width: 7, height: 9 } });
  return { maze, route: [...maze.route], link: `#code=${code}&twist=${twist}` };
}

const doorsOnRoute = ({ maze, route }) =>
  route.flatMap((at, place) =>
    maze.doors.filter(({ cell, from }) => cell === at && from === route[place - 1]),
  );
const typedSteps = async (page) =>
  stepsIn((await journalOf(page.context())).entries[0]).filter(({ isTyped }) => isTyped);

describe('a door', () => {
  const doors = twisted('times-7', 'doors', 2);
  const { maze, route, link } = doors;
  const [door] = doorsOnRoute(doors);
  const [toDoor, fromDoor] = [
    route.slice(0, route.indexOf(door.cell)),
    route.slice(route.indexOf(door.cell)),
  ];
  const hidden = maze.cells[door.cell];

  test('is shown by the hand, opens by touch, and explains a wrong answer, which is a slip', async () => {
    const page = await visit(link, SMALL_PHONE);
    await walk(page, toDoor);
    const [hand, tile] = [
      await page.locator('.lesson-hand').boundingBox(),
      await cell(page, door.cell).boundingBox(),
    ];
    expect(Math.hypot(hand.x - tile.x, hand.y - tile.y)).toBeLessThan(tile.width / 4);
    const tap = async (target) => {
      await page.waitForTimeout(500);
      await target.tap();
    };
    await tap(cell(page, door.cell));
    expect(await answerBox(page).getAttribute('inputmode')).toBe('none');
    expect(await accessFaults(page)).toEqual([]);
    for (const answer of [hidden + 1, hidden]) {
      for (const digit of `${answer}`) await tap(page.getByRole('button', { name: digit, exact: true }));
      await button(page, 'Enter').tap();
      expect(await status(page)).toContain(answer === hidden ? `= ${hidden}` : `= ${hidden}, not ${answer}`);
    }
    expect([await position(page), await cell(page, door.cell).innerText()]).toEqual([door.cell, `${hidden}`]);
    await walk(page, fromDoor, maze);
    expect(await slips(page)).toBe(1);
  });

  test.each([
    [320, 568, '.keypad button, [role=status], [aria-current]'],
    [568, 320, '.keypad button, [role=status]'],
  ])('at %i by %i keeps these in view: %s', async (width, height, selector) => {
    const page = await visit(link, { viewport: { width, height } });
    for (const { from, cell: to } of doorsOnRoute(doors)) {
      await walk(page, route.slice(route.indexOf(await position(page)), route.indexOf(from) + 1), maze);
      await page.keyboard.press(keyTo(from, to));
      await answerBox(page).waitFor();
      const covered = await page.locator(selector).evaluateAll((elements) =>
        elements.flatMap((element) => {
          const box = element.getBoundingClientRect();
          const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
          return element.contains(onTop) ? [] : element.outerHTML;
        }),
      );
      expect(covered).toEqual([]);
      await page.keyboard.press('Escape');
    }
  });

  test('gives its number away nowhere: not in the page, a label, speech, help or the words of a slip', async () => {
    // Its number is on no other tile near by, so whatever says it gives it away.
    const { maze, route, link, door } = Array.from({ length: 60 }, (_, seed) =>
      twisted('times-7', 'doors', seed),
    )
      .map((made) => ({ ...made, door: doorsOnRoute(made)[0] }))
      .find(({ maze, door }) => {
        const [number, wrong] = [maze.cells[door.cell], wrongStep(maze, door.from)];
        const isAlone = maze.cells.filter((other) => other === number).length === 1;
        return number > 20 && isAlone && wrong !== undefined && Math.abs(maze.cells[wrong] - number) <= 7;
      });
    const page = await visit(link, { ...SMALL_PHONE, before: withVoices([SAMANTHA]) });
    await choose(page, 'Pause', 'Settings');
    await page.getByLabel('Read aloud').check();
    await choose(page, 'Resume');
    await walk(page, route.slice(0, route.indexOf(door.from) + 1));
    const seen = [];
    const look = async () =>
      seen.push(await page.getByRole('main').ariaSnapshot(), await page.evaluate(textsIn));
    await page.keyboard.press('n');
    expect(await status(page)).toMatch(/Door .\d+, which opens from/);
    await look();
    await walk(page, [door.from, wrongStep(maze, door.from)]);
    expect(await status(page)).toContain('is not');
    await look();
    await choose(page, 'Help', 'Solution', 'Yes');
    await walk(page, [door.from, door.cell]);
    await look();
    await expect.poll(async () => (await said(page)).at(-1)).toContain('?');
    expect([...seen, ...(await said(page))].join(' ')).not.toMatch(
      new RegExp(`\\b${maze.cells[door.cell]}\\b`),
    );
  });

  test('is a wall from its other sides, and no slip', async () => {
    const { maze, route, link, beside, wall } = Array.from({ length: 20 }, (_, seed) =>
      twisted('times-7', 'doors', seed),
    )
      .flatMap((made) =>
        made.route
          .slice(0, -1)
          .flatMap((beside) => made.maze.doors.map((wall) => ({ ...made, beside, wall }))),
      )
      .find(
        ({ maze, route, beside, wall }) =>
          areNeighbours(maze.width, beside, wall.cell) && wall.from !== beside && !route.includes(wall.cell),
      );
    const page = await visit(link);
    await walk(page, route.slice(0, route.indexOf(beside) + 1), maze);
    await walk(page, [beside, wall.cell]);
    expect([await status(page), await answerBox(page).count()]).toEqual([
      expect.stringContaining('A wall'),
      0,
    ]);
    await walk(page, route.slice(route.indexOf(beside)), maze);
    expect(await slips(page)).toBe(0);
  });

  test('takes an answer by gamepad, which is not timed, and still asks after a reload', async () => {
    const page = await visitAt(NOON, link);
    await walk(page, [...toDoor, door.cell]);
    await page.reload();
    await answerBox(page).waitFor();
    const push = await plugInGamepad(page);
    const focus = () => page.locator('.answer-box :focus').boundingBox();
    for (const name of [...`${hidden}`.split(''), 'Enter']) {
      const target = await page.getByRole('button', { name, exact: true }).boundingBox();
      for (let at = await focus(); at.y !== target.y; at = await focus())
        await push(at.y < target.y ? 'down' : 'up');
      for (let at = await focus(); at.x !== target.x; at = await focus())
        await push(at.x < target.x ? 'right' : 'left');
      await push('fire');
    }
    expect(await position(page)).toBe(door.cell);
    await walk(page, fromDoor, maze);
    expect(await slips(page)).toBe(0);
    await page.clock.resume();
    expect((await typedSteps(page)).map(({ isTimed }) => isTimed)).toEqual(
      doorsOnRoute(doors).map((_, at) => at > 0),
    );
  });
});

/** Every text and attribute that a person or a screen reader could be given. */
function textsIn() {
  const elements = [...document.querySelectorAll('main *')];
  const labels = elements.flatMap((element) =>
    [...element.attributes].filter(({ name }) => /^(aria|data|title|alt|value)/.test(name)),
  );
  const texts = elements.flatMap((element) =>
    [...element.childNodes].filter(({ nodeType }) => nodeType === 3),
  );
  return [...labels.map(({ value }) => value), ...texts.map(({ data }) => data)].join(' ');
}

test('gems are named for a screen reader, counted as they are found, and optional', async () => {
  const { maze, route, link } = twisted('times-4', 'gems');
  const page = await visit(link, SMALL_PHONE);
  await page.getByRole('grid').waitFor();
  expect((await page.locator('#maze-help').textContent()).match(/Gem: \d+, row/g)).toHaveLength(3);
  expect(await accessFaults(page)).toEqual([]);
  const way = maze.gems.map((gem) => wayBetween(maze, 0, gem)).sort((a, b) => a.length - b.length)[0];
  await walk(page, way);
  expect(await status(page)).toContain('A gem! 1 of 3');
  await walk(page, wayBetween(maze, way.at(-1), route.at(-1)));
  await page.getByRole('img', { name: 'Gems: 1 of 3' }).waitFor();
  expect(await slips(page)).toBe(0);
});

test('the flag is locked, which is no slip, and the hand leads from it to the key', async () => {
  const { maze, route, link } = twisted('times-4', 'key');
  const page = await visit(link, SMALL_PHONE);
  await walk(page, route);
  expect([await position(page), await status(page)]).toEqual([
    route.at(-2),
    expect.stringContaining('locked'),
  ]);
  expect(await accessFaults(page)).toEqual([]);
  await page.waitForTimeout(500);
  for (let taps = wayBetween(maze, route.at(-2), maze.key).length - 1; taps; taps--) {
    const { x, y, width, height } = await page.locator('.lesson-hand').boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }
  expect(await status(page)).toContain('The key!');
  await walk(page, wayBetween(maze, maze.key, route.at(-1)));
  expect(await slips(page)).toBe(0);
});

describe('in a one-way maze', () => {
  const { code, maze, route } = sample('hard');

  test('a push at the cell just left is no slip, and Undo takes that step back for 5 s', async () => {
    const place = route.findIndex((at, step) => step && !legalMoves(maze, at).includes(route[step - 1]));
    const page = await visitAt(NOON, `#code=${code}`, SMALL_PHONE);
    await walk(page, [...route.slice(0, place + 1), route[place - 1]]);
    expect(await status(page)).toContain('only goes one way');
    await choose(page, 'Undo');
    expect([await position(page), await page.getByRole('timer').innerText()]).toEqual([
      route[place - 1],
      '0:05',
    ]);
    await walk(page, route.slice(place - 1, place + 1));
    await page.keyboard.press('u');
    await walk(page, route.slice(place - 1));
    expect(await slips(page)).toBe(0);
    expect(await page.getByRole('main').innerText()).toContain('0:10');
  });

  test('a hint in a dead end marks nothing that would be refused, and names the 15 s of the way out', async () => {
    const ways = [...explore(maze).values()].filter((way) => !route.includes(way.at(-1)));
    const way = ways.find((cells) => !legalMoves(maze, cells.at(-1)).length);
    const page = await visitAt(NOON, `#code=${code}`, SMALL_PHONE);
    await walk(page, way);
    await choose(page, 'Help', 'Hint');
    expect([await status(page), await page.locator('.marked').count()]).toEqual([
      expect.stringContaining('15 s'),
      0,
    ]);
    await choose(page, /^Back to the wrong turn.*15 s/);
    expect(await position(page)).toBe(way.findLast((index) => route.includes(index)));
    expect(await page.getByRole('timer').innerText()).toBe('0:15');
  });
});

test('a two-way maze has no Undo', async () => {
  const { code, route } = sample();
  const page = await visit(`#code=${code}`);
  await walk(page, route.slice(0, 3));
  expect(await button(page, 'Undo').count()).toBe(0);
});
