/** An invented class, and games of the size that a child's are. */
import { present } from '../../shared/classroom/class.ts';
import { imported, matched, readList } from '../../shared/classroom/import.ts';
import { newClass, revised } from '../../shared/classroom/revise.ts';

/** Monday, 25 January 2027. */
export const MONDAY = 20_843;

export const NAMES = (
  'Amelia Hart,Oliver Quinn,Zoë Marsh,Mohammed Rahman,Isabella Ferraro,Noah Whitlock,Sam Baker,Sam Okafor,' +
  'Charlotte Dunne,Ελένη Παππά,Lucas Moreau,Priyanka Nair,Theodore Finch,Mia Lindqvist,Oluwaseun Adeyemi,' +
  'Freya Holt,Sebastian Kowal,Aisha Karim,Benjamin Roe,Xinyi Zhou,Harriet Vane,Santiago Ibarra,Evelyn Stroud,' +
  'Jakub Wrona,Siobhán Keane,Alexander Pike,Yasmin Farouk,Finley Ross,Gabriela Sousa,Kwame Boateng,Matilda Crewe,' +
  'Dmitri Orlov,Penelope Shaw,Hiroshi Mori,Anne-Marie Leduc'
).split(',');

export const MOMENT = { now: MONDAY * 86_400_000, today: MONDAY };

/** "Ana/A" is Ana, in group A. */
export function listOf(names) {
  const lines = names.map((line) => line.replace('/', '\t'));
  return names.length ? readList(['Name\tGroup', ...lines].join('\n'), 'en').children : [];
}

/** The class after some edits, each of which takes a class and gives one, as the page would store it. */
export function edited(klass, ...edits) {
  return edits.reduce((now, edit) => revised(now, edit(now), MOMENT), klass);
}

/** An edit that uses a list, and answers none of its questions. */
export const usingList = (names) => (klass) => imported(klass, matched(klass, listOf(names)));

export function classOf(names = NAMES, changes = {}) {
  return edited({ ...newClass('owls2027', 'Owls', MOMENT), ...changes }, usingList(names));
}

export const labelsOf = (klass) => present(klass).map(({ label }) => label);

/** Released games in the table of 7, as many each school day. The child slips on `weak` facts half the time. */
export function gamesOf(
  seed,
  count,
  { weak = [], lastDay = MONDAY + 4, aDay = 3, task = 'owls2027-1' } = {},
) {
  let state = seed * 7919 + 1;
  const below = (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
  return Array.from({ length: count }, (_, place) => {
    const back = Math.floor((count - 1 - place) / aDay);
    const day = lastDay - back - 2 * Math.floor(back / 5);
    const facts = {};
    for (let step = 0; step < 36; step++) {
      const other = 1 + below(12);
      const factor = ['x7', '/7', 'x7', '/7', '+7', '-7', '+1', '-1'][below(8)];
      const isFact = /[x/]/.test(factor);
      const fact = other < 7 ? `${other}x7` : `7x${other}`;
      const key = isFact ? fact : factor + (factor[1] === '7' && other > 5 ? 'c' : '');
      const side = Number(weak.includes(key) ? below(2) === 0 : below(60) === 0);
      (facts[key] ??= isFact ? [0, 0, 0] : [0, 0])[side]++;
      if (isFact && !side) facts[key][2]++;
    }
    const id = Array.from({ length: 8 }, () => below(36).toString(36)).join('');
    const at = day * 86_400_000 + (600 - 5 * ((count - 1 - place) % aDay)) * 60_000;
    const rest = { child: '', code: '', rules: '', length: 0, tenths: 0, slips: 0, spoiled: 0 };
    return { type: 'game', id, at, day, isFinished: true, moves: 40 + below(30), facts, task, ...rest };
  });
}
