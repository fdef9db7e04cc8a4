import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sumOfStep } from '../../shared/journal/sum-meant.ts';
import { HAND_WAIT_MS, isShut } from '../../shared/journal/ways.ts';
import { placeOf } from '../maze/board.tsx';
import type { Round } from '../maze/round.ts';
import { useLanguage, written } from '../words.ts';
import './lesson-hand.css';

/** The game's clock counts in tenths, so the hand looks again a tenth after it is due. */
const LATE_MS = 100;

export function Hand(): VNode {
  return (
    <svg class="hand" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M6 14V3a2 2 0 014 0v6a1.9 1.9 0 013.7.7 1.9 1.9 0 013.6 1A1.9 1.9 0 0121 11.5V17q0 6-7 6-5 0-7-3l-4.5-5.5Q4 11.5 6 14M10 9v4M13.7 9.7V13M17.3 10.7v2.8" />
    </svg>
  );
}

/** Taps the number that the round points at, with its sum beside it. A door shows its own sum. */
export function LessonHand({ round }: { round: Round }): VNode | null {
  const language = useLanguage();
  const { maze, run, hand } = round;
  const [, setWaited] = useState('');
  useEffect(() => {
    if (!run.aids.isLesson) return undefined;
    const timer = setTimeout(() => setWaited(`after ${hand.moves}`), HAND_WAIT_MS + LATE_MS);
    return () => clearTimeout(timer);
  }, [hand.moves]);
  const [from, to] = [run.game.cursor, round.pointsAt()];
  if (to === undefined || run.door) return null;
  return (
    <>
      {!isShut(run, to) && (
        <div class="piece halfway lesson-rule" style={placeOf(from, maze.width, to)} aria-hidden="true">
          <b>{written(sumOfStep(maze, from, to), language)}</b>
        </div>
      )}
      <div class="piece lesson-hand" style={placeOf(to, maze.width)}>
        <Hand />
      </div>
    </>
  );
}
