/** The screens before, within and after a game, which load together once it has begun. */
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { beatsEarlier } from '../../shared/journal/standing.ts';
import type { Session } from '../session.ts';
import { playCue } from '../sound.ts';
import { useEntries } from '../views/use-entries.ts';
import { Finish } from './finish.tsx';
import { Busy, Pause } from './pause.tsx';
import { type GameProps, isTimed } from './game-props.ts';
import { useCoach } from './play.tsx';
import { Win } from './win.tsx';

/** The looks come with these screens, so that a maze which is opened later has its colours from the start. */
void useCoach.load();

/** The mascot's run, and then the finish. */
function Ending(game: GameProps): VNode {
  const { store, child } = game.session;
  const entries = useEntries(store, child);
  const [isRunning, setRunning] = useState(() => !matchMedia('(prefers-reduced-motion: reduce)').matches);
  useEffect(() => {
    const isBest = entries && isTimed(game) && beatsEarlier(child!, entries, game.round.entry!);
    playCue(store.settings, isBest ? 'best' : 'finish');
  }, []);
  if (isRunning) return <Win {...game} entries={entries} onEnd={() => setRunning(false)} />;
  return <Finish {...game} entries={entries} />;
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
