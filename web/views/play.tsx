import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { MazeDescription } from '../../simulator/device/description.ts';
import type { Handheld } from '../host/handheld.ts';
import { firstChoice } from '../input/focus.ts';
import { useWords } from '../words.ts';
import { Board } from './board.tsx';
import { Icon } from './icon.tsx';
import { Mascot } from './mascot.tsx';
import { MazeHelp, aroundText, useAside } from './maze-speech.tsx';
import { Phrase, withMinus } from './phrase.tsx';
import { YesNo } from './yes-no.tsx';

const FACTOR_COLOURS: Record<string, string | undefined> = {
  '+': 'mint',
  '-': 'coral',
  '×': 'sky',
  '·': 'sky',
};

export function Play({ maze, handheld }: { maze: MazeDescription; handheld: Handheld }): VNode {
  const t = useWords();
  const [aside, say] = useAside(handheld);
  const { message, question, explanation } = maze;
  const isAtStart = maze.visited.filter(Boolean).length <= 1;
  const advice = t(maze.isStuck ? 'stillStuck' : isAtStart ? 'firstMove' : 'goOn', {
    number: maze.cells[maze.cursor],
  });
  // The device's quiet messages are about its fire button.
  const isAdvice = message.tone === 'quiet';
  const text = aside?.text ?? (isAdvice ? (question ? '' : advice) : message.text);
  useLayoutEffect(() => {
    // One that comes by itself must not take the keys from a player who is about to move.
    if (question && !handheld.isQuestionUnasked) firstChoice()?.focus();
  }, [question?.text]);
  return (
    <main class="play" data-screen={maze.name} style={{ '--columns': maze.width, '--rows': maze.height }}>
      <div class="play-top">
        <button
          class="round"
          data-back={!question || undefined}
          aria-label={t('pause')}
          onClick={() => handheld.pause()}
        >
          <Icon name="pause" />
        </button>
        <h1>
          {(maze.label || t('maze')).split(/(?<=, )/).map((part) => (
            <span key={part}>{part}</span>
          ))}
        </h1>
        {maze.clock && (
          <p class="clock" role="timer" aria-label={t('time')}>
            <Icon name="clock" />
            {maze.clock}
          </p>
        )}
      </div>
      <ul class="factors" aria-label={t('factors')}>
        {maze.factors.map((factor) => (
          <li key={factor} class={FACTOR_COLOURS[factor[0]] ?? 'lilac'}>
            <span class={factor[0] === '·' ? 'dot' : undefined}>{withMinus(factor)[0]}</span>
            {factor.slice(1)}
          </li>
        ))}
      </ul>
      <Board
        maze={maze}
        handheld={handheld}
        isCoaching={isAtStart || Boolean(aside)}
        onMiss={() => say(t('tapNeighbour'))}
      />
      <div class={question ? 'talk asking' : 'talk'}>
        <Mascot mood={message.tone === 'warning' || question ? 'thinking' : 'happy'} />
        <div class="bubble">
          <div role="status" class={aside || isAdvice ? 'advice' : message.tone}>
            {/* A new node each time, so that the same words twice are announced twice. */}
            <p key={`${handheld.presses} ${aside?.count}`}>
              <span>
                <Phrase text={text} />
              </span>{' '}
              {!aside && explanation && (
                <small>
                  <Phrase text={explanation} />
                </small>
              )}
            </p>
            {question && handheld.isQuestionUnasked && <span class="unseen">{question.text}</span>}
          </div>
          {question && <YesNo screen={maze} handheld={handheld} />}
        </div>
      </div>
      <MazeHelp maze={maze} onAround={() => say(aroundText(t, maze))} />
    </main>
  );
}
