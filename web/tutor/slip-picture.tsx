/** Shows why a sum comes out as it does, in a strip. The sum itself is in the status, so this is for the eye alone. */
import type { VNode } from 'preact';
import { amountOf, isTimesOrDivide } from '../../shared/engine/rules.ts';
import { resultOf } from '../../shared/engine/slip.ts';
import { LAST_TABLE } from '../../shared/mazes/facts.ts';
import type { Slip } from '../maze/sums.ts';
import './slip-picture.css';

const [WIDTH, HEIGHT, MARGIN] = [230, 46, 16];
const LINE_Y = 26;
/** Up to here a child counts in ones. */
const LONGEST_COUNT = 5;
const MOST_TICKS = 25;
const DOT_PITCH = 6.5;
/** Room for three digits. Many groups make the strip wider, and so smaller. */
const NARROWEST_GROUP = 25;

/** Where the hops land: on each number, or else on the ten or the hundred that is crossed. */
function stopsOf(from: number, result: number): number[] {
  const [gap, way] = [Math.abs(result - from), Math.sign(result - from)];
  if (gap <= LONGEST_COUNT) return Array.from({ length: gap + 1 }, (_, hop) => from + hop * way);
  const round = gap > LAST_TABLE ? 100 : 10;
  const crossed = (way > 0 ? Math.floor(from / round) + 1 : Math.ceil(from / round) - 1) * round;
  return gap % round && Math.abs(crossed - from) < gap ? [from, crossed, result] : [from, result];
}

function NumberLine({ from, to, result }: { from: number; to: number; result: number }): VNode {
  const stops = stopsOf(from, result);
  const gap = Math.abs(result - from);
  const shown = Math.abs(to - result) <= Math.max(4, gap) ? [...stops, to] : stops;
  const [low, high] = [Math.min(...shown), Math.max(...shown)];
  const unit = Math.min(48, (WIDTH - 2 * MARGIN) / (high - low));
  const xOf = (number: number): number => WIDTH / 2 + (number - (low + high) / 2) * unit;
  const ticks = high - low > MOST_TICKS ? shown : Array.from({ length: high - low + 1 }, (_, at) => low + at);
  // The answer's label comes first, and one that would overlap another is left out.
  const labelled = [...new Set([result, from, ...shown, ...(unit > 30 ? ticks : [])])].filter(
    (number, at, all) =>
      all.slice(0, at).every((other) => Math.abs(xOf(other) - xOf(number)) > 9 * `${number}`.length),
  );
  return (
    <>
      <path
        class="axis"
        d={`M${xOf(low) - 12} ${LINE_Y}H${xOf(high) + 12}${ticks.map((tick) => `M${xOf(tick)} ${LINE_Y - 3}v6`).join('')}`}
      />
      {stops.slice(1).map((stop, hop) => {
        const [start, end] = [xOf(stops[hop]), xOf(stop)];
        return (
          <g key={stop} class="hop">
            <path d={`M${start} ${LINE_Y - 3}Q${(start + end) / 2} 4 ${end} ${LINE_Y - 3}`} />
            <text x={(start + end) / 2} y="10">
              {`${stop < from ? '−' : '+'}${Math.abs(stop - stops[hop])}`}
            </text>
          </g>
        );
      })}
      <circle class="start" cx={xOf(from)} cy={LINE_Y} r="4.5" />
      <circle class="answer" cx={xOf(result)} cy={LINE_Y} r="4.5" />
      {shown.includes(to) && to !== from && (
        <path class="refused" d={`M${xOf(to) - 4} ${LINE_Y - 4}l8 8m0-8l-8 8`} />
      )}
      {labelled.map((number) => (
        <text key={number} x={xOf(number)} y={HEIGHT - 1} class={number === result ? 'answer' : undefined}>
          {number}
        </text>
      ))}
    </>
  );
}

/** An array in groups, with the running total under each. For a division, the groups are counted too. */
function Groups({ count, each, isDivision }: { count: number; each: number; isDivision: boolean }): VNode {
  const pitch = Math.max(NARROWEST_GROUP, Math.min(44, WIDTH / count));
  const columns = Math.ceil(each / (isDivision ? 3 : 4));
  const spacing = Math.min(DOT_PITCH, (pitch - 6) / columns);
  const dots = Array.from({ length: each }, (_, dot) => {
    const [x, y] = [((dot % columns) - (columns - 1) / 2) * spacing, Math.floor(dot / columns) * DOT_PITCH];
    return `M${x} ${y + (isDivision ? 16 : 8)}v.1`;
  }).join('');
  return (
    <>
      {Array.from({ length: count }, (_, group) => {
        const answer = group === count - 1 ? 'answer' : undefined;
        return (
          <g key={group} transform={`translate(${WIDTH / 2 + (group - (count - 1) / 2) * pitch})`}>
            {isDivision && (
              <text y="11" class={answer}>
                {group + 1}
              </text>
            )}
            <path class="dots" d={dots} stroke-width={spacing - 1.2} />
            <text y={HEIGHT - 1} class={isDivision ? undefined : answer}>
              {(group + 1) * each}
            </text>
          </g>
        );
      })}
    </>
  );
}

/** Nothing for a sum that has no whole answer, or is beyond the tables. */
export function SlipPicture({ from, sum: factor, answer: to }: Slip): VNode | null {
  const result = resultOf(from, factor);
  const groups = Math.min(from, result);
  if (result < 0 || result % 1 || (isTimesOrDivide(factor) && (!groups || groups > LAST_TABLE))) return null;
  const width = isTimesOrDivide(factor) ? Math.max(WIDTH, groups * NARROWEST_GROUP) : WIDTH;
  return (
    <svg class="slip-picture" viewBox={`${(WIDTH - width) / 2} 0 ${width} ${HEIGHT}`} aria-hidden="true">
      {isTimesOrDivide(factor) ? (
        <Groups count={groups} each={amountOf(factor)} isDivision={factor[0] === '/'} />
      ) : (
        <NumberLine from={from} to={to} result={result} />
      )}
    </svg>
  );
}
