/** All that a report says of one child: what they have achieved, the judge's verdict, and what to practise next. */
import { Amount, amountOf, isTimesOrDivide } from '../engine/rules.ts';
import type { Child, Entry } from '../journal/journal.ts';
import { type Standing, entriesOf, standingOf } from '../journal/standing.ts';
import type { PlayerProgress } from '../saves/backups/player-progress.ts';
import { properName } from '../topics/level-names.ts';
import { STAGES } from '../topics/stages.ts';
import { gamesIn } from './judge-game.ts';
import { type Verdict, judge } from './judge.ts';
import { pathOf } from './path.ts';
import { tableFor } from './practice.ts';

export type Progress = Omit<PlayerProgress, 'records'> & Pick<Standing, 'records'> & Verdict;

/** The path knows nothing of a child who only plays what a grown-up sets, so their last topic stands in. */
function nextTopic(child: Child, entries: Entry[]): string {
  const games = gamesIn(entries);
  const latest = entries.at(-1);
  if (!games.length && latest?.type === 'log') return latest.progress.next;
  const { here, easier = here, passed } = pathOf(child, entries);
  const last = [...games].reverse().find(({ topic }) => topic && properName(topic))?.topic;
  if (!last || child.age || games.some(({ stage }) => stage)) return easier.topic;
  const after = STAGES[STAGES.findIndex(({ topic }) => topic === last) + 1];
  return passed.includes(last) && after ? after.topic : properName(last)!;
}

function topicToMend({ facts, trickyFacts, factors, tricky }: Verdict): string | undefined {
  if (trickyFacts.length) return `times-${tableFor(facts, trickyFacts)}`;
  const weak = tricky.find((sum) => amountOf(sum) > 1);
  if (!weak || amountOf(weak) > Amount.Largest) return weak && factors[weak].topic;
  return `${isTimesOrDivide(weak) ? 'table' : 'count'}-${amountOf(weak)}`;
}

/** A child with no name is "1", as on a handheld. */
export function progressOf(child: Child, entries: Entry[]): Progress {
  const { games, stars, records, sums } = standingOf(child, entries);
  const verdict = judge(entries.filter((entry) => entry.child === child.id));
  const next = topicToMend(verdict) ?? nextTopic(child, entriesOf(child, entries));
  return { name: child.name || '1', games, stars, records, sums, ...verdict, next };
}
