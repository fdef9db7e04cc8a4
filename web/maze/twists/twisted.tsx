/** Doors, gems and the key on the maze's screen. It loads only for a maze that has one of them. */
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { goalOf, neighbour } from '../../../shared/engine/maze.ts';
import type { Run } from '../../../shared/journal/run.ts';
import { gemsWon, hasKey, isShut } from '../../../shared/journal/ways.ts';
import { type Door, twistOf } from '../../../shared/mazes/twists/twist.ts';
import type { Language } from '../../../words/languages.ts';
import { type PageWords, useWords, written } from '../../words.ts';
import { placeOf } from '../board.tsx';
import type { GameProps } from '../game-props.ts';
import type { Cover } from '../grid.tsx';
import { Drawing } from '../looks/drawing.tsx';
import { sumText } from '../sums.ts';
import type { Talk } from '../talk.ts';
import { DoorQuestion } from './door-question.tsx';
import { TREASURES } from './treasures.ts';
import './twists.css';

/** What a twist adds to the maze's screen. */
export interface TwistView {
  covers: Map<number, Cover>;
  /** Drawn on the board. */
  pieces: VNode;
  /** The question of the door that is being opened. */
  question?: VNode;
  /** Takes what would be said without the twist. */
  reword: (talk: Talk) => Talk;
}

/** The sides of a door in the order of the engine's directions, and how far the arrow that leads in is turned. */
const SIDES = { above: 90, below: 270, onLeft: 0, onRight: 180 };
const GOALS = { doors: 'aboutDoors', gems: 'aboutGems', key: 'aboutKey' } as const;

const shutDoors = (run: Run): Door[] => run.maze.doors?.filter(({ cell }) => isShut(run, cell)) ?? [];

function sideOf({ maze }: Run, { from, cell }: Door): keyof typeof SIDES {
  const sides = Object.keys(SIDES) as (keyof typeof SIDES)[];
  return sides.find((_, direction) => neighbour(maze, cell, direction) === from)!;
}

function coversOf(t: PageWords, language: Language, run: Run): Map<number, Cover> {
  const { maze } = run;
  const covers = new Map<number, Cover>();
  for (const door of shutDoors(run)) {
    const [text, side] = [written(door.factor, language), sideOf(run, door)];
    covers.set(door.cell, { look: 'door', text, name: t('door', { sum: text, side: t(side) }) });
  }
  for (const cell of maze.gems ?? [])
    if (!gemsWon(run).includes(cell)) covers.set(cell, { look: 'treasure', name: t('gem') });
  if (!hasKey(run)) {
    covers.set(maze.key!, { look: 'treasure', name: t('key') });
    covers.set(goalOf(maze), { look: 'locked', name: t('lockedGoal') });
  }
  return covers;
}

function reworded(t: PageWords, language: Language, run: Run, talk: Talk): Talk {
  const { maze, last } = run;
  if (!last)
    return { tone: 'advice', text: t(GOALS[twistOf(maze)!], { number: maze.cells[run.game.cursor] }) };
  if (last.what === 'wall' || last.what === 'locked') return { tone: 'advice', text: t(last.what) };
  if (last.what === 'door')
    return { tone: 'good', text: `${sumText(maze.cells[last.from], last.sum, language)} = ?` };
  if (last.found === 'key') return { ...talk, detail: t('foundKey') };
  const gems = { count: gemsWon(run).length, total: maze.gems?.length ?? 0 };
  return last.found ? { ...talk, detail: t('foundGem', gems) } : talk;
}

function Pieces({ run }: { run: Run }): VNode {
  const { maze, last } = run;
  const on = (cell: number, name: 'gem' | 'key' | 'lock', isGone: boolean): VNode | false =>
    (!isGone || Boolean(last?.found && (last.to === cell || name === 'lock'))) && (
      <div
        key={cell}
        class={`piece find ${name}${isGone ? ' taken' : last?.what === 'locked' ? ' calling' : ''}`}
        style={placeOf(cell, maze.width)}
      >
        <Drawing sprite={TREASURES[name]} />
      </div>
    );
  return (
    <>
      {shutDoors(run).map((door) => (
        <div key={door.cell} class="piece halfway" style={placeOf(door.cell, maze.width, door.from)}>
          <i class="doorstep" style={{ rotate: `${SIDES[sideOf(run, door)]}deg` }} />
        </div>
      ))}
      {maze.gems?.map((cell) => on(cell, 'gem', gemsWon(run).includes(cell)))}
      {maze.key !== undefined && [on(maze.key, 'key', hasKey(run)), on(goalOf(maze), 'lock', hasKey(run))]}
    </>
  );
}

interface TwistedProps extends GameProps {
  children: (view: TwistView) => VNode;
}

export default function Twisted({ session, round, children }: TwistedProps): VNode {
  const t = useWords();
  const { language } = session;
  const { run } = round;
  const progress = [shutDoors(run).length, gemsWon(run).length, hasKey(run)];
  return children({
    covers: useMemo(() => coversOf(t, language, run), [language, ...progress]),
    pieces: <Pieces run={run} />,
    question: run.door && (
      <DoorQuestion key={run.door.cell} session={session} round={round} door={run.door} />
    ),
    reword: (talk) => reworded(t, language, run, talk),
  });
}
