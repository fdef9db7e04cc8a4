/** What a journal keeps, in this release and the last. */
import { describe, expect, test } from 'vitest';
import { Spoiled } from '../../../shared/engine/game.ts';
import { decodeAnyBackup, encodeJournal } from '../../../shared/journal/backup-format.ts';
import { kindOf, recordTitle } from '../../../shared/journal/kind.ts';
import { beatsEarlier, standingOf } from '../../../shared/journal/standing.ts';
import { stepsIn, stepsText } from '../../../shared/journal/steps.ts';
import { judgeGame } from '../../../shared/tutor/judge-game.ts';
import { pathOf } from '../../../shared/tutor/path.ts';
import { progressOf } from '../../../shared/tutor/progress-of.ts';
import { Round } from '../../../web/maze/round.ts';
import { anotherLike, puzzleOf } from '../../../web/puzzles.ts';
import { backupIn, child, fixture, game } from '../../support/journals.ts';
import { ModelChild } from '../../support/model-child.ts';

describe('a journal of cc87d3a', () => {
  const { children, entries, inHand } = backupIn('backup-v2-journeys.json');
  const said = JSON.parse(fixture('backup-v2-journeys-said.json'));
  const cases = children.map((one, place) => [one.name, one, said[place]]);

  test.each(cases)('says of %s what that release said', (_, one, { stage, passed, states, progress }) => {
    const now = progressOf(one, entries);
    const own = entries.filter((entry) => entry.child === one.id);
    expect(now).toMatchObject(progress);
    expect(Object.fromEntries(Object.entries(now.facts).map(([fact, { state }]) => [fact, state]))).toEqual(
      states,
    );
    expect(pathOf(one, own)).toMatchObject({ here: { topic: stage }, passed });
  });

  test.each(cases.filter(([, , { inHand: stood }]) => stood))(
    "%s's game in hand stands where it stood, and can be finished",
    async (_, one, before) => {
      const model = new ModelChild(1, { slipRate: 0 });
      model.round = await Round.resume(
        model.store,
        inHand.find((hand) => hand.child === one.id),
      );
      expect(model.run.game).toMatchObject(before.inHand);
      while (!model.round.entry) model.step();
      const [entry] = decodeAnyBackup(
        encodeJournal({ children, entries: model.entries, inHand: [] }),
        '',
      ).entries;
      expect([judgeGame(entry).counts, entry.slips]).toEqual([true, before.inHand.slips]);
    },
  );

  test('new games share their records with the released ones, and so does "another like it"', async () => {
    for (const entry of entries.filter((one) => one.child === 'di' && one.code)) {
      const { maze } = await puzzleOf({ code: entry.code });
      const again = await puzzleOf(anotherLike(entry, maze));
      expect([recordTitle(again), again.topic]).toEqual([entry.title, entry.topic]);
    }
  });
});

test.each([
  'easy',
  'table-7 6x8',
  '1984',
  'My maze 4711',
  '+4 -2',
  'x3 /3, 6x8',
  'tricky x7 +4',
  'tricky 9x12',
  'random + - x / one-way',
  'facts-6x7-7x8 9x12',
])('the released title "%s" is read as data that gives it again', (title) =>
  expect(recordTitle({ kind: kindOf({ title }) })).toBe(title),
);

describe('a backup of version 3', () => {
  const text = fixture('backup-v3.json');

  test('is read and written whole', () => {
    const journal = decodeAnyBackup(text, '');
    expect(encodeJournal(journal)).toBe(text);
    for (const entry of journal.entries) expect(stepsText(stepsIn(entry))).toBe(entry.steps);
    expect(progressOf(journal.children[0], journal.entries)).toMatchObject({
      games: 7,
      right: 158,
      wrong: 12,
      trickyFacts: ['6x7'],
      slowFacts: [],
    });
  });

  test('its game in hand waits at the same door', async () => {
    const round = await Round.resume(new ModelChild(0).store, decodeAnyBackup(text, '').inHand[0]);
    expect([round.run.door?.cell, round.run.last.what]).toEqual([round.run.last.to, 'slip']);
  });

  test('is refused if any one field is of the wrong kind', () => {
    const backup = JSON.parse(text);
    const spoil = (owner) => {
      for (const [field, value] of Object.entries(owner)) {
        owner[field] = typeof value === 'object' ? 7 : [{}];
        expect(() => decodeAnyBackup(JSON.stringify(backup), 'b')).toThrow('damaged');
        owner[field] = value;
        if (typeof value === 'object') spoil(value);
      }
    };
    for (const list of [backup.children, backup.entries, backup.inHand]) spoil(list);
  });

  test.each(['x7b1', '8a1', '8x7z1', '8x7b1  /7b1', '8x7b1=<b>', '8x7b'])(
    'is refused with the steps "%s"',
    (steps) => {
      const backup = JSON.parse(text);
      backup.entries[0].steps = steps;
      expect(() => decodeAnyBackup(JSON.stringify(backup), 'b')).toThrow('damaged');
    },
  );
});

describe('standing', () => {
  const ann = child('ann');
  const timed = (at, tenths, more) => game(`g${at}`, 'ann', at, { tenths, ...more });

  test('a new best beats an earlier time of the same twist', () => {
    const earlier = [timed(1, 500), timed(2, 900, { twist: 'doors' })];
    const isBest = (tenths, more) =>
      beatsEarlier(ann, [...earlier, timed(3, tenths, more)], timed(3, tenths, more));
    expect([
      isBest(499),
      isBest(500),
      isBest(800, { twist: 'doors' }),
      isBest(1, { twist: 'key' }),
      isBest(1, { spoiled: Spoiled.ByHint }),
    ]).toEqual([true, false, true, false, false]);
  });

  test("stars and gems add up, whatever times are cleared, and a handheld's copy of them adds none", () => {
    const progress = { games: 0, stars: { starter: 3, easy: 2 }, records: [], sums: {} };
    const entries = [
      timed(1, 500, { gems: 2 }),
      timed(2, 500, { slips: 1, gems: 3 }),
      timed(3, 500, { topic: undefined, stage: 'tricky' }),
      { type: 'log', id: 'l', child: 'ann', at: 4, replaces: [], progress },
    ];
    expect(standingOf({ ...ann, timesFrom: 9 }, entries)).toMatchObject({ starTotal: 10, gemTotal: 5 });
  });
});
