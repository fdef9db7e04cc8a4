import { Amount, OPERATIONS, type Rules, amountOf } from '../engine/rules.ts';
import { quote } from '../text/quote.ts';
import { MazeFileError } from './remarks.ts';

const FACTOR = /^[-+x/][1-9]\d*$/;
/** A maze file may add and take away more than the generators' own factors do. */
const LARGEST_STEP_IN_FILE = 100;
/** Far more than a maze can use. One may be given twice. */
const MOST_FACTORS = 100;

/** One word for each factor, with the plain sign for every way to write an operation. */
function factorWords(text: string): string[] {
  return text
    .replace(/[*X×·]/g, 'x')
    .replace(/÷|:(?=\d)/g, '/')
    .replace(/[−\p{Pd}]/gu, '-')
    .replace(/([-+x/])\s*(?=\d)/g, ' $1')
    .split(/[\s,;|]+/)
    .filter(Boolean);
}

function largestFor(factor: string, largestStep: number): number {
  return /^[-+]/.test(factor) ? largestStep : Amount.Largest;
}

function isFactor(word: string, largestStep: number): boolean {
  return FACTOR.test(word) && amountOf(word) <= largestFor(word, largestStep);
}

export function isRulesText(text: string): boolean {
  const words = factorWords(text);
  return words.length > 0 && words.every((word) => isFactor(word, LARGEST_STEP_IN_FILE));
}

function rulesIn(text: string, largestStep: number): Rules {
  const factors = factorWords(text);
  if (!factors.length) throw new MazeFileError('noFactor');
  const wrong = factors.find((factor) => !isFactor(factor, largestStep));
  if (wrong !== undefined)
    throw new MazeFileError('badFactor', { text: quote(wrong), most: largestFor(wrong, largestStep) });
  if (factors.length > MOST_FACTORS)
    throw new MazeFileError('manyFactors', { count: factors.length, most: MOST_FACTORS });
  const rank = (factor: string): number => OPERATIONS.indexOf(factor[0]) * largestStep + amountOf(factor);
  return factors.sort((a, b) => rank(a) - rank(b)).join(' ');
}

/** Reads factors as people write them, and puts them in the engine's order. */
export function parseRules(text: string): Rules {
  return rulesIn(text, Amount.Largest);
}

export function parseFileRules(text: string): Rules {
  return rulesIn(text, LARGEST_STEP_IN_FILE);
}
