import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openLog } from '../../shared/saves/backups/log-in-memory.ts';
import { Log, latestEntry, liveEntries } from '../../shared/saves/log.ts';
import { EMPTY_LOG, appended, overwritten } from '../support/logs.ts';

const live = (log) => liveEntries(openLog(log)).map(({ key, payload }) => [key, payload]);

test('the latest entry under each key wins, whatever bytes it holds', () => {
  const payload = fc.string({
    unit: fc.constantFrom('\0', '\xff', ' ', '!', 'a'),
    maxLength: 600,
    size: 'medium',
  });
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom(1, 0x20, 0x21, 0xfe), payload), { maxLength: 20 }),
      (entries) => {
        const latest = entries.filter(
          ([key], at) => entries.findLastIndex(([other]) => other === key) === at,
        );
        expect(live(entries.reduce(appended, EMPTY_LOG))).toEqual(latest);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test('damage to any byte costs one entry at most, and the log takes new ones after it', () => {
  const entries = [
    [0x20, 'old'],
    [0x21, 'a game that fills two units'],
    [0x20, 'new'],
    [0x24, 'a record'],
  ];
  const whole = entries.reduce(appended, EMPTY_LOG);
  const values = (log) => [0x20, 0x21, 0x24].map((key) => latestEntry(openLog(log), key)?.payload);
  const allowed = [
    ['new', entries[1][1], 'a record'],
    ['old', entries[1][1], 'a record'],
    ['new', undefined, 'a record'],
    ['new', entries[1][1], undefined],
  ];
  const places = [...Array(30).keys(), ...Array.from({ length: 120 }, (_, at) => Log.DataStart + at)];
  for (const at of places) {
    for (const byte of ['\0', '\xff', ' ', String.fromCharCode(whole.charCodeAt(at) ^ 1)]) {
      const damaged = overwritten(whole, at, byte);
      expect(allowed).toContainEqual(values(damaged));
      expect(values(appended(damaged, [0x24, 'later']))).toEqual([...values(damaged).slice(0, 2), 'later']);
    }
  }
});
