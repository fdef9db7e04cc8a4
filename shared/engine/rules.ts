/**
 * The factors of a maze, as the player reads them: "+4 +5 -2 -5 x3 /3". Text, because Espruino
 * searches a string natively far faster than it runs a loop over a list.
 */
export type Rules = string;

export const OPERATIONS = '+-x/';

export const enum Amount {
  LargestInVersion1 = 9,
  Largest = 12,
}

/** The factor that turns one number into the other, such as "+4", or "" if the move is not legal. */
export function factorBetween(rules: Rules, from: number, to: number): string {
  // The spaces keep +1 from being found in +10.
  const listed = rules + ' ';
  let factor = (to < from ? '' : '+') + (to - from);
  if (listed.includes(factor + ' ')) return factor;
  // Zero times or over anything is zero.
  if (!from || !to) return from === to ? rules.split(' ').find(isTimesOrDivide) || '' : '';
  factor = 'x' + (to % from ? 0 : to / from);
  if (listed.includes(factor + ' ')) return factor;
  factor = '/' + (from % to ? 0 : from / to);
  return listed.includes(factor + ' ') ? factor : '';
}

/** 12 for "x12". */
export function amountOf(factor: string): number {
  return +factor.substr(1);
}

/** The factor that takes a move back: "/7" for "x7". */
export function mirrorOf(factor: string): string {
  return OPERATIONS[OPERATIONS.indexOf(factor[0]) ^ 1] + amountOf(factor);
}

export function isTimesOrDivide(factor: string): boolean {
  return OPERATIONS.indexOf(factor[0]) > 1;
}

/** Whether every move can be taken back. A factor of x1 or /1 is its own mirror. */
export function isTwoWay(rules: Rules): boolean {
  const factors = rules.split(' ');
  return factors.every(
    (factor) => factor === 'x1' || factor === '/1' || factors.indexOf(mirrorOf(factor)) >= 0,
  );
}

/** Rules from two digits for each operation, in the order of OPERATIONS. A 0 is no factor. */
export function rulesFromDigits(digits: number[]): Rules {
  const factors: string[] = [];
  digits.forEach((digit, place) => {
    const partner = digits[place ^ 1] ?? digit;
    const sorted = place & 1 ? Math.max(digit, partner) : Math.min(digit, partner);
    if (sorted) factors.push(OPERATIONS[place >> 1] + sorted);
  });
  return factors.join(' ');
}

/** The eight digits that `rulesFromDigits` takes, for rules with at most two factors an operation. */
export function digitsFromRules(rules: Rules): number[] {
  const digits = [0, 0, 0, 0, 0, 0, 0, 0];
  rules.split(' ').forEach((factor) => {
    const place = OPERATIONS.indexOf(factor[0]) * 2;
    digits[place] = digits[place + 1];
    digits[place + 1] = amountOf(factor);
  });
  return digits;
}
