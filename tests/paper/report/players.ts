import { Wording } from '../../../paper/report/wording.ts';
import { labelled } from '../../../shared/classroom/report-backups.ts';
import { reportOf } from '../../../shared/classroom/report.ts';
import { OWNER, totalsEntry } from '../../../shared/classroom/results.ts';

/** The report of backups of handhelds, each of which is a name and its players. */
export function reportOn(backups, language = 'en') {
  const learnerOf = (totals) => ({
    child: { id: OWNER, name: totals.name },
    entries: [totalsEntry(totals, 1)],
  });
  const learners = labelled(backups.map(({ name, players }) => ({ name, players: players.map(learnerOf) })));
  return new Wording(reportOf(learners, 20_000), language);
}

export function player(name, sums = {}, more = {}) {
  const tallies = Object.entries(sums).map(([factor, [right, wrong]]) => [factor, { right, wrong }]);
  const blank = { games: 1, stars: {}, records: [], tricky: [], next: 'starter' };
  return { name, sums: Object.fromEntries(tallies), ...blank, ...more };
}

/** A backup for each child, who has met about `factorCount` of 48 factors. */
export function bigClass(count, factorCount = 16) {
  let state = 7;
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  return Array.from({ length: count }, (_, place) => {
    const factors = Array.from({ length: factorCount }, () => '+-x/'[below(4)] + (1 + below(12)));
    const sums = Object.fromEntries(
      factors.map((factor) => [factor, [below(90), below(4) ? below(4) : below(25)]]),
    );
    const records = [{ title: 'easy', previous: 900, best: [400 + below(900)], factors: ['+2 -2'] }];
    const more = {
      games: below(140),
      stars: { easy: 3, 'table-7': 1 + below(3) },
      records,
      tricky: factors.slice(0, 2),
    };
    const next = ['table-7', 'crossing-ten', 'count-12', 'hard'][below(4)];
    const initials = String.fromCharCode(65 + below(26), 65 + below(26));
    return { name: `class/child-${place + 1}.json`, players: [player(initials, sums, { ...more, next })] };
  });
}
