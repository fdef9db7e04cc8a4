import { expect, test } from 'vitest';
import { mergeLogs } from '../../../shared/saves/backups/merge-logs.ts';
import { recordsIn } from '../../../shared/saves/backups/log-records.ts';
import { playersIn } from '../../../shared/saves/backups/log-players.ts';
import { packNumbers } from '../../../shared/engine/bytes.ts';
import { Key, Slot, keyOf } from '../../../shared/saves/keys.ts';
import { BLANK_LOG, PLAYED_LOG, bestIn, logged, times, valuesIn } from './logs.ts';

const since = (...entries) => mergeLogs(PLAYED_LOG, logged(BLANK_LOG, ...entries));

test('a board that only played on keeps its log', () => {
  const later = logged(PLAYED_LOG, [Key.Game, '']);
  expect(mergeLogs(PLAYED_LOG, later)).toBe(later);
});

test('any part of the saved log gives the whole', () => {
  for (let length = 0; length < 1500; length += 28)
    expect(mergeLogs(PLAYED_LOG, PLAYED_LOG.slice(0, length).padEnd(16352, '\xff')) === PLAYED_LOG).toBe(
      true,
    );
});

test('an old entry that was half put back does not beat a newer one', () => {
  expect(valuesIn(since([Key.Error, 'oops'], [Key.Settings, 'first settings']))[Key.Settings]).toBe(
    'settings',
  );
});

test('what was logged since wins, a finished game too, and the rest stays', () => {
  const { [Key.Game]: _, ...rest } = valuesIn(PLAYED_LOG);
  expect(valuesIn(since([Key.Settings, 'new'], [Key.Game, '']))).toEqual({ ...rest, [Key.Settings]: 'new' });
});

test('a saved game and its maze stay together', () => {
  const saved = logged(BLANK_LOG, [Key.Game + 1, 'a'], [Key.Game + 1, 'b'], [Key.Game, 'in b']);
  const merged = (...entries) => Object.values(valuesIn(mergeLogs(saved, logged(BLANK_LOG, ...entries))));
  expect(merged([Key.Game + 1, 'c'])).toEqual(['in b', 'b']);
  expect(merged([Key.Game, 'in a'], [Key.Game + 1, 'a'])).toEqual(['in a', 'a']);
});

test('the five best times of both stay, and a shared one counts once', () => {
  const merged = since(times(0, 'Easy', 2000, 100, 900, 900, 1500, 2000));
  expect(bestIn(merged)).toEqual([100, 900, 900, 1234, 1500]);
});

test('sets of answers are matched by what was played, not by key', () => {
  expect(recordsIn(since(times(6, '+5 -1', 10, 10), times(7, '+3 -2', 20, 20))).slice(1)).toMatchObject([
    { title: '+3 -2', previous: 20, best: [20, 7255] },
    { title: '+5 -1', previous: 10, best: [10] },
  ]);
});

test('of two counts, the larger stays, whichever log holds it', () => {
  const first = (slot) => keyOf({ player: 0 }, slot);
  const counts = (games, struggles, plusOne, plusTwo) =>
    logged(
      BLANK_LOG,
      [first(Slot.Profile), `AB\0${packNumbers([games])}`],
      [Key.FirstStruggles, packNumbers([struggles])],
      [first(Slot.FirstSums), packNumbers([plusOne, 1 << 8, plusTwo, 0])],
    );
  const logs = [counts(9, 1, 40, 2), counts(3, 4, 5, 30)];
  for (const [saved, current] of [logs, logs.toReversed()])
    expect(playersIn(mergeLogs(saved, current))).toMatchObject([
      { games: 9, struggles: 4, sums: { '+1': { right: 40 }, '+2': { right: 30 } } },
    ]);
});
