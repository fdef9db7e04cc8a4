/** What the mascot says of the game as it stands. */
import { resultOf } from '../../shared/engine/slip.ts';
import { type Run, WRONG_TURN_SECONDS } from '../../shared/journal/run.ts';
import { isDeadEnd, isShut, isStuck, wayBack } from '../../shared/journal/ways.ts';
import { isTwoWay } from '../../shared/engine/rules.ts';
import type { Language } from '../../words/languages.ts';
import type { PageKey, PageWords } from '../words.ts';
import type { Round } from './round.ts';
import { type Slip, sumText, whyNot } from './sums.ts';

export interface Talk {
  tone: 'advice' | 'good' | 'warning';
  text: string;
  detail?: string;
  /** The neighbour that was refused. */
  refused?: number;
  /** The slip to draw, in place of the text. */
  slip?: Slip;
}

/** Where the player has got to, if that is nowhere. */
export type Plight = 'stuck' | 'deadEnd' | undefined;

const HINTS: Record<string, PageKey> = { onward: 'hintNextStep', back: 'hintWayBack', key: 'hintKey' };

export function plightOf(run: Run): Plight {
  return isStuck(run) ? 'stuck' : run.aids.showsDeadEnds && isDeadEnd(run) ? 'deadEnd' : undefined;
}

/** The cells to point out. The way out of a dead end is shown only where it can be walked. */
export function markedIn(run: Run, plight: Plight): number[] {
  return plight && !run.marked.length && isTwoWay(run.maze.rules) ? wayBack(run) : run.marked;
}

function slipTalk(t: PageWords, language: Language, run: Run): Talk {
  const { cells, doors, rules } = run.maze;
  const { from, to, sum: meant, answer = 0 } = run.last!;
  // A wild slip blames no sum, but where there is only one, it is still the one to explain.
  const sum = meant || (rules.includes(' ') ? '' : rules);
  const slip = { from: cells[from], sum, answer };
  if (run.door) return { tone: 'warning', text: t('notThat'), detail: whyNot(t, language, slip), slip };
  const said: Talk = { tone: 'warning', text: t('noWay', { from: slip.from, to: answer }), refused: to };
  if (!sum) return said;
  // To work the sum out would give away the number behind a door.
  const result = resultOf(slip.from, sum);
  const isSecret = doors?.some(
    (door) => door.from === from && cells[door.cell] === result && isShut(run, door.cell),
  );
  return { ...said, detail: whyNot(t, language, slip, isSecret), slip: isSecret ? undefined : slip };
}

export function talkOf(t: PageWords, language: Language, { run, hand }: Round, plight: Plight): Talk {
  const { last, game, hint } = run;
  const { cells, rules } = run.maze;
  const detail = plight && t(plight);
  const advice = (text: string): Talk => ({ tone: 'advice', text });
  if (last?.what === 'slip') return slipTalk(t, language, run);
  if (last?.what === 'edge') return { tone: 'warning', text: t('edge') };
  if (last?.what === 'oneWay') return advice(t('oneWayStep'));
  if (last?.what === 'step')
    return {
      tone: 'good',
      text: `${sumText(cells[last.from], last.sum, language)} = ${cells[last.to]}`,
      detail,
    };
  if (hint === 'stuck') return advice(t('hintStuck', { seconds: WRONG_TURN_SECONDS }));
  if (run.showsSolution && !detail) return advice(t('thisWay'));
  if (hint) return advice(t(HINTS[hint]));
  // With one rule there is a sum to ask, which needs no reading.
  if (!detail && hand.stage && !rules.includes(' '))
    return { tone: 'good', text: `${sumText(cells[game.cursor], rules, language)} = ?` };
  return advice(detail ?? t(hand.moves ? 'goOn' : 'firstMove', { number: cells[game.cursor] }));
}
