import type { VNode } from 'preact';
import OwnPanel from '../own/panel.tsx';
import type { Session } from '../session.ts';

export default function OwnMaze({ session }: { session: Session }): VNode {
  return <OwnPanel session={session} language={session.language} />;
}
