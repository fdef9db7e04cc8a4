import type { Session } from '../session.ts';
import type { Round } from './round.ts';

export interface GameProps {
  session: Session;
  round: Round;
}

/** Whether this game shows its clock and its times. */
export function isTimed({ session, round }: GameProps): boolean {
  return !session.child?.isClockHidden && !round.hand.aids?.hasNoClock;
}
