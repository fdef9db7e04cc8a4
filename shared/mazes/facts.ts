/** The facts of the times tables, and the wrong answers that show whether a child knows one. */
import { type Rules, amountOf, factorBetween, isTimesOrDivide } from '../engine/rules.ts';
import { resultOf } from '../engine/slip.ts';

/** A pair from 1 to 12 with the smaller first, such as "7x8". It is met as times or as divide, either way round. */
export type Fact = string;

export const LAST_TABLE = 12;

export function factFrom(one: number, other: number): Fact {
  return `${Math.min(one, other)}x${Math.max(one, other)}`;
}

/** Whether a key is one of the 12x12 grid's. 1x1 is in no table, so no maze can ask for it. */
export function isFact(key: string): boolean {
  return key !== '1x1' && /^([1-9]|1[0-2])x([1-9]|1[0-2])$/.test(key);
}

export function pairOf(fact: Fact): number[] {
  return fact.split('x').map(Number);
}

/** "7x8" for 8 and "x7", or for 56 and "/7". Nothing for plus and minus, or outside the tables. */
export function factOf(from: number, factor: string): Fact | undefined {
  if (!factor || !isTimesOrDivide(factor)) return undefined;
  const entry = factor[0] === 'x' ? from : resultOf(from, factor);
  return entry % 1 || entry < 1 || entry > LAST_TABLE ? undefined : factFrom(entry, amountOf(factor));
}

/** Whether `other` is refused, but near enough to the answer to be taken for it: within N of a product, or 2 of a quotient. */
export function isRival(rules: Rules, from: number, factor: string, other: number): boolean {
  const reach = factor[0] === 'x' ? amountOf(factor) : 2;
  return Math.abs(other - resultOf(from, factor)) <= reach && !factorBetween(rules, from, other);
}
