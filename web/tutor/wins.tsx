import type { VNode } from 'preact';
import { WINS_A_STAGE } from '../../shared/tutor/path.ts';
import { useWords } from '../words.ts';
import './wins.css';

/** A stage's wins, as the way to its present. */
export function Wins({ count }: { count: number }): VNode {
  const t = useWords();
  return (
    <span class="wins" role="img" aria-label={t('wins', { count, needed: WINS_A_STAGE })}>
      {Array.from({ length: WINS_A_STAGE }, (_, win) => (
        <i key={win} class={win < count ? 'won' : undefined} />
      ))}
      <Present />
    </span>
  );
}

export function Present(): VNode {
  return (
    <svg class="present" viewBox="0 0 24 24" aria-hidden="true">
      <path fill="#ff9bd2" d="M4 12h16v10H4zM2 7h20v5H2z" />
      <path fill="#ffe066" d="M10 7h4v15h-4zM12 7C2 7 8-3 12 7 16-3 22 7 12 7" />
    </svg>
  );
}
