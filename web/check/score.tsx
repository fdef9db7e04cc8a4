import type { VNode } from 'preact';
import { CHECK, type TaskProgress } from '../../shared/classroom/task.ts';
import type { CheckAnswer } from '../../shared/journal/check.ts';
import { HandIn } from '../class/lazy-hand-in.ts';
import type { Session } from '../session.ts';
import { Choice } from '../views/choice.tsx';
import { Mascot } from '../views/mascot.tsx';
import { written } from '../words.ts';
import { useMenuWords } from '../screens/words.ts';

interface Props {
  session: Session;
  answers: CheckAnswer[];
  /** That of the class's task, if the check was a part of it. */
  progress?: TaskProgress;
  onAgain: () => void;
}

export function Score({ session, answers, progress, onAgain }: Props): VNode {
  const t = useMenuWords();
  const missed = answers.filter(({ pair: [a, b], answer }) => answer !== a * b);
  const big = { isFirst: true, look: 'hero primary' };
  return (
    <section class="card">
      <Mascot mood="cheering" />
      <div role="status">
        <h2>{t('score', { score: answers.length - missed.length, count: answers.length })}</h2>
      </div>
      {missed.length > 0 && <p>{t('lookAgain')}</p>}
      <ul class="missed">
        {missed.map(({ pair: [a, b] }) => (
          <li key={`${a} ${b}`}>{written(`${a} x ${b} = ${a * b}`, session.language)}</li>
        ))}
      </ul>
      {progress?.isDone ? (
        <HandIn session={session} />
      ) : progress && progress.next?.name !== CHECK ? (
        <Choice {...big} icon="next" label={t('goOn')} go={() => session.play()} />
      ) : (
        <Choice {...big} icon="restart" label={t('anotherCheck')} go={onAgain} />
      )}
      <Choice icon="home" label={t('home')} go={() => session.go('')} />
    </section>
  );
}
