/** What the part of the address after # asks for. docs/play/page.md has the list. */
import type { GameInHand } from '../shared/journal/journal.ts';
import { twistNamed } from '../shared/mazes/twists/twist.ts';
import { LANGUAGES, type Language } from '../words/languages.ts';
import { dailyOrder, today } from './daily.ts';
import type { Wanted } from './puzzles.ts';

export type Link = Map<string, string>;

/** What a sentence or a chat program leaves at the end of a link. */
const TRAILING = /[\s.,;:!?)>"'»”’]+$/;

export function linkIn(hash: string): Link {
  let query = hash.replace(/^#/, '');
  // Some mail programs escape the signs that hold a link together.
  if (/^[a-z]+%(3D|26)/i.test(query)) query = query.replace(/%3D/gi, '=').replace(/%26/g, '&');
  return new Map(
    [...new URLSearchParams(query)].map(([name, value]) => [
      name.replace(TRAILING, '').toLowerCase(),
      value.replace(TRAILING, ''),
    ]),
  );
}

/** The first of these tags, such as "de-AT", that the game speaks. */
export function languageAmong(tags: readonly (string | undefined)[]): Language | undefined {
  return tags.flatMap((tag) => LANGUAGES.filter((name) => name === tag?.toLowerCase().split('-')[0]))[0];
}

/** A code as typed or pasted: in any letter case, with spaces or dashes, or as a whole link. */
export function tidyCode(text: string): string {
  const code = text.includes('#') ? (linkIn(text.slice(text.indexOf('#'))).get('code') ?? text) : text;
  return code.replace(/[\s\p{P}]/gu, '').toUpperCase();
}

/** The maze that a link asks for, if any. */
export function wantedBy(link: Link): Wanted | undefined {
  const maze = mazeIn(link);
  const twist = twistNamed(link.get('twist'));
  return maze && twist ? { ...maze, twist } : maze;
}

function mazeIn(link: Link): Wanted | undefined {
  const [code, text] = [link.get('code'), link.get('maze')];
  const name = link.get('level') ?? link.get('topic') ?? link.get('facts');
  if (code !== undefined) return { code: tidyCode(code) };
  if (link.has('daily')) return dailyOrder(today(), link.get('daily')!.toLowerCase());
  if (text !== undefined) return { text };
  return name === undefined ? undefined : { name };
}

/** A maze with no code travels whole, as the text of a maze file. */
export function partOf({
  code,
  topic,
  maze,
  twist,
}: Pick<GameInHand, 'code' | 'topic' | 'maze' | 'twist'>): string {
  // Of the mazes with no code, only the article's has a name.
  const named: Record<string, string> = code ? { code } : topic ? { level: topic } : { maze: maze! };
  return `${new URLSearchParams(twist ? { ...named, twist } : named)}`;
}

/** The page's own address. None when it runs from a file, which nobody else could open. */
export function ownAddress(): string | undefined {
  return location.protocol === 'file:' ? undefined : location.origin + location.pathname;
}
