/** What the mascot says of the game as it stands. */
import { factorTo, isLost } from '../../shared/engine/game.ts';
import { isTwoWay } from '../../shared/engine/rules.ts';
import { showsDeadEnds } from '../../shared/tutor/path.ts';
import { showsSolution, wayBack } from '../../shared/journal/run.ts';
import type { Language } from '../../words/languages.ts';
import type { PageWords } from '../words.ts';
import type { Round } from './round.ts';
import { sumText, whyNot } from './sums.ts';

/** The last push that this screen saw. `to` is -1 past an edge. */
export interface Push {
  from: number;
  to: number;
  /** How many moves the game had after it. */
  moves: number;
}

export interface Talk {
  tone: 'advice' | 'good' | 'warning';
  text: string;
  detail?: string;
  /** The neighbour that was refused. */
  refused?: number;
  /** The cells to point out. */
  marked: number[];
  /** Whether only "Back to the wrong turn" can help. */
  isStuck?: boolean;
  /** Whether the player has left the route, and is told so. */
  isDeadEnd?: boolean;
}

export function talkOf(t: PageWords, language: Language, { run, hand, maze }: Round, last?: Push): Talk {
  const { game } = run;
  const { cells, rules } = maze;
  const push = last?.moves === hand.moves.length ? last : undefined;
  const factor = push && factorTo(maze, push.from, push.to);
  const isOffRoute = game.cursor !== game.wrongTurn;
  const isHinted = hand.moves.endsWith('H');
  const cannotStepBack = (): boolean => {
    const way = [game.cursor, ...run.marked];
    return run.marked.some((cell, place) => !factorTo(maze, way[place], cell));
  };
  const isStuck = isOffRoute && !isTwoWay(rules) && (isLost(game) || (isHinted && cannotStepBack()));
  const isDeadEnd = isOffRoute && showsDeadEnds(hand.stage);
  const marked = isDeadEnd && !run.marked.length ? wayBack(run) : run.marked;
  const say = (tone: Talk['tone'], text: string, more?: Partial<Talk>): Talk => ({
    tone,
    text,
    marked,
    isStuck,
    isDeadEnd,
    ...more,
  });
  if (push && push.to < 0) return say('warning', t('edge'));
  if (push && !factor) {
    const detail = whyNot(t, language, maze, [push.from, push.to]);
    return say('warning', t('noWay', { from: cells[push.from], to: cells[push.to] }), {
      detail,
      refused: push.to,
    });
  }
  const detail = isStuck ? t('stuck') : isDeadEnd ? t('deadEnd') : undefined;
  if (push && factor)
    return say('good', `${sumText(cells[push.from], factor, language)} = ${cells[push.to]}`, { detail });
  if (showsSolution(run)) return say('advice', t('thisWay'));
  if (isHinted) return say('advice', t(isOffRoute ? 'hintWayBack' : 'hintNextStep'));
  // With one rule there is a sum to ask, which needs no reading.
  if (!detail && hand.stage && !rules.includes(' '))
    return say('good', `${sumText(cells[game.cursor], rules, language)} = ?`);
  return say('advice', detail ?? t(hand.moves ? 'goOn' : 'firstMove', { number: cells[game.cursor] }));
}
