/** Espruino needs no semicolon between a value and a keyword that starts a statement (jspeBlockOrStatement). */

export const STRING = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
/** JavaScript takes this for the end of a statement too. The tokeniser leaves it out. */
export const NO_SEMICOLON = '\r';

const KEYWORD = String.raw`[; ]?(const|let|var|if|for|return|function)(?![\w$])`;
/** The page runs this, so it stops only at what matters, and has no lookbehind, which Safari 15 lacks. */
const PIECE = new RegExp(String.raw`${STRING}|${KEYWORD}|[()]`, 'g');
const ENDS_HEADER_WORD = /(^|[^\w$.])(if|for|while)$/;
const ENDS_VALUE = /([\w$"'\]]|\+\+|--)$/;
const ENDS_KEYWORD = /\b(else|do|return|break|continue|typeof|void)$/;
const LONGEST_KEYWORD = 'continue'.length;

/** Puts `mark` wherever a value meets such a keyword. */
function marked(code: string, mark: string): string {
  const opened: number[] = [];
  let lastOpened = 0;
  const before = (at: number): string => code.slice(Math.max(0, at - LONGEST_KEYWORD - 1), at);
  return code.replace(PIECE, (piece, keyword: string | undefined, at: number) => {
    if (piece === '(') opened.push(at);
    else if (piece === ')') lastOpened = opened.pop()!;
    if (!keyword || (piece === keyword && /[\w$.]/.test(code.charAt(at - 1)))) return piece;
    const isAfterValue =
      code[at - 1] === ')'
        ? !ENDS_HEADER_WORD.test(before(lastOpened))
        : ENDS_VALUE.test(before(at)) && !ENDS_KEYWORD.test(before(at));
    return isAfterValue ? mark + keyword : piece;
  });
}

export const withoutSemicolons = (code: string): string => marked(code, NO_SEMICOLON);
export const withSemicolons = (code: string): string => marked(code, ';');
