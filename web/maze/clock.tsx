import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { formatClock } from '../../shared/engine/time-text.ts';
import { Icon } from '../views/icon.tsx';
import { useWords } from '../words.ts';
import type { Round } from './round.ts';

const SECOND_MS = 1000;
/** The most thinking time that a power cut can give back. */
const SAVED_EACH_SECONDS = 3;

/** It ticks by itself, so that the maze is not drawn again. Unseen, it still keeps the time saved. */
export function Clock({ round, isShown }: { round: Round; isShown: boolean }): VNode | null {
  const t = useWords();
  const [ticks, setTicks] = useState(0);
  const seconds = Math.floor(round.ms / SECOND_MS);
  useLayoutEffect(() => {
    if (ticks && ticks % SAVED_EACH_SECONDS === 0) round.save();
    const timer = setTimeout(() => setTicks(ticks + 1), Math.ceil(SECOND_MS - (round.ms % SECOND_MS)));
    return () => clearTimeout(timer);
  }, [ticks]);
  if (!isShown) return null;
  return (
    <p class="clock" role="timer" aria-label={t('time')}>
      <Icon name="clock" />
      {formatClock(seconds)}
    </p>
  );
}
