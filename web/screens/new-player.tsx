import type { VNode } from 'preact';
import type { Session } from '../session.ts';
import { PlayerForm } from './player-form.tsx';

/** The new player is the one who plays next. */
export default function NewPlayer({ session, onClose }: { session: Session; onClose: () => void }): VNode {
  return <PlayerForm session={session} onClose={onClose} onSaved={(id) => session.choose(id)} />;
}
