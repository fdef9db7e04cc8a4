/** One sitting tidies the log, saves a game and finishes it. The power is cut in each of its flash operations. */
import { expect, test } from 'vitest';
import { Key } from '../../shared/saves/keys.ts';
import { bytesOf, stringOf } from '../../shared/text/latin1.ts';
import { textOf } from '../emulator/same-picture.ts';
import { nearlyFullLog, valuesIn } from '../support/logs.ts';
import { Player, mazeFrom, memoryStore } from '../support/player.ts';
import { runMicrobit, seededFiles } from './rig.ts';
import { logIn, stateWith } from './state.ts';

const QUICK_START = ['--port-1', 'aliased'];
const MAZE = mazeFrom('rules: +1 -1\n10 11\n50 [12]\n');
const LOG = stringOf(nearlyFullLog([[0x41, 'from a later release']]));
/** In the spare area, as after any earlier tidying. It must never count again. */
const STALE_LOG = stringOf(nearlyFullLog([[0x41, 'stale']]));

const switchOn = (log) =>
  Player.switchOn({ board: 'microbit', maze: MAZE }, { logStore: memoryStore(bytesOf(log)) });
const withoutGame = (log) => ({ ...valuesIn(log), [Key.Game]: undefined, [Key.Game + 1]: undefined });

const player = (await switchOn(LOG)).tap('right', 'menu', 'fire', 'down').wait(500);
const sitting = (...options) =>
  runMicrobit({
    files: seededFiles(player.firmware, 1),
    flash: stateWith(STALE_LOG, LOG),
    script: player.script,
    options: [...QUICK_START, ...options],
  });
const whole = await sitting();
const { erases, writes } = whole.report.flash;
const [before, after] = [LOG, logIn(whole.flash)].map(withoutGame);
const OPERATIONS = Array.from({ length: erases + writes }, (_, place) => place + 1);

test('uncut, it erases the spare area, keeps all that was there and adds a record', () => {
  expect(erases).toBe(4);
  expect(after).toMatchObject(before);
  expect(Object.keys(after).length).toBeGreaterThan(Object.keys(before).length);
});

test.concurrent.each(OPERATIONS)(
  'a cut in operation %i loses at most the game in hand',
  async (operation) => {
    const { flash, report } = await sitting('--cut-after-flash-ops', operation, '--cuts', 'torn');
    const left = withoutGame(logIn(flash));
    expect(report.end).toBe('power-cut');
    expect(left).toMatchObject(before);
    expect(after).toMatchObject(left);
    // A sample is played on, in which the emulator would refuse a third write to a word.
    if (operation % 5 !== 1) return;

    const next = await switchOn(logIn(flash));
    if (!next.reading.maze) next.tap('fire');
    const { shots, flash: played } = await runMicrobit({
      flash,
      script: [...next.finish().wait(500).script, 'shot end.png'],
      options: QUICK_START,
    });
    expect(textOf(shots[0])).toContain('Play again');
    expect(valuesIn(logIn(played))).toMatchObject(valuesIn(LOG));
    expect(Object.keys(withoutGame(logIn(played)))).toEqual(Object.keys(after));
  },
);
