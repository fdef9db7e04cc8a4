import { expect, test } from 'vitest';
import { WHOLE_CLASS, partWithId, present, taskFor } from '../../../shared/classroom/class.ts';
import { imported, matched, readList } from '../../../shared/classroom/import.ts';
import { revised } from '../../../shared/classroom/revise.ts';
import { withChange } from '../../../shared/classroom/roster.ts';
import {
  asTheClass,
  claimed,
  setAgain,
  setForAll,
  withMazes,
  withSetting,
  withWork,
} from '../../../shared/classroom/set-work.ts';
import { taskOf, taskProgress } from '../../../shared/classroom/task.ts';
import { MOMENT, classOf, edited, gamesOf, usingList } from '../../support/classroom.ts';
import { ModelChild } from '../../support/model-child.ts';

const RED = 'group:red';
const setting =
  (key, work, place = 0) =>
  (klass) =>
    withWork(klass, key, place, work);
const tasksIn = (klass) => present(klass).map((pupil) => taskFor(pupil, klass));
const worksIn = (klass) => tasksIn(klass).map(({ parts }) => parts.map(({ work }) => work).join(' '));
/** Everyone does all of their task. Gives a function that says who is done with the task of a later class. */
function allPlay(klass) {
  const games = tasksIn(klass).map(({ parts }) =>
    parts.flatMap(({ id, mazes }) => gamesOf(1, mazes, { task: id })),
  );
  return (later) => tasksIn(later).map((task, place) => taskProgress(task, games[place]).isDone);
}

test('a task asks for its topics in order, each exactly as often as was set, with doors in its mazes', () => {
  const later = [
    { id: 'c-2', work: 'check', mazes: 1 },
    { id: 'c-3', work: 'times-7', mazes: 1 },
  ];
  const task = taskOf({
    inClass: { id: 'c', number: 1, task: 'c-1', work: 'times-7', mazes: 2, later, hasDoors: true },
  });
  const [games, asked] = [[], []];
  for (let next; (next = taskProgress(task, games).next) && asked.length < 9;) {
    expect(taskProgress(task, games)).toMatchObject({ done: games.length, total: 4, isDone: false });
    asked.push(`${next.name} ${next.twist}`);
    games.push(...gamesOf(games.length, 1, { task: next.task }));
  }
  expect(asked).toEqual(['times-7 doors', 'times-7 doors', 'check undefined', 'times-7 doors']);
  expect(taskProgress(task, games)).toEqual({ done: 4, total: 4, isDone: true });
});

test("spare mazes of one topic, unfinished ones and another class's do not count", () => {
  const task = { parts: ['c-1', 'c-2'].map((id) => ({ id, work: 'tens', mazes: 1 })) };
  const [unfinished] = gamesOf(2, 1, { task: 'c-2' });
  const games = [
    ...gamesOf(1, 3, { task: 'c-1' }),
    { ...unfinished, isFinished: false },
    ...gamesOf(3, 1, { task: 'd-2' }),
  ];
  expect(taskProgress(task, games)).toMatchObject({ done: 1, isDone: false, next: { task: 'c-2' } });
});

test.each([
  ['a topic that another group still has', [setting(RED, 'tens')], setting(RED, 'tens')],
  ["the class's topic, by name", [], setting(RED, 'easy')],
  ["the class's task", [], (klass) => asTheClass(klass, RED)],
])('a group that is moved back to %s has a new task, and the others keep theirs', (_, first, back) => {
  const klass = edited(classOf(['Ana/Red', 'Ben/Blue', 'Cleo']), setting('group:blue', 'tens'), ...first);
  expect(allPlay(klass)(edited(klass, setting(RED, 'doubles'), back))).toEqual([false, true, true]);
});

test.each([
  ['in the table', (klass) => withChange(klass, [klass.pupils[0].id, klass.pupils[1].id], { group: 'Red' })],
  ['by a list', usingList(['Ana/Red', 'Ben/Red', 'Cleo/Blue'])],
  ['in its case', usingList(['Ana/RDE', 'Ben/rde', 'Cleo/Blue'])],
])('a group whose name is corrected %s keeps its task', (_, correct) => {
  const klass = edited(classOf(['Ana/Rde', 'Ben/Rde', 'Cleo/Blue']), setting('group:rde', 'tens'));
  const after = edited(klass, correct);
  expect(worksIn(after)).toEqual(['tens', 'tens', 'easy']);
  expect(allPlay(klass)(after)).toEqual([true, true, true]);
});

test('a group that joins another takes that one’s task', () => {
  const klass = edited(classOf(['Ana/Red', 'Ben/Blue']), setting(RED, 'tens'));
  expect(worksIn(edited(klass, usingList(['Ana/Blue', 'Ben/Blue'])))).toEqual(['easy', 'easy']);
});

test('to set a task again starts everyone from zero, and undo brings their mazes back under a newer stamp', () => {
  const groups = classOf(['Ana/Red', 'Ben/Blue', 'Cleo']);
  const klass = edited(groups, setting(RED, 'tens'), (now) => asTheClass(now, 'group:blue'));
  const again = edited(klass, setAgain);
  const undone = revised(again, klass, { ...MOMENT, now: 0 });
  expect([again, undone].map(allPlay(klass))).toEqual([Array(3).fill(false), Array(3).fill(true)]);
  expect(undone.stamp).toBeGreaterThan(again.stamp);
  expect(partWithId(undone, tasksIn(again)[0].parts[0].id)).toMatchObject({ work: 'tens' });
});

test('more mazes, doors or another later topic leave what is done, and groups follow the count', () => {
  const klass = edited(classOf(['Ana/Red', 'Ben']), setting(RED, 'tens'), setting(WHOLE_CLASS, 'check', 1));
  const after = edited(
    klass,
    (now) => withMazes(now, WHOLE_CLASS, 0, 5),
    (now) => withSetting(now, WHOLE_CLASS, { hasDoors: true }),
    setting(WHOLE_CLASS, 'doubles', 1),
  );
  const firsts = (some) => tasksIn(some).map(({ parts }) => parts[0]);
  expect(firsts(after)).toEqual(firsts(klass).map((part) => ({ ...part, mazes: 5 })));
  expect(tasksIn(klass)[1].parts[1].mazes).toBe(1);
  expect(tasksIn(after).map(({ hasDoors }) => hasDoors)).toEqual([true, true]);
});

test('a Level column sets tasks, which the same list leaves alone, until one is set for all', () => {
  const using = (level) => (klass) =>
    imported(klass, matched(klass, readList(`Name,Level\nAna,${level}\nBen,`, 'en').children));
  const klass = edited(classOf([]), using('hard'));
  expect(worksIn(klass)).toEqual(['hard', 'easy']);
  expect(allPlay(klass)(edited(klass, using('hard')))).toEqual([true, true]);
  expect(allPlay(klass)(edited(klass, using('tens'), using('hard')))).toEqual([false, true]);
  expect(worksIn(edited(klass, (now) => setForAll(now, 'tens')))).toEqual(['tens', 'tens']);
});

test('the games of an unknown task count only once the teacher says so', () => {
  const klass = classOf(['Ana']);
  const games = gamesOf(1, 3, { task: 'owls2027-77' });
  const doneIn = (some) => taskProgress(tasksIn(some)[0], games).done;
  const counted = edited(klass, (now) => claimed(now, 'owls2027-77', tasksIn(klass)[0].parts[0].id));
  const earlier = edited(klass, (now) => claimed(now, 'owls2027-77'));
  expect([klass, earlier, counted, revised(counted, klass, MOMENT)].map(doneIn)).toEqual([0, 0, 3, 0]);
});

test('a maze whose solution was traced does not count, and its topic is asked for again', async () => {
  const task = { parts: [{ id: 'c-1', work: 'add-1', mazes: 1 }] };
  const child = new ModelChild(1, { slipRate: 0 });
  for (const isTraced of [true, false]) {
    const round = await child.begin(taskProgress(task, child.entries).next);
    if (isTraced) round.move('S');
    while (!round.entry) child.step();
    expect(round.entry.isFinished).toBe(true);
    expect(taskProgress(task, child.entries).isDone).toBe(!isTraced);
  }
});
