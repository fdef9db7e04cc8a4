import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { type PathPlace, WINS_A_STAGE } from '../../shared/tutor/path.ts';
import { STAGES } from '../../shared/topics/stages.ts';
import { titleText } from '../maze/titles.ts';
import { Mascot } from '../views/mascot.tsx';
import { LanguageContext, useWords } from '../words.ts';
import { useThings } from './later.ts';
import './path-map.css';
import { Wins } from './wins.tsx';

const COLUMNS = 10;
const [ACROSS, DOWN, TOP] = [34, 40, 36];
const YEAR_COLOURS = ['mint', 'sky', 'lilac', 'coral', 'sun'];
const SIGNS: Record<string, string> = { add: '+', take: '−', count: '+', times: '×' };
const LABELS: Record<string, string> = { tens: '±10', 'crossing-ten': '8+5', hundreds: '100', master: '★' };

/** A few signs, for those who do not read. They are the same in every language: so small, German's dot is a minus. */
function labelOf(topic: string): string {
  const [family, ...numbers] = topic.split('-');
  return LABELS[topic] ?? (numbers.length > 1 ? '×÷' : (SIGNS[family] ?? '') + numbers[0]);
}

/** The path winds to and fro. */
function pointOf(place: number): [x: number, y: number] {
  const [row, column] = [Math.floor(place / COLUMNS), place % COLUMNS];
  return [((row % 2 ? COLUMNS - 1 - column : column) + 0.5) * ACROSS, TOP + row * DOWN];
}

function roadTo(last: number): string {
  return `M${STAGES.slice(0, last + 1)
    .map((_, place) => pointOf(place).join())
    .join(' ')}`;
}

/** A picture, with nothing to press: stages that are done hold their prizes, and the mascot stands on the next. */
export function PathMap({ place: { here, wins } }: { place: PathPlace }): VNode {
  const t = useWords();
  const language = useContext(LanguageContext);
  const things = useThings(wins.includes(WINS_A_STAGE));
  const [x, y] = pointOf(here);
  const gaps = { place: here + 1, count: STAGES.length };
  return (
    <>
      <svg class="path-map" viewBox="0 8 340 126" role="img" aria-label={t('map', gaps)}>
        <path class="road" d={roadTo(STAGES.length)} />
        <path class="road walked" d={roadTo(here)} />
        {STAGES.map(({ topic, year }, place) => {
          const isDone = wins[place] === WINS_A_STAGE;
          return (
            <g
              key={topic}
              class={isDone ? 'done' : YEAR_COLOURS[year - 1]}
              transform={`translate(${pointOf(place).join()})`}
            >
              <circle r={isDone ? 15.5 : 13.5} />
              {isDone && things ? (
                <things.Prize place={place} x={-14} y={-14} width={28} height={28} />
              ) : (
                <text y="4">{labelOf(topic)}</text>
              )}
            </g>
          );
        })}
        <Mascot x={x - 21} y={y - 26} width={42} height={40} />
      </svg>
      <p class="path-caption">
        {titleText(STAGES[here].topic, language)} <Wins count={wins[here]} />
      </p>
    </>
  );
}
