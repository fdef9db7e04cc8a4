import type { VNode } from 'preact';
import type { MazeDescription, QuestionDescription } from '../../simulator/device/description.ts';
import { tapsToAnswer } from '../../simulator/device/steering.ts';
import type { Handheld } from '../host/handheld.ts';
import { useWords } from '../words.ts';

/** The two answers to the question on the screen. The first choice is the one that the device's fire would give. */
export function YesNo({
  screen,
  handheld,
}: {
  screen: MazeDescription | QuestionDescription;
  handheld: Handheld;
}): VNode {
  const t = useWords();
  const { text, isYes } = screen.question!;
  return (
    <div class="yes-no" role="group" aria-labelledby="question">
      {screen.kind === 'maze' && <p id="question">{text}</p>}
      {[true, false].map((answer) => (
        <button
          key={answer}
          class={answer ? 'bright mint' : 'bright coral'}
          data-first={answer === isYes || undefined}
          data-back={!answer || undefined}
          onClick={() => handheld.steer(() => tapsToAnswer(screen, answer))}
        >
          {t(answer ? 'yes' : 'no')}
        </button>
      ))}
    </div>
  );
}
