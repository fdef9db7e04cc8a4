import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BoardName, DEFAULT_BOARD } from '../../profiles/boards.ts';
import { BUILDS } from '../../profiles/builds.ts';
import { PACKAGE_ROOT } from '../package-root.ts';
import { OUTER_NAMES } from '../squeeze/short-names.ts';

/** The array methods that call their callback before they return. */
export const CALLBACK_METHODS = new Set(['every', 'filter', 'find', 'forEach', 'map', 'some', 'sort']);

export interface Declared {
  globals: Set<string>;
  properties: Set<string>;
}

function withoutComments(path: string): string {
  return readFileSync(join(PACKAGE_ROOT, path), 'utf8').replace(/\/\/.*|\/\*.*\*\//g, '');
}

/** One of the declaration files of all boards. */
export function declarationsIn(name: 'language' | 'espruino'): string {
  return withoutComments(`firmware/board/types/${name}.d.ts`);
}

/** Members of a type end in a semicolon, so a name after a bracket or a comma is a parameter's. */
function withoutParameters(declarations: string): string {
  return declarations.replace(/([(,[]\s*(?:\.\.\.)?)\w+\??:/g, '$1');
}

/** The names that board code may use without defining them. */
export function declaredNames(board: BoardName = DEFAULT_BOARD): Declared {
  const own = BUILDS[board].declarations.map(withoutComments).join('');
  const text = declarationsIn('language') + declarationsIn('espruino') + own;
  const globals = text.match(/(?<=^declare (?:const|function) )\w+/gm) ?? [];
  return {
    globals: new Set([...globals, ...Object.values(OUTER_NAMES), 'undefined', 'NaN', 'Infinity']),
    properties: new Set(withoutParameters(text).match(/\w+(?=[:(<?])/g)),
  };
}
