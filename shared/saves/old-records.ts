/** Version 1 told records apart by an English title, after the same six numbers that a record still starts with. */
import type { Bytes } from '../engine/bytes.ts';
import { type Kind, Origin, kindOf } from '../engine/origin.ts';
import { Twist } from '../engine/recipe.ts';

const TITLE_START = 18;
/** Past "My maze ". */
const FINGERPRINT_START = 8;

export function oldTitleIn(payload: Bytes): string {
  return payload.substr(TITLE_START);
}

/** "" if the payload is no record. */
export function oldKindAt(slot: number, payload: Bytes): Kind {
  const title = payload.substr(TITLE_START);
  if (!title) return '';
  // Up to there, each origin has the slot of its own number.
  if (slot <= Origin.Figure1) return kindOf(slot);
  if (title[0] === 'M') return kindOf(Origin.OwnMaze, title.substr(FINGERPRINT_START));
  if (title[0] !== 'r') return kindOf(Origin.OwnFactors, title);
  // "random + -", then perhaps " x /" and " one-way".
  const twists =
    (title.includes('x') ? Twist.TimesAndDivide : 0) + (title.includes('way') ? Twist.OneWay : 0);
  return kindOf(Origin.RandomFactors + twists);
}
