import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { type PathPlace, WINS_A_STAGE } from '../../shared/learning/path.ts';
import { STAGES } from '../../shared/learning/stages.ts';
import { withSigns } from '../../words/languages.ts';
import { Mascot } from '../views/mascot.tsx';
import { LanguageContext } from '../words.ts';
import './path-map.css';
import { useThings } from './use-things.ts';
import { useTutorWords } from './words.ts';

const COLUMNS = 10;
const [ACROSS, DOWN, TOP] = [34, 40, 36];
const YEAR_COLOURS = ['mint', 'sky', 'lilac', 'coral', 'sun'];
const SIGNS: Record<string, string> = { add: '+', take: '−', count: '+', times: 'x' };
const LABELS: Record<string, string> = { tens: '±10', 'crossing-ten': '8+5', hundreds: '100', master: '★' };

/** A few signs, for those who do not read. */
function labelOf(topic: string): string {
  const [family, ...numbers] = topic.split('-');
  return LABELS[topic] ?? (numbers.length > 1 ? 'x /' : (SIGNS[family] ?? '') + numbers[0]);
}

/** The path winds to and fro. */
function pointOf(place: number): [x: number, y: number] {
  const [row, column] = [Math.floor(place / COLUMNS), place % COLUMNS];
  return [((row % 2 ? COLUMNS - 1 - column : column) + 0.5) * ACROSS, TOP + row * DOWN];
}

function roadTo(last: number): string {
  return `M${STAGES.slice(0, last + 1).map((_, place) => pointOf(place).join(' '))}`;
}

/** A stage's wins, as the way to its present. */
export function Wins({ count }: { count: number }): VNode {
  const t = useTutorWords();
  return (
    <span class="wins" role="img" aria-label={t('wins', { wins: count, needed: WINS_A_STAGE })}>
      {Array.from({ length: WINS_A_STAGE }, (_, win) => (
        <i key={win} class={win < count ? 'won' : undefined} />
      ))}
      <Present />
    </span>
  );
}

export function Present(): VNode {
  return (
    <svg class="present" viewBox="0 0 24 24" aria-hidden="true">
      <path fill="#ff9bd2" d="M4 12h16v10H4zM2 7h20v5H2z" />
      <path fill="#ffe066" d="M10 7h4v15h-4zM12 7C2 7 8-3 12 7 16-3 22 7 12 7" />
    </svg>
  );
}

/** A picture, with nothing to press: stages that are done hold their prizes, and the mascot stands on the next. */
export function PathMap({ place: { here, wins }, title }: { place: PathPlace; title: string }): VNode {
  const t = useTutorWords();
  const language = useContext(LanguageContext);
  const things = useThings(wins.includes(WINS_A_STAGE));
  const [x, y] = pointOf(here);
  const gaps = { place: here + 1, count: STAGES.length, title, wins: wins[here], needed: WINS_A_STAGE };
  return (
    <svg class="path-map" viewBox="0 0 340 134" role="img" aria-label={t('map', gaps)}>
      <path class="road" d={roadTo(STAGES.length)} />
      <path class="road walked" d={roadTo(here)} />
      {STAGES.map(({ topic, year }, place) => {
        const isDone = wins[place] === WINS_A_STAGE;
        return (
          <g
            key={topic}
            class={isDone ? 'done' : YEAR_COLOURS[year - 1]}
            transform={`translate(${pointOf(place)})`}
          >
            <circle r={isDone ? 15.5 : 13.5} />
            {isDone && things ? (
              <things.Prize place={place} x={-14} y={-14} width={28} height={28} />
            ) : (
              <text y="4">{withSigns(labelOf(topic), language)}</text>
            )}
          </g>
        );
      })}
      <Mascot x={x - 21} y={y - 26} width={42} height={40} />
    </svg>
  );
}
