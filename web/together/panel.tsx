/** A maze for the whiteboard. Two teams take turns, there is no clock, and nothing is saved. */
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Maze } from '../../shared/engine/maze.ts';
import { sizesIn } from '../../shared/mazes/size.ts';
import { isRefusal } from '../../shared/mazes/refusal.ts';
import { planOf } from '../../shared/topics/orders.ts';
import { wantedBy } from '../links.ts';
import type { PanelProps } from '../panel.ts';
import { type Wanted, puzzleOf } from '../puzzles.ts';
import { Match } from './match.tsx';
import './together.css';

const USUAL: Wanted = { name: 'within-20' };
/** Few rows make large numbers. A topic takes the first of these that it comes in. */
const BOARDS = sizesIn('6x5 4x4 6x8');

function forWhiteboard(wanted: Wanted): Wanted {
  const plain = { ...wanted, twist: undefined };
  if (!('name' in plain)) return plain;
  return { ...plain, size: BOARDS.find((size) => !isRefusal(planOf({ ...plain, size }))) };
}

export default function Together({ session }: PanelProps): VNode {
  const { link } = session;
  const [count, setCount] = useState(0);
  const [made, setMade] = useState<{ maze: Maze; count: number }>();
  useEffect(() => {
    let isWanted = true;
    void puzzleOf(forWhiteboard(wantedBy(link) ?? USUAL)).then((puzzle) => {
      if (!isWanted) return;
      if ('maze' in puzzle) return setMade({ maze: puzzle.maze, count });
      session.up();
      session.tell(puzzle);
    });
    return () => (isWanted = false);
  }, [link, count]);
  if (!made) return <div class="spinner" />;
  // The teams take turns to begin, too.
  return (
    <Match
      key={made.maze}
      session={session}
      maze={made.maze}
      first={made.count % 2}
      onNext={() => setCount(count + 1)}
    />
  );
}
