/** One line of a script. Errors are UsageErrors that go on from "line 12: ". */
import { UsageError } from '../../shared/text/errors.ts';
import { quote } from '../../shared/text/quote.ts';
import { logFromText } from './parse-log.ts';
import { type Action, BUTTONS, type Button } from './script.ts';

/** A year: `play --record` may be left running for a long time. */
const LONGEST_WAIT_MS = 365 * 24 * 60 * 60 * 1000;

/** As they are printed on a shield. */
const BUTTON_LABELS = new Map<string, Button>([
  ['a', 'fire'],
  ['b', 'back'],
]);

/** The first word in lower case, and the rest. */
export function splitWord(text: string): [word: string, rest: string] {
  const [word] = text.split(/\s/, 1);
  return [word.toLowerCase(), text.slice(word.length).trim()];
}

/** A "#" between quotes is text. Editors that curl quotes are forgiven. */
export function withoutComment(line: string): string {
  const straight = line.replace(/[“”]/g, '"');
  const hash = [...straight.matchAll(/"[^"]*"|#/g)].find(([found]) => found === '#');
  return straight.slice(0, hash?.index).trim();
}

export function refuse(what: string, takes: string, given: string): never {
  throw new UsageError(`${what} takes ${takes}${given ? `, not ${quote(given)}` : ''}.`);
}

function unquoted(text: string): string {
  const inner = /^(["'])(.*)\1$/.exec(text)?.[2];
  if (inner === undefined && text.includes('"')) throw new UsageError(`${quote(text)} has a stray quote.`);
  return inner ?? text;
}

/** Insisting on the ending keeps a stranger's script from writing over anything but a picture. */
function pngPath(what: string, text: string): string {
  const path = unquoted(text);
  return /^\P{Cc}+\.png$/iu.test(path) ? path : refuse(what, 'a file name that ends in .png', path);
}

function expectation(text: string): Action {
  const [first, afterFirst] = splitWord(text);
  if (first === 'picture') return { kind: 'expect-picture', path: pngPath('expect picture', afterFirst) };
  const present = first !== 'no';
  const [word, rest] = present ? [first, afterFirst] : splitWord(afterFirst);
  if (word !== 'text' || !unquoted(rest).trim())
    refuse('expect', 'text "WORDS", no text "WORDS" or picture FILE.png', text);
  return { kind: 'expect-text', text: unquoted(rest), present };
}

/** Checked now, and unpacked again at each use: a script has room for a gigabyte of unpacked logs. */
function setlog(text: string): Action {
  logFromText(text);
  return {
    kind: 'setlog',
    get log() {
      return logFromText(text);
    },
  };
}

export function parseAction(word: string, rest: string): Action {
  switch (word) {
    case 'tap':
    case 'press':
    case 'release': {
      const given = rest.toLowerCase();
      const name = BUTTON_LABELS.get(given) ?? BUTTONS.find((choice) => choice === given);
      return {
        kind: word,
        switch: name ?? refuse(word, 'up, down, left, right or fire, and on a micro:bit b or menu', rest),
      };
    }
    case 'wait':
      if (!/^\d+(\.\d+)?$/.test(rest) || Number(rest) > LONGEST_WAIT_MS)
        refuse(word, 'a number of milliseconds, up to a year', rest);
      return { kind: word, ms: Number(rest) };
    case 'power':
    case 'screen':
      return rest ? refuse(word, 'nothing after it', rest) : { kind: word };
    case 'setlog':
      return setlog(rest);
    case 'shot':
      return { kind: word, path: pngPath(word, rest) };
    case 'expect':
      return expectation(rest);
  }
  throw new UsageError(
    `${quote(word)} is not an action. Use tap, press, release, wait, power, screen, shot or expect.`,
  );
}
