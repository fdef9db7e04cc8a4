import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CHECK_QUESTIONS, type CheckAnswer } from '../../shared/journal/check.ts';
import { ANSWER_MS, PAUSE_MS, type Question } from '../../shared/tutor/check-questions.ts';
import { type Answer, AnswerBox } from '../views/answer-box.tsx';
import { useLanguage, written } from '../words.ts';
import { useMenuWords } from '../screens/words.ts';

interface Props {
  number: number;
  pair: Question;
  isTimed: boolean;
  onAnswer: (answer: CheckAnswer) => void;
}

/** One question, and the pause before it. When the time is up, whatever has been typed is the answer. */
export function Asking({ number, pair, isTimed, onAnswer }: Props): VNode {
  const t = useMenuWords();
  const language = useLanguage();
  const [phase, setPhase] = useState<'pause' | 'asked' | 'away'>(isTimed && number > 1 ? 'pause' : 'asked');
  const { current: asked } = useRef<{ at: number; typed?: Answer; wasAway?: true; isOver?: true }>({ at: 0 });
  const answer = (given: Answer | undefined): void => {
    if (asked.isOver) return;
    asked.isOver = true;
    // A child who has been away has had time to think, so the seconds say nothing.
    const isFair = isTimed && !given?.isByGamepad && !asked.wasAway;
    onAnswer({ pair, answer: given?.value, ms: performance.now() - asked.at, isTimed: isFair });
  };
  useLayoutEffect(() => {
    if (phase === 'away' || !isTimed) return undefined;
    const timer =
      phase === 'pause'
        ? setTimeout(() => setPhase('asked'), PAUSE_MS)
        : setTimeout(() => answer(asked.typed), ANSWER_MS);
    // In a hidden tab the questions would run out unseen, and all count as wrong.
    const leave = (): void => {
      if (!document.hidden) return;
      clearTimeout(timer);
      if (phase === 'asked') [asked.wasAway, asked.typed] = [true, undefined];
      setPhase('away');
    };
    leave();
    document.addEventListener('visibilitychange', leave);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', leave);
    };
  }, [phase]);
  useLayoutEffect(() => void (asked.at = performance.now()), [phase]);
  return (
    <section class="card asking">
      <p class="quiet">{t('question', { number, count: CHECK_QUESTIONS })}</p>
      {phase === 'pause' && <p role="status">{t('getReady')}</p>}
      {phase === 'away' && (
        <button class="hero primary" data-first onClick={() => setPhase('asked')}>
          {t('carryOn')}
        </button>
      )}
      {phase === 'asked' && isTimed && <div class="time-left" style={{ '--time': `${ANSWER_MS}ms` }} />}
      {phase === 'asked' && (
        <AnswerBox
          question={written(pair.join(' x '), language)}
          onAnswer={answer}
          onChange={(typed) => (asked.typed = typed)}
        />
      )}
    </section>
  );
}
