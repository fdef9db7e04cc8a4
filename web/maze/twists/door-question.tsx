import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Typed } from '../../../shared/journal/run.ts';
import { isShut } from '../../../shared/journal/ways.ts';
import type { Door } from '../../../shared/mazes/twists/twist.ts';
import { guardNewScreen } from '../../input/double-taps.ts';
import { playCue } from '../../sound.ts';
import { Hand } from '../../tutor/lesson-hand.tsx';
import { type Answer, AnswerBox } from '../../views/answer-box.tsx';
import { Icon } from '../../views/icon.tsx';
import { useWords } from '../../words.ts';
import type { GameProps } from '../game-props.ts';
import { sumText } from '../sums.ts';

/** It lies over the half of the board that the player is not in, and leaves the mascot's words in view. */
export function DoorQuestion({ session, round, door }: GameProps & { door: Door }): VNode {
  const t = useWords();
  const { maze, run } = round;
  const panel = useRef<HTMLElement>(null);
  const [hasTyped, setTyped] = useState(false);
  useLayoutEffect(() => {
    const grid = panel.current!.parentElement!.querySelector<HTMLElement>('[role=grid]')!;
    guardNewScreen();
    return () => {
      // The second half of a double tap on Enter must not land on a number.
      guardNewScreen();
      grid.focus({ preventScroll: true });
    };
  }, []);
  const answer = ({ value, isByGamepad }: Answer): void => {
    setTyped(false);
    session.move(isByGamepad || session.child?.isClockHidden ? Typed.Untimed : Typed.Timed, value);
    playCue(session.store.settings, round.run.door ? 'slip' : 'find');
  };
  const isFirst = run.aids.showsTwist && maze.doors!.every(({ cell }) => isShut(run, cell));
  const isHigh = door.from + door.cell < maze.cells.length;
  return (
    <section
      ref={panel}
      class={`door-question low ${isHigh ? 'beneath' : ''}`}
      role="group"
      aria-label={t('aDoor')}
    >
      <AnswerBox
        question={sumText(maze.cells[door.from], door.factor, session.language)}
        onAnswer={answer}
        onChange={(typed) => setTyped(Boolean(typed))}
      />
      <button class="round" data-back aria-label={t('close')} onClick={() => session.move('X')}>
        <Icon name="close" />
      </button>
      {isFirst && (
        <div class={hasTyped ? 'keypad-hand at-enter' : 'keypad-hand'}>
          <Hand />
        </div>
      )}
    </section>
  );
}
