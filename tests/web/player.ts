/** Plays the page as a person would: by what its roles show. */
import { mazeFromCode } from '../../shared/mazes/code-text.ts';
import { parseLevel } from '../../shared/topics/level-names.ts';
import { parseMazeFile } from '../../shared/maze-files/maze-file.ts';
import { mazeFor } from '../../shared/mazes/maze-series.ts';
import { legalMoves, solve } from '../../shared/mazes/solver.ts';
import { neighbour } from '../../shared/engine/maze.ts';

/** A maze with its code and its route, as a list. */
export function sample(level = 'starter', seed = 1) {
  const { code } = mazeFor({ level: parseLevel(level) }, seed);
  return { code, ...solved(code) };
}

export function solved(code) {
  const { maze } = mazeFromCode(code);
  return { maze, route: [...maze.route] };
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

/** By the arrow keys, from the first of these cells. */
export async function walk(page, cells) {
  await page.getByRole('grid').waitFor();
  for (let at = 1; at < cells.length; at++) await page.keyboard.press(keyTo(cells[at - 1], cells[at]));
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
