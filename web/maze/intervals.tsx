/** The screens before, within and after a game, which load together once it has begun. */
import type { VNode } from 'preact';
import type { Session } from '../session.ts';
import { Finish } from './finish.tsx';
import { Busy, Pause } from './pause.tsx';

export default function Interval({ session }: { session: Session }): VNode {
  const { screen, round } = session;
  if (!round) return <Busy session={session} />;
  return screen === 'finish' ? (
    <Finish session={session} round={round} />
  ) : (
    <Pause key={screen} session={session} round={round} />
  );
}
