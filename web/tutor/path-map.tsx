import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { taskOf, taskProgress } from '../../shared/classroom/task.ts';
import type { Entry } from '../../shared/journal/journal.ts';
import { STAGES } from '../../shared/topics/stages.ts';
import { easierMaze, nextMaze } from '../../shared/tutor/next.ts';
import { BEYOND, type Path, REVIEW, pathOf } from '../../shared/tutor/path.ts';
import { entryTitle } from '../../words/topic-title.ts';
import { useTitle } from '../maze/titles.ts';
import type { Session } from '../session.ts';
import { Choice } from '../views/choice.tsx';
import { Mascot } from '../views/mascot.tsx';
import { topicWords, useWords } from '../words.ts';
import { useThings } from './later.ts';
import './path-map.css';
import { Wins } from './wins.tsx';

const COLUMNS = Math.ceil(STAGES.length / 3);
const [ACROSS, DOWN, TOP] = [34, 40, 36];
const YEAR_COLOURS = ['mint', 'sky', 'lilac', 'coral', 'sun'];
const SIGNS: Record<string, string> = { add: '+', take: '−', count: '+', times: '×' };
const LABELS: Record<string, string> = {
  tens: '±10',
  'crossing-ten': '8+5',
  hundreds: '100',
  'add-facts': '±9',
  'within-100': '±18',
  'times-all': '×÷',
  master: '★',
};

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

interface Props {
  session: Session;
  /** The child's own. */
  entries: Entry[];
}

/** What the big button opens. */
function Caption({ session, entries, today, path }: Props & { today: number; path: Path }): VNode {
  const t = useWords();
  const { child = {}, unfinished, language } = session;
  const task = taskOf(child);
  const { done = 0, total = 0, isDone = true } = task ? taskProgress(task, entries) : {};
  const planned = useMemo(() => nextMaze(child, entries, today), [child, entries, today]);
  const { stage } = unfinished ?? planned;
  const title = useTitle(unfinished ?? { id: '', child: '', code: '' });
  if (unfinished ? unfinished.task : !isDone) return <>{t('task', { done, total })}</>;
  const titleOf = (name: string): string => entryTitle(topicWords(language), name);
  if (stage === REVIEW) return <>{titleOf('tricky sums')}</>;
  if (!stage || stage === BEYOND)
    return <>{unfinished ? title : 'name' in planned && titleOf(planned.name)}</>;
  return (
    <>
      {titleOf(stage)} <Wins count={path.wins[stage]} />
    </>
  );
}

/** A picture, with nothing to press: stages that are done hold their prizes, and the mascot stands on the next. */
export function PathMap(props: Props & { today: number }): VNode {
  const t = useWords();
  const { session, entries } = props;
  const path = useMemo(() => pathOf(session.child ?? {}, entries), [session.child, entries]);
  const things = useThings(path.passed.length > 0);
  const here = STAGES.indexOf(path.here);
  const [x, y] = pointOf(here);
  const gaps = { place: here + 1, count: STAGES.length };
  return (
    <>
      <svg class="path-map" viewBox={`0 8 ${COLUMNS * ACROSS} 126`} role="img" aria-label={t('map', gaps)}>
        <path class="road" d={roadTo(STAGES.length)} />
        <path class="road walked" d={roadTo(here)} />
        {STAGES.map(({ topic, year, prize }, place) => {
          const isDone = path.passed.includes(topic);
          return (
            <g
              key={topic}
              class={isDone ? 'done' : YEAR_COLOURS[year - 1]}
              transform={`translate(${pointOf(place).join()})`}
            >
              <circle r={isDone ? 15.5 : 13.5} />
              {isDone && things ? (
                <things.ThingPicture id={prize} x={-14} y={-14} width={28} height={28} />
              ) : (
                <text y="4">{labelOf(topic)}</text>
              )}
            </g>
          );
        })}
        <Mascot x={x - 21} y={y - 26} width={42} height={40} />
      </svg>
      <p class="path-caption">
        <Caption {...props} path={path} />
      </p>
    </>
  );
}

/** For a child who struggles, and who may never reach the finish where it is offered too. */
export function Easier({ session, entries }: Props): VNode | null {
  const t = useWords();
  const easier = useMemo(() => easierMaze(session.child ?? {}, entries, false), [session.child, entries]);
  if (!easier) return null;
  return (
    <Choice look="bright mint" icon="small" label={t('easier')} go={() => session.start(easier, true)} />
  );
}
