/** Plays the page as a person would: by what its roles show. */
import { mazeOfCode } from '../../shared/topics/make-maze.ts';
import { parseLevel } from '../../shared/topics/level-names.ts';
import { parseMazeFile } from '../../shared/maze-files/maze-file.ts';
import { mazeFor } from '../support/maze-for.ts';
import { legalMoves, solve } from '../../shared/mazes/solver.ts';
import { neighbour } from '../../shared/engine/maze.ts';

export const SMALL_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true };

/** A maze with its code and its route, as a list. */
export function sample(level = 'starter', seed = 1) {
  const { code } = mazeFor({ level: parseLevel(level) }, seed);
  return { code, ...solved(code) };
}

export function solved(code) {
  const { maze } = mazeOfCode(code);
  return { maze, route: [...maze.route] };
}

/** The maze that the address names, with its twist. */
export async function mazeShown(page) {
  await page.getByRole('grid').waitFor();
  const link = new URLSearchParams(new URL(page.url()).hash.slice(1));
  return mazeOfCode(link.get('code'), link.get('twist') ?? undefined).maze;
}

/** The shortest way between two cells, which enters doors only from their own side. */
export function wayBetween(maze, from, to) {
  const ways = new Map([[from, [from]]]);
  for (const [at, way] of ways)
    for (const next of at === maze.route.at(-1) ? [] : legalMoves(maze, at))
      if (!ways.has(next) && !maze.doors?.some((door) => door.cell === next && door.from !== at))
        ways.set(next, [...way, next]);
  return ways.get(to);
}

/** Plays the maze on the page to its finish, twist and all. `slipAt` may give a refused cell to try before a step. */
export async function finishMaze(page, slipAt = (_maze, _from, _to) => undefined) {
  const maze = await mazeShown(page);
  const way =
    maze.key === undefined
      ? [...maze.route]
      : [...wayBetween(maze, 0, maze.key), ...wayBetween(maze, maze.key, maze.route.at(-1)).slice(1)];
  for (const [step, to] of way.slice(1).entries()) {
    const slip = slipAt(maze, way[step], to);
    if (slip !== undefined) await page.keyboard.press(keyTo(way[step], slip));
    await stepBy(page, way[step], to, maze);
  }
  await page.locator('[data-screen=finish]').waitFor();
  return maze;
}

/** Works the route out from the numbers and the sums on the page. */
export async function routeShown(page) {
  await page.locator('[role=grid]').waitFor();
  const text = await page.evaluate(() => {
    const rows = [...document.querySelectorAll('[role=row]')].map((row) =>
      [...row.children].map((cell) => (cell.matches('.goal') ? `[${cell.textContent}]` : cell.textContent)),
    );
    const rules = [...document.querySelectorAll('.factors li')].map((factor) =>
      factor.textContent.replace('·', 'x').replace(':', '/'),
    );
    return [['rules:', ...rules], ...rows].map((row) => row.join(' ')).join('\n');
  });
  const { grid, goal } = parseMazeFile(text);
  return [...solve(grid, goal).path];
}

/** A neighbour of this cell that the rules refuse. */
export function wrongStep(maze, cell) {
  const sides = [0, 1, 2, 3].map((direction) => neighbour(maze, cell, direction));
  return sides.find((next) => next >= 0 && !legalMoves(maze, cell).includes(next));
}

export function keyTo(from, to) {
  if (Math.abs(to - from) === 1) return to > from ? 'ArrowRight' : 'ArrowLeft';
  return to > from ? 'ArrowDown' : 'ArrowUp';
}

export const cell = (page, index) => page.getByRole('gridcell').nth(index);
export const button = (page, name) => page.getByRole('button', { name }).first();
export const answerBox = (page) => page.getByRole('textbox', { name: 'Answer' });
export const heading = (page) => page.getByRole('heading', { level: 1 }).innerText();
export const status = async (page) =>
  (await page.getByRole('status').textContent()).replace(/\s+/g, ' ').trim();

export async function numbers(page) {
  await page.getByRole('grid').waitFor();
  return (await page.getByRole('gridcell').allTextContents()).map(Number);
}

export async function position(page) {
  await page.getByRole('grid').waitFor();
  return page.getByRole('gridcell').evaluateAll((cells) => cells.findIndex((at) => at.ariaCurrent));
}

export async function middleOf(page, index) {
  const { x, y, width, height } = await cell(page, index).boundingBox();
  return [x + width / 2, y + height / 2];
}

async function stepBy(page, from, to, maze) {
  await page.keyboard.press(keyTo(from, to));
  if (maze?.doors?.some((door) => door.cell === to) && (await answerBox(page).count()))
    await page.keyboard.type(`${maze.cells[to]}\n`);
}

/** By the arrow keys, from the first of these cells. Given the maze, it answers the doors on the way. */
export async function walk(page, cells, maze?) {
  await page.getByRole('grid').waitFor();
  for (let at = 1; at < cells.length; at++) await stepBy(page, cells[at - 1], cells[at], maze);
}

/** For a page whose clock stands still. Gives the way to press "up", "down", "left", "right" or "fire". */
export async function plugInGamepad(page) {
  const BUTTONS = { fire: 0, up: 12, down: 13, left: 14, right: 15 };
  const hold = async (held) => {
    await page.evaluate((place) => {
      const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: at === place }));
      navigator.getGamepads = () => [{ index: 0, axes: [0, 0], buttons }];
      dispatchEvent(new Event('gamepadconnected'));
    }, held);
    await page.clock.runFor(100);
  };
  await hold(-1);
  return (name) => hold(BUTTONS[name]).then(() => hold(-1));
}

/** Buttons or links, one after the other. With no pointer, since clicks this quick would count as double taps. */
export async function choose(page, ...labels) {
  for (const name of labels) {
    const control = page.getByRole('button', { name }).or(page.getByRole('link', { name })).first();
    await control.click({ trial: true });
    await control.evaluate((element) => element.click());
  }
}

export async function slips(page) {
  await page.locator('[data-screen=finish]').waitFor();
  return Number(/Slips\s*(\d+)/.exec(await page.getByRole('main').innerText())[1]);
}

/** Which of the page's screens is up. */
export const screenOf = (page) => page.getByRole('main').getAttribute('data-screen');
