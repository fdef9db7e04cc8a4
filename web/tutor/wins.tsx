import type { VNode } from 'preact';
import { WINS_A_STAGE } from '../../shared/tutor/path.ts';
import { type Sprite, Drawing } from '../maze/looks/drawing.tsx';
import { useWords } from '../words.ts';
import { GOLD, PINK } from '../views/shapes.ts';
import './wins.css';

/** A stage's wins, as the way to its present. */
export function Wins({ count }: { count: number }): VNode {
  const t = useWords();
  return (
    <span class="wins" role="img" aria-label={t('wins', { count, needed: WINS_A_STAGE })}>
      {Array.from({ length: WINS_A_STAGE }, (_, win) => (
        <i key={win} class={win < count ? 'won' : undefined} />
      ))}
      <Drawing sprite={PRESENT} />
    </span>
  );
}

export const PRESENT: Sprite = [
  [PINK, 'M4 12h16v10H4zM2 7h20v5H2z'],
  [GOLD, 'M10 7h4v15h-4zM12 7C2 7 8-3 12 7 16-3 22 7 12 7'],
];
