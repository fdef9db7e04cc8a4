import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { goalOf } from '../../shared/engine/maze.ts';
import type { Entry } from '../../shared/journal/journal.ts';
import { guardNewScreen } from '../input/double-taps.ts';
import { Mascot } from '../views/mascot.tsx';
import { useWords } from '../words.ts';
import { Board, placeOf } from './board.tsx';
import { Scenery } from './looks/scenery.tsx';
import { Dots } from './dots.tsx';
import type { GameProps } from './game-props.ts';
import { Factors } from './play.tsx';

/** The run and the leap at its end take 1.8 s at most, which leaves a slow tablet time to draw the finish. */
const Ms = { Step: 190, LongestRun: 1350, Leap: 450 };

interface WinProps extends GameProps {
  entries: Entry[] | undefined;
  onEnd: () => void;
}

/** The maze stays where it was, and the mascot runs through it to the flag. A tap or a key ends that at once. */
export function Win({ session, round, entries, onEnd }: WinProps): VNode {
  const t = useWords();
  const { maze } = round;
  const runner = useRef<HTMLDivElement>(null);
  const end = (): void => {
    guardNewScreen();
    onEnd();
  };
  useLayoutEffect(() => {
    const way = Array.from(maze.route, (cell) => placeOf(cell, maze.width));
    const duration = Math.min(Ms.LongestRun, way.length * Ms.Step);
    runner.current!.animate(way, { duration, fill: 'forwards' });
    const leap = runner.current!.firstElementChild!.animate(
      [{}, { scale: 1.5, transform: 'translateY(-25%)' }, { scale: 1.2 }],
      { delay: duration, duration: Ms.Leap, fill: 'forwards' },
    );
    leap.onfinish = end;
    return () => leap.cancel();
  }, []);
  return (
    <main
      class={round.run.aids.hasDots ? 'play win dotted' : 'play win'}
      data-screen="win"
      style={{ '--columns': maze.width, '--rows': maze.height }}
    >
      <button class="skip" data-back aria-label={t('skip')} onClick={end} />
      <div class="play-top" />
      <Factors rules={maze.rules} language={session.language} />
      <Board maze={maze} cursor={goalOf(maze)} trail={round.run.trail} onPush={() => undefined} onFire={end}>
        {entries && <Scenery round={round} entries={entries} />}
        {round.run.aids.hasDots && <Dots maze={maze} />}
        <div class="piece runner" ref={runner}>
          <Mascot mood="cheering" />
        </div>
      </Board>
      <div class="talk">
        <h1 class="bubble">{t('hooray')}</h1>
      </div>
    </main>
  );
}
