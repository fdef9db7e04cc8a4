import { Amount, OPERATIONS, type Rules, amountOf } from '../engine/rules.ts';
import { UsageError } from '../text/errors.ts';
import { quote } from '../text/quote.ts';

const FACTOR = /^[-+x/](?:[1-9]|1[0-2])$/;
/** Only 48 differ, but one may be given twice. */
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

export function isRulesText(text: string): boolean {
  const words = factorWords(text);
  return words.length > 0 && words.every((word) => FACTOR.test(word));
}

/** Reads factors as people write them, and puts them in the engine's order. */
export function parseRules(text: string): Rules {
  const factors = factorWords(text);
  if (!factors.length) throw new UsageError('The rules name no factor. Write them like "+4 -2 x3 /3".');
  const wrong = factors.find((factor) => !FACTOR.test(factor));
  if (wrong !== undefined) {
    throw new UsageError(
      `${quote(wrong)} is not a factor. Write +, -, x or / and a number from 1 to ${Amount.Largest}, like "+4 -2 x3 /3".`,
    );
  }
  if (factors.length > MOST_FACTORS) {
    throw new UsageError(
      `The rules have ${factors.length} factors, and the limit is ${MOST_FACTORS}. Leave out repeats.`,
    );
  }
  const rank = (factor: string): number => OPERATIONS.indexOf(factor[0]) * Amount.Largest + amountOf(factor);
  return factors.sort((a, b) => rank(a) - rank(b)).join(' ');
}
