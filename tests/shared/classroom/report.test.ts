import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { progressJson, progressText } from '../../../cli/progress-text.ts';
import { reportCsv } from '../../../paper/report/csv.ts';
import { Wording } from '../../../paper/report/wording.ts';
import { learnersIn } from '../../../shared/classroom/report-backups.ts';
import { asideOf } from '../../../shared/classroom/report-learners.ts';
import { reportOf } from '../../../shared/classroom/report.ts';
import { totalsEntry } from '../../../shared/classroom/results.ts';
import { adopted, joined } from '../../../shared/classroom/roster.ts';
import { claimed, setForAll } from '../../../shared/classroom/set-work.ts';
import { checkEntry } from '../../../shared/journal/check.ts';
import { journalOfLog } from '../../../shared/journal/from-log.ts';
import { gamesIn } from '../../../shared/tutor/judge-game.ts';
import { judge } from '../../../shared/tutor/judge.ts';
import { MONDAY, classOf, edited } from '../../support/classroom.ts';
import { backupIn, child, journalOf, throughFile } from '../../support/journals.ts';
import { ModelChild } from '../../support/model-child.ts';
import { MODEL_CHILDREN, guessing, hinting, tracing } from '../../support/model-children.ts';
import { FRIDAY, entriesFor, handedIn, resultsOf, taskIdOf } from '../../support/results.ts';

const KLASS = classOf(['Ana', 'Ben', 'Cleo', 'Dev', 'Eli']);
const task = taskIdOf(KLASS);
const rowIn = ({ report }, name = 'Ana') => report.rows.find(({ label }) => label === name);
const statusIn = (klass, folders, name) => {
  const wording = resultsOf(klass, folders);
  return wording.status(rowIn(wording, name));
};

/** What `progress` makes of the same entries, from a backup's file. */
function byBackup(entries) {
  const log = throughFile(journalOf([child('c', 'Ana')], entries));
  return new Wording(reportOf(learnersIn([{ name: 'a.json', log }]).learners, FRIDAY), 'en');
}

/** The fields of a row that the judge gave. */
const verdictIn = (wording) =>
  Object.fromEntries(Object.keys(judge([])).map((key) => [key, rowIn(wording)[key]]));

function check(id, right, ms, more = {}) {
  const answers = Array.from({ length: 25 }, (_, place) => {
    const pair = [2 + (place % 11), 7 + Math.floor(place / 11)];
    return { pair, answer: pair[0] * pair[1] + Number(place >= right), ms: ms(pair), isTimed: true };
  });
  return checkEntry({ id, child: 'c', at: FRIDAY * 86_400_000, day: FRIDAY, ...more }, answers);
}

describe('the model children read the same in the results and in progress', () => {
  test.each([
    ['flawless', /^Done, 100% right$/, /^$/],
    ['tracer', /^0 of 3\. Helped \(3 mazes\)$/, /^$/],
    ['hinted', /^0 of 3\. Helped \(3 mazes\)$/, /^$/],
    ['guesser', /^Done, [4-7]\d% right\. Guessing \([12] mazes?\)$/, /^$/],
    ['lacksTable', /^Done, [5-8]\d% right$/, /^(\d+×\d+,? ?){4}/],
    ['walksBack', /^Done, 9\d% right$/, /^7×8$/],
    ['givesUp', /^0 of 3\. Tried 5 times, [45]\d% right/, /./],
    ['knowsOnlyPlus', /^Done, \d\d% right/, /^[^+]*$/],
    ['doubleTapper', /^1 of 3, 9\d% right$/, /^$/],
  ])('%s', async (kind, status, trouble) => {
    const { entries } = await MODEL_CHILDREN[kind](1, task);
    const [inClass, inBackup] = [resultsOf(KLASS, handedIn(KLASS, entries)), byBackup(entries)];
    const row = rowIn(inClass);
    expect(inClass.status(row)).toMatch(status);
    expect(inClass.trouble(row)).toMatch(trouble);
    expect(inClass.summary().includes('Need help: Ana.')).toBe(row.needsHelp);
    expect(inClass.summary()).toContain('Not yet: Ben, Cleo, Dev, Eli.');
    expect(verdictIn(inBackup)).toEqual(verdictIn(inClass));
    // Only the count against the task differs.
    expect(progressText(inBackup)).toContain(inClass.status(row).replace(/^(Done|\d of 3)[,.] /, ''));
    const { tried, helped, guessed, givenUp } = row.effort;
    const { needsHelp, trickyFacts, isGuessing } = row;
    expect(JSON.parse(progressJson(inBackup.report))).toMatchObject({
      tried,
      helped,
      guessed,
      givenUp,
      needsHelp,
      trickyFacts,
      isGuessing,
    });
    const [inSheet, inProgress] = [inClass, inBackup].map((wording) =>
      Papa.parse(reportCsv(wording), { header: true }).data.find(
        (line) => (line.Name ?? line.Player) === 'Ana',
      ),
    );
    for (const column of ['Tricky facts', 'Needs help', 'Tries', 'Steps right (%)', 'Helped', 'Guessing'])
      expect(inSheet[column]).toBe(inProgress[column] ?? 'missing');
    expect([inSheet.Helped, inSheet.Guessing, inSheet.Tries]).toEqual([helped, guessed, tried].map(String));
  });

  test('one who gives up is first, among those who need help, and never absent; one who guesses is next', async () => {
    const lists = await Promise.all(
      ['flawless', 'givesUp', 'guesser'].map((kind) => MODEL_CHILDREN[kind](2, task)),
    );
    const wording = resultsOf(KLASS, handedIn(KLASS, ...lists.map(({ entries }) => entries)));
    expect(wording.report.rows.map(({ label }) => label)).toEqual(['Ben', 'Cleo', 'Dev', 'Eli', 'Ana']);
    expect(wording.summary()).toEqual([
      'Task done: 2 of 5 children.',
      'Need help: Ben.',
      'Not yet: Dev, Eli.',
    ]);
  });
});

test('random children get the same verdict by backup and by a full hand-in', async () => {
  const logs = ['backup-v1.json', 'backups/zoe.json', 'backups/ann-and-ben.json'].flatMap(
    (name) => journalOfLog(backupIn(name), 5).entries,
  );
  const released = gamesIn(backupIn('backup-v2.json').entries);
  const quitting = (one) => (one.draw(6) ? one.step() : one.round.end());
  const seen = new Set();
  for (let seed = 1; seed <= 16; seed++) {
    const one = new ModelChild(
      seed,
      { slipRate: (seed % 4) / 10, secondsToType: () => 1 + (seed % 3) * 4 },
      2,
    );
    const pick = (items) => items[one.draw(items.length)];
    one.isUnknown = (fact) => fact.includes(`${seed % 10}`);
    for (let count = 2 + one.draw(6); count; count--, one.day += one.draw(5)) {
      const maze = pick([{ name: 'within-20' }, { name: 'times-7', twist: 'doors' }, { name: 'table-7' }]);
      await one.play(
        { ...maze, task: pick([task, undefined, 'wrens026-1']) },
        pick([undefined, undefined, guessing, hinting, tracing, quitting]),
      );
    }
    const checks = ['a', 'b']
      .slice(one.draw(3))
      .map((id) => check(id, one.draw(26), () => 1000 + (seed % 2) * 6000));
    const entries = [...one.entries, ...checks, ...[pick(logs), pick(released)].slice(one.draw(3))]
      .map((entry) => ({ ...entry, child: 'c' }))
      .sort(() => one.draw(3) - 1);
    const verdict = verdictIn(resultsOf(KLASS, handedIn(KLASS, entries)));
    expect(verdict, `seed ${seed}`).toEqual(verdictIn(byBackup(entries)));
    expect(verdict, `seed ${seed}`).toEqual(judge(entries));
    for (const { state, speed } of Object.values(verdict.facts)) seen.add(state).add(speed);
    seen.add(`guessing ${verdict.isGuessing}`);
  }
  expect([...seen]).toEqual(
    expect.arrayContaining(['tricky', 'shaky', 'quick', 'slow', 'guessing true', 'guessing false']),
  );
});

describe('a class', async () => {
  const folders = handedIn(
    KLASS,
    await entriesFor(1, 8, { task, aDay: 1 }),
    await entriesFor(2, 2, { task }),
    await entriesFor(3, 5, { task, weak: ['7x8'] }),
    await entriesFor(4, 5, { task, weak: ['7x8', '6x7', '7x9'] }),
  );

  test('has children in trouble first, and then those with most of the task to do', () => {
    const { rows } = resultsOf(KLASS, folders).report;
    expect(rows.map(({ label, howFar }) => `${label} ${howFar.done}`).join()).toBe(
      'Dev 3,Cleo 3,Eli 0,Ben 2,Ana 3',
    );
  });

  test('is taught again the facts that most find tricky, and its grid has those of a fifth', () => {
    const [first, ...rest] = resultsOf(KLASS, folders).teachAgain();
    expect([first, rest.map(([fact]) => fact).sort()]).toEqual([
      ['7×8', 'tricky for Cleo, Dev'],
      ['6×7', '7×9'],
    ]);
    expect(resultsOf(KLASS, []).teachAgain()).toEqual([]);
    const stateAmong = (count) => {
      const klass = edited(KLASS, (now) => (count > 5 ? adopted(now, 77, 'Flo') : now));
      const lists = klass.pupils.map((_, place) => folders[place ? 0 : 2].entries);
      return resultsOf(klass, handedIn(klass, ...lists)).report.facts['7x8'].state;
    };
    expect([stateAmong(5), stateAmong(6)]).toEqual(['tricky', 'shaky']);
  });

  test('has weeks from Monday, with this one first even if it is empty', () => {
    const weeksOn = (day) =>
      resultsOf(KLASS, folders, day)
        .weeks()
        .map(([, text]) => text.replace(/, \d+% right/, ''));
    expect(weeksOn(MONDAY + 6)).toEqual(['4 children, 17 mazes', '1 child, 3 mazes']);
    expect(weeksOn(MONDAY - 1)).toEqual(['4 children, 20 mazes']);
    const later = resultsOf(KLASS, folders, MONDAY + 7);
    expect(later.report.weeks).toEqual([MONDAY + 7, MONDAY, MONDAY - 7]);
    expect([later.effort([rowIn(later).weeks[0]]), later.earlier(rowIn(later))]).toEqual([
      '',
      '8 mazes, 100% right',
    ]);
  });

  test('is judged by its last games, in whatever order they come', async () => {
    const weak = (lastDay) => entriesFor(3, 12, { weak: ['7x8'], lastDay });
    const sound = (lastDay) => entriesFor(5, 12, { lastDay });
    const troubleAfter = (...lists) => rowIn(resultsOf(KLASS, handedIn(KLASS, lists.flat()))).trickyFacts;
    expect(troubleAfter(await sound(FRIDAY), await weak(MONDAY))).toEqual([]);
    expect(troubleAfter(await weak(FRIDAY), await sound(MONDAY))).toEqual(['7x8']);
    const { entries } = await MODEL_CHILDREN.guesser(1);
    const statusAfter = async (day) =>
      statusIn(
        KLASS,
        handedIn(KLASS, [
          ...(await sound(MONDAY)),
          ...entries.map((entry) => ({ ...entry, task: undefined, at: day * 86_400_000 })),
        ]),
      );
    expect([await statusAfter(MONDAY - 1), await statusAfter(FRIDAY)]).toEqual([
      'Not yet',
      'Not yet. Guessing',
    ]);
  });

  test("counts no game for its task that was played for an earlier one, or for another class's of the same number", async () => {
    const elsewhere = handedIn(KLASS, await entriesFor(1, 3, { task: task.replace(KLASS.id, 'wrens026') }));
    const wording = resultsOf(KLASS, elsewhere);
    expect([statusIn(KLASS, elsewhere), wording.effort(rowIn(wording).weeks)]).toEqual([
      'Not yet',
      '3 mazes, 100% right',
    ]);
    expect(asideOf(KLASS, elsewhere).tasks.size).toBe(0);
    expect(
      statusIn(
        edited(KLASS, (klass) => setForAll(klass, 'tens')),
        folders,
      ),
    ).toBe('Not yet');
  });

  test('keeps aside the games of a child or a task that it lacks, until the teacher says', async () => {
    const stranger = [{ ...folders[0], number: 77 }];
    const played = (klass, all) =>
      resultsOf(klass, all).report.rows.flatMap(({ label, games }) => (games ? label : []));
    expect([played(KLASS, stranger), asideOf(KLASS, stranger).strangers]).toEqual([[], stranger]);
    const given = edited(KLASS, (klass) => joined(klass, 77, KLASS.pupils[1].id));
    expect([played(given, stranger), asideOf(given, stranger).strangers]).toEqual([['Ben'], []]);
    expect(rowIn(resultsOf(given, [...stranger, folders[1]]), 'Ben').games).toBe(10);
    expect(
      played(
        edited(KLASS, (klass) => adopted(klass, 77, 'Flo')),
        stranger,
      ),
    ).toEqual(['Flo']);

    const unknown = `${KLASS.id}-77`;
    const own = handedIn(KLASS, await entriesFor(1, 3, { task: unknown }));
    expect([played(KLASS, own), [...asideOf(KLASS, own).tasks]]).toEqual([[], [[unknown, own]]]);
    const [past, present] = [undefined, task].map((part) =>
      edited(KLASS, (klass) => claimed(klass, unknown, part)),
    );
    expect([played(past, own), statusIn(past, own), statusIn(present, own)]).toEqual([
      ['Ana'],
      'Not yet',
      'Done, 100% right',
    ]);
  });
});

test("a check gives the latest score, quick and slow facts and their seconds, and is no week's maze", () => {
  const ms = ([a, b]) => (a * b === 49 ? 9000 : 2000);
  const entries = [
    check('b', 23, ms),
    check('a', 20, ms, { at: 5 }),
    { ...check('c', 3, ms), isFinished: false, steps: '' },
  ];
  const folders = handedIn(KLASS, entries);
  const wording = resultsOf(KLASS, folders);
  const row = rowIn(wording);
  expect([wording.status(row), wording.effort(row.weeks)]).toEqual(['Not yet. Tables check: 23 of 25', '']);
  expect(wording.trouble(row)).toMatch(/Slow: 7×7$/);
  expect(['7x7', '6x7'].map((fact) => wording.report.facts[fact].speed)).toEqual(['slow', 'quick']);
  expect(progressText(byBackup(entries))).toContain('Slow facts: 7×7 (9 s)');
  expect(JSON.parse(progressJson(byBackup(entries).report))).toMatchObject({
    check: 23,
    slowFacts: ['7x7'],
    facts: { '7x7': { right: 2, wrong: 0, seconds: 9 } },
  });

  expect(
    Papa.parse(reportCsv(wording), { header: true }).data.find(({ Name }) => Name === 'Ana'),
  ).toMatchObject({
    'Tables check': '23',
    'Slow facts': '7x7',
  });

  // Once the check is the task, practice at home is no score for it.
  const klass = edited(KLASS, (now) => setForAll(now, 'check'));
  expect(statusIn(klass, folders)).toBe('Not yet');
  const set = check('d', 12, ms, { at: 9, task: taskIdOf(klass) });
  expect(statusIn(klass, handedIn(klass, [...entries, set]))).toMatch(/^Done.*Tables check: 12 of 25$/);
});

test('a few right steps before the solution is shown are not given as 100% right', async () => {
  const one = new ModelChild(1, { slipRate: 0 }, 2);
  await one.play({ name: 'times-7', task }, () => (one.run.steps.length < 6 ? one.step() : tracing(one)));
  const wording = resultsOf(KLASS, handedIn(KLASS, one.entries));
  const row = rowIn(wording);
  expect([row.right > 0, wording.status(row), wording.earlier(row)]).toEqual([
    true,
    '0 of 3. Helped (1 maze)',
    '1 maze, 1 with help',
  ]);
});

test("a handheld's totals stand apart from the page's games", async () => {
  const totals = totalsEntry(
    { games: 2, sums: { '+4': { right: 5, wrong: 5 } }, tricky: [], stars: {}, records: [], next: 'easy' },
    1,
  );
  const wording = resultsOf(KLASS, handedIn(KLASS, [...(await entriesFor(1, 1)), totals]));
  expect(wording.earlier(rowIn(wording))).toBe('From backups: 2 mazes, 50% right');
});
