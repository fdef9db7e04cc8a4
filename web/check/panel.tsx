/** The practice check of the times tables: its opening screen, its questions in turn, and its score. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CHECK, taskOf, taskProgress } from '../../shared/classroom/task.ts';
import { CHECK_QUESTIONS, type CheckAnswer, checkEntry } from '../../shared/journal/check.ts';
import { ANSWER_MS, type Question, checkQuestions } from '../../shared/tutor/check-questions.ts';
import { today } from '../daily.ts';
import type { PanelProps } from '../panel.ts';
import { newId } from '../storage/store.ts';
import { Check as Tick } from '../views/fields.tsx';
import { BackButton, Heading } from '../views/heading.tsx';
import { Mascot } from '../views/mascot.tsx';
import { Picture } from '../views/player.tsx';
import { useEntries } from '../views/use-entries.ts';
import { Asking } from './asking.tsx';
import './check.css';
import { Score } from './score.tsx';
import { useMenuWords } from '../screens/words.ts';

interface Sitting {
  id: string;
  task?: string;
  questions: Question[];
  answers: CheckAnswer[];
}

export default function Check({ session }: PanelProps): VNode {
  const t = useMenuWords();
  const { store, child } = session;
  const entries = useEntries(store, child);
  const [isTimed, setTimed] = useState(!child?.isClockHidden);
  const [sitting, setSitting] = useState<Sitting>();
  const task = child && taskOf(child);
  const progress = task && entries && taskProgress(task, entries);
  const start = (): void => {
    // The task is the child's own, and never the link's, which a classmate may have left open.
    const part = progress?.next?.name === CHECK ? progress.next.task : undefined;
    setSitting({ id: newId(), task: part, questions: checkQuestions(Math.random), answers: [] });
  };
  /** It is saved at each answer, so that a check which is left half way shows as that, and keeps its answers. */
  const take = (answer: CheckAnswer): void => {
    const { id, task: part, answers } = sitting!;
    const owner = session.ownChild().id;
    const whose = { id, child: owner, task: part, at: store.endTime(owner), day: today() };
    setSitting({ ...sitting!, answers: [...answers, answer] });
    store.addEntry(checkEntry(whose, [...answers, answer]));
  };
  const count = sitting?.answers.length ?? 0;
  return (
    <main class="page check-page" data-screen="check">
      <div class="sheet-head">
        <BackButton session={session} />
        <Heading>{t('check')}</Heading>
        {child?.name && (
          <b>
            <Picture picture={child.picture} /> <bdi>{child.name}</bdi>
          </b>
        )}
      </div>
      {!sitting ? (
        <section class="card">
          <Mascot />
          <p>{t('checkAbout', { count: CHECK_QUESTIONS })}</p>
          <p class="quiet">{t('notReal')}</p>
          <Tick label={t('timer', { seconds: ANSWER_MS / 1000 })} isOn={isTimed} onChange={setTimed} />
          <button class="hero primary" data-first disabled={!entries} onClick={start}>
            {t('start')}
          </button>
        </section>
      ) : count < CHECK_QUESTIONS ? (
        <Asking
          key={count}
          number={count + 1}
          pair={sitting.questions[count]}
          isTimed={isTimed}
          onAnswer={take}
        />
      ) : (
        <Score
          session={session}
          answers={sitting.answers}
          progress={sitting.task ? progress : undefined}
          onAgain={() => setSitting(undefined)}
        />
      )}
    </main>
  );
}
