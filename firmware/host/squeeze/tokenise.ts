import { parse, type Token } from 'acorn';
import type { Bytes } from '../../../shared/engine/bytes.ts';
import { NO_SEMICOLON, withoutSemicolons } from '../../../shared/bundle/semicolons.ts';
import { constantFor, isWordCharacter, rawString, tokenFor } from '../../../shared/bundle/tokens.ts';

/** What is one token on the board, though several in JavaScript. */
const RUN = /atob\("([\w+/=]*)"\)|(?:![01]|void 0)(?![\w.])/y;
/** A shorter string is copied into memory however it is stored. */
const SHORTEST_IN_FLASH = 13;

/** The bytes of a string or of a base64 constant, if they read back as this text. */
function rawConstant(text: string, base64: string | undefined): Bytes | undefined {
  const bytes = base64 === undefined ? text.slice(1, -1).replaceAll('\\n', '\n') : atob(base64);
  const pays = base64 !== undefined || bytes.length >= SHORTEST_IN_FLASH;
  return pays && constantFor(bytes) === text ? rawString(bytes) : undefined;
}

/** One byte for each keyword and operator, and constants as they are, so that the board need not read them. */
export function tokenise(minified: string): Bytes {
  const code = withoutSemicolons(minified);
  const tokens: Token[] = [];
  parse(code, { ecmaVersion: 'latest', onToken: tokens });
  let [squeezed, done, wasToken] = ['', 0, false];
  for (const { start, end } of tokens) {
    if (start < done) continue;
    RUN.lastIndex = start;
    const run = RUN.exec(code);
    const text = run?.[0] ?? code.slice(start, end);
    const token = rawConstant(text, run?.[1]) ?? tokenFor(text);
    const gap = code.slice(done, start).replace(NO_SEMICOLON, '');
    const onlyPartsWords = gap === ' ' && isWordCharacter(code[done - 1]) && isWordCharacter(text[0]);
    squeezed += ((token || wasToken) && onlyPartsWords ? '' : gap) + (token ?? text);
    done = start + text.length;
    wasToken = token !== undefined;
  }
  return squeezed;
}
