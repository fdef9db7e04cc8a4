import type { VNode } from 'preact';
import './age-question.css';
import { useTutorWords } from './words.ts';

const [YOUNGEST, OLDEST] = [5, 10];
const AGES = Array.from({ length: OLDEST - YOUNGEST + 1 }, (_, place) => YOUNGEST + place);

interface AgeProps {
  age?: number;
  canSkip?: boolean;
  /** 0 if it is skipped. */
  onAnswer: (age: number) => void;
}

export function AgeQuestion({ age, canSkip, onAnswer }: AgeProps): VNode {
  const t = useTutorWords();
  return (
    <div class="age" role="group" aria-labelledby="age">
      <h2 id="age">{t('age')}</h2>
      <div class="row">
        {AGES.map((years) => (
          <button
            key={years}
            class={years === age ? 'primary' : ''}
            aria-pressed={years === age}
            onClick={() => onAnswer(years)}
          >
            {years === OLDEST ? `${years}+` : years}
          </button>
        ))}
        {canSkip && <button onClick={() => onAnswer(0)}>{t('skip')}</button>}
      </div>
    </div>
  );
}
