/** One sitting tidies the log, saves a game and finishes it. The power is cut in each of its flash operations. */
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Key } from '../../shared/saves/keys.ts';
import { bytesOf, stringOf } from '../../shared/text/latin1.ts';
import { textOf } from '../emulator/same-picture.ts';
import { nearlyFullLog, valuesIn } from '../support/logs.ts';
import { Player, mazeFrom, memoryStore } from '../support/player.ts';
import { afterFirstStart, runMicrobit, seededFiles } from './rig.ts';
import { logIn, stateWith, tornBetween } from './state.ts';

const MAZE = mazeFrom('rules: +1 -1\n10 11\n50 [12]\n');
const LOG = stringOf(nearlyFullLog([[0x41, 'from a later release']]));
/** In the spare area, as after any earlier tidying. It must never count again. */
const STALE_LOG = stringOf(nearlyFullLog([[0x41, 'stale']]));

const switchOn = (log) =>
  Player.switchOn({ board: 'microbit', maze: MAZE }, { logStore: memoryStore(bytesOf(log)) });
const withoutGame = (log) => ({ ...valuesIn(log), [Key.Game]: undefined, [Key.Game + 1]: undefined });

/** The state after each operation. */
async function statesOfSitting() {
  const player = (await switchOn(LOG)).tap('right', 'menu', 'fire', 'down').wait(500);
  const flash = await afterFirstStart(stateWith(STALE_LOG, LOG));
  const folder = mkdtempSync(join(tmpdir(), 'number-maze-states-'));
  try {
    const { report } = await runMicrobit({
      files: seededFiles(player.firmware, 1),
      flash,
      script: player.script,
      options: ['--states', join(folder, 'state')],
    });
    const { erases, writes } = report.flash;
    expect(erases).toBe(4);
    return Array.from({ length: erases + writes }, (_, place) =>
      readFileSync(join(folder, `state${place + 1}`)),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const states = await statesOfSitting();
const [before, after] = [LOG, logIn(states.at(-1))].map(withoutGame);
const CUTS = states.flatMap((state, place) => [
  ...(place
    ? [{ when: `in operation ${place + 1}`, state: tornBetween(states[place - 1], state, place) }]
    : []),
  { when: `after operation ${place + 1}`, state },
]);

test('uncut, it keeps all that was there and adds a record', () => {
  expect(after).toMatchObject(before);
  expect(Object.keys(after).length).toBeGreaterThan(Object.keys(before).length);
});

test('a cut in or after any operation loses at most the game in hand', () => {
  for (const { when, state } of CUTS) {
    const left = withoutGame(logIn(state));
    expect(left, `a cut ${when}`).toMatchObject(before);
    expect(after, `a cut ${when}`).toMatchObject(left);
  }
});

/** The first erase, and an even spread. The emulator would refuse a third write to any word. */
const PLAYED_ON = CUTS.filter((_, place) => place % Math.ceil(CUTS.length / 16) === 1);

test.concurrent.each(PLAYED_ON)('after a cut $when, the next game is played and kept', async ({ state }) => {
  const next = await switchOn(logIn(state));
  if (!next.reading.maze) next.tap('fire');
  const { shots, flash } = await runMicrobit({
    flash: state,
    script: [...next.finish().wait(500).script, 'shot end.png'],
  });
  expect(textOf(shots[0])).toContain('Play again');
  expect(valuesIn(logIn(flash))).toMatchObject(valuesIn(LOG));
  expect(Object.keys(withoutGame(logIn(flash)))).toEqual(Object.keys(after));
});
