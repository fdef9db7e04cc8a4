/**
 * Undoes the build's squeezing, letter for letter, so that the virtual board runs the flashed file and its
 * errors still find their source lines. docs/develop/espruino.md describes the three layers.
 */
import type { Bytes } from '../engine/bytes.ts';
import { decompress } from './heatshrink.ts';
import { STRING } from './semicolons.ts';
import { detokenise, isWordCharacter } from './tokens.ts';

// Node and browsers both have this, but TypeScript's plain library does not declare it.
declare function atob(base64: string): string;

export const PACKED_START = '{"packed";';

/** Gives the board `$0`, which unpacks bytes, and `$1`, which unpacks a function and calls it. */
export const UNPACKERS =
  '$0=$2=>E.toString(require("heatshrink").decompress($2));$1=($2,$3)=>eval($0($2))($3);';

/** Bounded, or a long word would be tried from each of its letters to its end. */
const NAME = String.raw`([\w$]{1,32})`;
const PACK = String.raw`\(atob\("([\w+/=]*)"\)(?:,\$3)?\)`;
const PACKED_ONCE = new RegExp(String.raw`eval\(\$0${PACK}\)`, 'g');
const DEFINITIONS = new RegExp(String.raw`eval\(\$0${PACK}\);`, 'g');
const PACKED_FUNCTION = new RegExp(String.raw`${NAME}=(?:\(\)|\$3)=>\$1${PACK};`, 'g');
const ARROW = new RegExp(String.raw`${NAME}=\(?([\w$,]*)\)?=>([^;\n]*)\n`, 'g');
const BLOCK_ARROW = new RegExp(String.raw`${NAME}=${NAME}=>\{`, 'g');
const ABBREVIATION = new RegExp(String.raw`([a-z]\d|[_$])=(${STRING}|[^,;]+)|([A-Z]):[^.]+\.(\w+)`, 'g');
const USE = new RegExp(String.raw`${STRING}|\[(?:[a-z]\d|[_$])\]|\.[A-Z](?![\w$])| ?[\w$]+`, 'g');

/** Replaces a pattern only where a statement starts. A lookbehind would do it, but Safari 15 has none. */
function atStatements(code: string, pattern: RegExp, replace: (match: string[]) => string): string {
  let [result, done] = ['', 0];
  for (let match; (match = pattern.exec(code));) {
    if (match.index && !';}\n'.includes(code[match.index - 1])) pattern.lastIndex = match.index + 1;
    else [result, done] = [result + code.slice(done, match.index) + replace(match), pattern.lastIndex];
  }
  return result + code.slice(done);
}

function unpacked(code: string): string {
  return code
    .replace(PACKED_FUNCTION, (_, name: string, base64: string) => {
      const arrow = detokenise(decompress(atob(base64)));
      return `function ${name}${arrow.replace('=>{', PACKED_START)}`;
    })
    .replace(PACKED_ONCE, (_, base64: string) => detokenise(decompress(atob(base64))));
}

function withoutArrows(code: string): string {
  return atStatements(
    atStatements(code, BLOCK_ARROW, ([, name, parameter]) => `function ${name}(${parameter}){`),
    ARROW,
    ([, name, parameters, value]) =>
      `function ${name}(${parameters}){return${isWordCharacter(value[0]) ? ' ' : ''}${value}}`,
  );
}

function spelledOut(prelude: string, code: string): string {
  const long = new Map<string, string>();
  for (const [, name, value, letter, method] of prelude.matchAll(ABBREVIATION)) {
    if (letter) long.set(`.${letter}`, `.${method}`);
    else long.set(name, value).set(`[${name}]`, value === '"length"' ? '.length' : `[${value}]`);
  }
  return code.replace(USE, (use) => {
    const value = long.get(use.trimStart());
    // A short name needed a space after a keyword, which a string does not.
    return value === undefined ? use : use[0] === ' ' && isWordCharacter(value[0]) ? ` ${value}` : value;
  });
}

/** Plain JavaScript is left as it is. */
export function unsqueeze(flashed: Bytes): string {
  const code = detokenise(flashed);
  if (!code.startsWith(UNPACKERS)) return flashed;
  let definitions = '';
  const game = atStatements(code, DEFINITIONS, ([found]) => ((definitions += found), '')).slice(
    UNPACKERS.length,
  );
  return spelledOut(unpacked(definitions), withoutArrows(unpacked(game)));
}
