import { expect, test } from 'vitest';
import { setAgain } from '../../../shared/classroom/class.ts';
import { reportOf } from '../../../shared/classroom/report.ts';
import { MONDAY, classOf, gamesOf } from '../../support/classroom.ts';

const FRIDAY = MONDAY + 4;
const KLASS = classOf(['Ana', 'Ben', 'Cleo', 'Dev', 'Eli']);
const foldersOf = (...lists) => lists.map((games, place) => ({ number: place + 1, games, handhelds: [] }));
const FOLDERS = foldersOf(
  gamesOf(1, 30),
  gamesOf(2, 2),
  gamesOf(3, 15, { weak: ['7x8'] }),
  gamesOf(4, 15, { weak: ['7x8', '6x7', '7x9', '+7c'] }),
);

test('children in trouble come first, and then those with most of the task to do', () => {
  const { rows } = reportOf(KLASS, FOLDERS, FRIDAY);
  expect(rows.map(({ pupil, done }) => `${pupil.name} ${done}`)).toEqual([
    'Dev 15',
    'Cleo 15',
    'Eli 0',
    'Ben 2',
    'Ana 30',
  ]);
  expect(rows[0].trouble.toSorted()).toEqual(['+7c', '6x7', '7x8', '7x9']);
});

test('the facts to teach again are those that most children find tricky', () => {
  const { teachAgain, facts } = reportOf(KLASS, FOLDERS, FRIDAY);
  expect([teachAgain[0], ...teachAgain.slice(1).toSorted()]).toEqual(['7x8', '6x7', '7x9']);
  expect(facts['7x8'].tricky.map(({ name }) => name)).toEqual(['Dev', 'Cleo']);
  expect(reportOf(KLASS, [], FRIDAY).teachAgain).toEqual([]);
});

test('weeks run from Monday, and this one comes first even if it is empty', () => {
  const weeksOn = (day) =>
    reportOf(KLASS, FOLDERS, day).weeks.map(({ start, children, mazes }) => [
      start - MONDAY,
      children,
      mazes,
    ]);
  const played = [
    [0, 4, 47],
    [-7, 1, 15],
  ];
  expect(weeksOn(MONDAY + 6)).toEqual(played);
  expect(weeksOn(MONDAY + 7)).toEqual([[7, 0, 0], ...played]);
  expect(weeksOn(MONDAY - 1)).toEqual([[-7, 4, 62]]);
});

test('only finished games of the present task count as done', () => {
  const [finished, other] = gamesOf(1, 2);
  const folders = foldersOf([finished, { ...other, isFinished: false }]);
  const doneIn = (klass) =>
    reportOf(klass, folders, FRIDAY).rows.find(({ pupil }) => pupil.name === 'Ana').done;
  expect([doneIn(KLASS), doneIn(setAgain(KLASS, FRIDAY))]).toEqual([1, 0]);
});
