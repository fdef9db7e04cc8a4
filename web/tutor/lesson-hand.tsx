import type { VNode } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { type Game, factorTo } from '../../shared/engine/game.ts';
import type { PathMaze } from '../../shared/tutor/path.ts';
import { LanguageContext, written } from '../words.ts';
import './lesson-hand.css';

const WAIT_MS = 5000;

/** Taps the route's next number, with its rule beside it. In a lesson it comes back whenever the child waits or slips. */
export function LessonHand({ game, lesson }: { game: Game; lesson: PathMaze }): VNode | null {
  const language = useContext(LanguageContext);
  const { maze, cursor, slipsInARow } = game;
  const [waitedAt, setWaitedAt] = useState(-1);
  useEffect(() => {
    const timer = setTimeout(() => setWaitedAt(cursor), WAIT_MS);
    return () => clearTimeout(timer);
  }, [cursor]);
  const step = maze.route.indexOf(cursor);
  const isShown = step < lesson.shownSteps || (lesson.isLesson && (slipsInARow || waitedAt === cursor));
  if (step < 0 || !isShown) return null;
  const next = maze.route[step + 1];
  const towards = (share: number): Record<string, string> => {
    const between = (of: (cell: number) => number): number => of(cursor) + share * (of(next) - of(cursor));
    const [x, y] = [between((cell) => cell % maze.width), between((cell) => Math.floor(cell / maze.width))];
    return { translate: `${x * 100}% ${y * 100}%` };
  };
  return (
    <>
      <div class="piece lesson-rule" style={towards(0.5)} aria-hidden="true">
        <b>{written(factorTo(maze, cursor, next), language)}</b>
      </div>
      <div class="piece lesson-hand" style={towards(1)}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M6 14V3a2 2 0 014 0v6a1.9 1.9 0 013.7.7 1.9 1.9 0 013.6 1A1.9 1.9 0 0121 11.5V17q0 6-7 6-5 0-7-3l-4.5-5.5Q4 11.5 6 14M10 9v4M13.7 9.7V13M17.3 10.7v2.8" />
        </svg>
      </div>
    </>
  );
}
