/** Espruino's pretokenised code, in which one byte stands for a keyword or an operator (src/jslex.h, 2v29). */
import type { Bytes } from '../engine/bytes.ts';
import { withSemicolons } from './semicolons.ts';

// Node and browsers both have this, but TypeScript's plain library does not declare it.
declare function btoa(bytes: string): string;

const FIRST_TOKEN = 0x8a;
// True, false and undefined are as the minifier writes them.
const TOKENS = `== === != !== <= << <<= >= >> >>> >>= >>>= += -= ++ -- *= /= %= &= && |= || ^= =>
  if else do while for break continue function return var let const this throw try catch finally !0 !1 null
  void_0 new in instanceof switch case default delete typeof void debugger class extends super static of`
  .split(/\s+/)
  .map((token) => token.replace('_', ' '));

const Raw = { ShortString: '\xd1', LongString: '\xd2', Zero: '\xd3', Int8: '\xd4', Int16: '\xd5' };

const twoBytes = (value: number): Bytes => String.fromCharCode(value & 255, value >> 8);

export const isWordCharacter = (character = ''): boolean => /[\w$]/.test(character);

/** The byte for a keyword or an operator, or the bytes for a whole number if they are no longer than its digits. */
export function tokenFor(text: string): Bytes | undefined {
  if (TOKENS.includes(text)) return String.fromCharCode(FIRST_TOKEN + TOKENS.indexOf(text));
  if (text === '0') return Raw.Zero;
  if (!/^[1-9]\d+$/.test(text) || Number(text) > 0x7fff) return undefined;
  return Number(text) < 0x80
    ? Raw.Int8 + String.fromCharCode(Number(text))
    : Raw.Int16 + twoBytes(Number(text));
}

/** A string that holds any bytes, and stays in flash when the code runs from there. */
export function rawString(bytes: Bytes): Bytes {
  const isShort = bytes.length < 256;
  return (
    (isShort
      ? Raw.ShortString + String.fromCharCode(bytes.length)
      : Raw.LongString + twoBytes(bytes.length)) + bytes
  );
}

/** Words are written in quotes, as the minifier does, and other bytes in base64. */
export function constantFor(bytes: Bytes): string {
  // oxlint-disable-next-line no-control-regex -- these stand for gaps and part lists in the words
  return /^[\x01-\x04\t\n !#-[\]-\x7f]*$/.test(bytes)
    ? `"${bytes.replaceAll('\n', '\\n')}"`
    : `atob("${btoa(bytes)}")`;
}

/** The text of the token at this place, and how many bytes it takes. */
function tokenAt(code: Bytes, at: number): [text: string, size: number] {
  const keyword = TOKENS[code.charCodeAt(at) - FIRST_TOKEN];
  if (keyword) return [keyword, 1];
  const short = code.charCodeAt(at + 1);
  const long = short | (code.charCodeAt(at + 2) << 8);
  const string = (start: number, length: number): [string, number] => [
    constantFor(code.slice(at + start, at + start + length)),
    start + length,
  ];
  if (code[at] === Raw.ShortString) return string(2, short);
  if (code[at] === Raw.LongString) return string(3, long);
  if (code[at] === Raw.Zero) return ['0', 1];
  if (code[at] === Raw.Int8) return [String(short), 2];
  if (code[at] === Raw.Int16) return [String(long), 3];
  return [code[at], 1];
}

/** Plain JavaScript again, as the minifier wrote it. */
export function detokenise(code: Bytes): string {
  const plain = /[^\x8a-\xff]+/y;
  const pieces: string[] = [];
  let endsInWord = false;
  for (let at = 0; at < code.length;) {
    plain.lastIndex = at;
    const run = plain.exec(code)?.[0];
    const token = run ? undefined : tokenAt(code, at);
    const text = run ?? token![0];
    if (endsInWord && isWordCharacter(text[0])) pieces.push(' ');
    pieces.push(text);
    endsInWord = isWordCharacter(text[text.length - 1]);
    at += run?.length ?? token![1];
  }
  return withSemicolons(pieces.join(''));
}
