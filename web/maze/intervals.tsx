/** The screens before, within and after a game, which load together once it has begun. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../session.ts';
import { useEntries } from '../views/use-entries.ts';
import { Finish } from './finish.tsx';
import { Busy, Pause } from './pause.tsx';
import type { GameProps } from './play.tsx';
import { Win } from './win.tsx';

/** The mascot's run, and then the finish. */
function Ending(props: GameProps): VNode {
  const { session } = props;
  const entries = useEntries(session.store, session.child);
  const [isRunning, setRunning] = useState(() => !matchMedia('(prefers-reduced-motion: reduce)').matches);
  return isRunning ? (
    <Win {...props} entries={entries} onEnd={() => setRunning(false)} />
  ) : (
    <Finish {...props} />
  );
}

export default function Interval({ session }: { session: Session }): VNode {
  const { screen, round } = session;
  if (!round) return <Busy session={session} />;
  return screen === 'finish' ? (
    <Ending key={round.hand.id} session={session} round={round} />
  ) : (
    <Pause key={screen} session={session} round={round} />
  );
}
