import type { Size } from './size.ts';
import type { TwistName } from './twists/twist.ts';

/** Why there is no maze. It holds no sentence, so that the page can say it in any language. */
export type Refusal =
  | { why: 'unknownName'; text: string }
  | { why: 'notAFact'; text: string }
  | { why: 'tooManyFacts'; count: number }
  | { why: 'tooManyTables' }
  | { why: 'sizeOutOfRange'; smallest: Size; largest: Size }
  | { why: 'sizeNotOffered'; sizes: Size[] }
  /** No seed gives a maze on a board this small. */
  | { why: 'noRoom' }
  | { why: 'noRoomForTwist'; twist: TwistName }
  | { why: 'emptyCode' }
  | { why: 'strangeCharacter'; text: string }
  | { why: 'newerCode' }
  | { why: 'codeLength'; first: string; expected: number; count: number }
  | { why: 'mistypedCode' };

export function isRefusal(answer: object): answer is Refusal {
  return 'why' in answer;
}
