import type { VNode } from 'preact';
import { UNDO_SECONDS, WRONG_TURN_SECONDS } from '../../shared/journal/run.ts';
import { canUndo } from '../../shared/journal/ways.ts';
import { Icon } from '../views/icon.tsx';
import { useWords } from '../words.ts';
import { type GameProps, isTimed } from './game-props.ts';

interface ButtonsProps extends GameProps {
  /** Whether the player is stuck or in a dead end, and has been told. */
  isLost: boolean;
  isWaiting: boolean;
}

/** The help that is at hand beside the mascot's words. What costs time says how much. */
export function BubbleButtons({ isLost, isWaiting, ...game }: ButtonsProps): VNode {
  const t = useWords();
  const { session, round } = game;
  const { run } = round;
  const cost = (seconds: number): VNode | false =>
    isTimed(game) && <small id={`cost-${seconds}`}>+{seconds} s</small>;
  const isOneWay = run.last?.what === 'oneWay';
  return (
    <>
      {/* A first lesson has no wrong turn to take back, so the button waits until the child tries to. */}
      {canUndo(run) && (isOneWay || !run.aids.isLesson) && (
        <button
          id="undo"
          class={isOneWay ? 'primary' : undefined}
          aria-label={t('undo')}
          aria-describedby={isTimed(game) ? `cost-${UNDO_SECONDS}` : undefined}
          onClick={() => session.move('Z')}
        >
          <Icon name="undo" />
          {cost(UNDO_SECONDS)}
        </button>
      )}
      {isLost ? (
        <button class="primary" onClick={() => session.move('B')}>
          <Icon name="rewind" />
          <span class="unseen">{t('wrongTurn')} </span>
          {cost(WRONG_TURN_SECONDS)}
        </button>
      ) : (
        isWaiting &&
        !run.door && (
          <button class="bright sun" aria-label={t('hint')} onClick={() => session.move('H')}>
            <Icon name="bulb" />
          </button>
        )
      )}
    </>
  );
}
