/** What the part of the address after # asks for. docs/web.md has the list. */
import type { Start } from '../firmware/host/assemble.ts';
import { decodeRecipe, isNewerCode } from '../shared/engine/code.ts';
import { LANGUAGES, type Language } from '../words/languages.ts';
import type { MazeDescription } from '../simulator/device/description.ts';
import { dailyCode, dayOf } from './daily.ts';
import type { Notice } from './words.ts';

export const SHEET_NAMES = ['progress', 'own', 'teach', 'install'] as const;

export type SheetName = (typeof SHEET_NAMES)[number];

type Link = Map<string, string>;

/** Enough to know a mistyped name or code again. */
const LONGEST_QUOTE = 30;

export function linkIn(hash: string): Link {
  return new Map([...new URLSearchParams(hash.slice(1))].map(([name, value]) => [name.toLowerCase(), value]));
}

/** The first of these tags, such as "de-AT", that the game speaks. */
export function languageAmong(tags: readonly (string | undefined)[]): Language | undefined {
  return tags.flatMap((tag) => LANGUAGES.filter((name) => name === tag?.toLowerCase().split('-')[0]))[0];
}

/** A code as typed or pasted: in any letter case, with spaces or dashes, or as a whole link. */
export function tidyCode(text: string): string {
  const code = text.includes('#') ? (linkIn(text.slice(text.indexOf('#'))).get('code') ?? text) : text;
  return code.replace(/[\s\p{Pd}]/gu, '').toUpperCase();
}

export function codeProblem(code: string): Notice | undefined {
  if (decodeRecipe(code)) return undefined;
  return { key: isNewerCode(code) ? 'newerCode' : 'badCode', gaps: { code: code.slice(0, LONGEST_QUOTE) } };
}

/** The maze that a link asks for, or what is wrong with it. Nothing if it asks for none. */
export async function startOf(link: Link): Promise<Start | Notice | undefined> {
  const [typed, text, name] = [link.get('code'), link.get('maze'), link.get('level') ?? link.get('topic')];
  if (typed !== undefined) return codeProblem(tidyCode(typed)) ?? { code: tidyCode(typed) };
  if (link.has('daily')) return { code: dailyCode(dayOf(new Date())) };
  if (text !== undefined || name === '1984') {
    const { FIGURE_1, checkMaze } = await import('./maze-check.ts');
    const { maze } = checkMaze(text ?? FIGURE_1);
    return maze ? { maze } : { key: 'badMaze' };
  }
  if (name === undefined) return undefined;
  const made = (await import('../shared/mazes/make-maze.ts')).makeMaze({ name });
  if ('why' in made) return { key: 'badLevel', gaps: { name: name.slice(0, LONGEST_QUOTE) } };
  return made.recipe ? { code: made.code } : { maze: made.maze };
}

/** A maze with no code travels whole, as the text of a maze file. */
export function hashOf(maze: Pick<MazeDescription, 'code' | 'cells' | 'width' | 'goal' | 'factors'>): string {
  if (maze.code) return `#code=${maze.code}`;
  const numbers = maze.cells.map(
    (value, cell) => (cell % maze.width ? ' ' : '\n') + (cell === maze.goal ? `[${value}]` : value),
  );
  const rules = maze.factors.join(' ').replace(/[×·]/g, 'x').replace(/[÷:]/g, '/');
  return `#${new URLSearchParams({ maze: `rules: ${rules}${numbers.join('')}` })}`;
}

/** The page's own address. None when it runs from a file, which nobody else could open. */
export function siteAddress(): string | undefined {
  return location.protocol === 'file:' ? undefined : location.origin + location.pathname;
}
