import { expect, test } from 'vitest';
import { FileName } from '#profile/flash-map.ts';
import { playersIn } from '../../shared/saves/backups/log-players.ts';
import { formatTime } from '../../shared/engine/time-text.ts';
import { gameKey } from '../../shared/saves/keys.ts';
import { bytesOf, stringOf } from '../../shared/text/latin1.ts';
import { readScreen } from '../../simulator/reader/read-screen.ts';
import { CHILDREN, become, startGames, takeTurns } from '../support/handover.ts';
import { EMPTY_LOG, busiestLog, valuesIn, withRoomFor } from '../support/logs.ts';
import { Player, memoryStore } from '../support/player.ts';
import { logIn, runPico, seededFiles, variableCounting } from './rig.ts';
import { textOf } from '../emulator/same-picture.ts';

const rehearsal = (log) => Player.switchOn({}, { logStore: memoryStore(bytesOf(log)) });
const filesFor = (player, log) => [...seededFiles(player.firmware, 1), { name: FileName.Log, content: log }];
const shoot = (player) => player.script.push(`shot ${player.script.length}.png`);

test.concurrent(
  'from a nearly full log, four children take 30 turns each and finish, and all is there after a restart',
  { timeout: 3_600_000 },
  async () => {
    const log = withRoomFor(140, EMPTY_LOG);
    const player = await rehearsal(log);

    const routes = startGames(player);
    const cursors = takeTurns(player, routes, 30);
    const turns = await runPico({ files: filesFor(player, log), script: player.script });
    expect(turns.report.flash.erases).toBeGreaterThan(1);

    player.powerCycle();
    for (const [name] of CHILDREN) {
      shoot(become(player, name).choose('Carry on'));
      shoot(player.finish());
      player.choose('Main menu');
    }
    const finishes = await runPico({ flash: turns.flash, script: player.script });

    player.powerCycle();
    for (const [name] of CHILDREN) {
      shoot(become(player, name));
      shoot(player.choose('Best times'));
      player.choose('Back');
    }
    const after = await runPico({ flash: finishes.flash, script: player.script });

    const players = playersIn(logIn(after.flash));
    expect(players).toHaveLength(CHILDREN.length);
    players.forEach(({ name, games, stars, sums, records }, child) => {
      const [resumed, finished] = finishes.shots.slice(child * 2);
      const [title, times] = after.shots.slice(child * 2, child * 2 + 2).map(textOf);
      const time = formatTime(records[0].best[0]);
      const steps = Object.values(sums).reduce((sum, { right }) => sum + right, 0);
      expect(readScreen(resumed).maze.tiles[cursors[child]].mark).toBe('cursor');
      expect([name, games, stars]).toEqual([CHILDREN[child][0], 1, { [CHILDREN[child][1]]: 3 }]);
      expect(steps).toBe(routes[child].length - 1);
      expect(textOf(finished)).toContain('New best!');
      for (const screen of [textOf(finished), times]) expect(screen).toContain(time);
      expect(title).not.toContain('Carry on');
    });
  },
);

test.concurrent.each([
  ['master', (player) => player.tap('right').choose('master')],
  ['expert', (player) => player.choose('Levels', 'expert')],
])('the fullest log that four players can make is tidied whole in the middle of %s', async (_, start) => {
  const log = busiestLog();
  const player = start((await rehearsal(log)).wait(2000))
    .answer('Y')
    .wait(5000);
  player.script.push('mark');
  // This log never has the room that a new game asks for, so it has been tidied already.
  const erasesAtStart = player.device.costs.flashErases;
  while (player.device.costs.flashErases === erasesAtStart) player.tap('fire', 'fire').wait(100);
  player.wait(5000).script.push('mark');
  const { flash, report } = await runPico({
    files: filesFor(player, log),
    script: player.script,
    options: await variableCounting(),
  });
  const [before, after] = report.marks;
  // Its time differs from the rehearsal's.
  const withoutGame = (bytes) => ({ ...valuesIn(bytes), [gameKey({ player: 3 })]: '' });
  expect(report.flash.erases).toBe(erasesAtStart + 1);
  expect(withoutGame(logIn(flash))).toEqual(withoutGame(stringOf(player.device.storage.log())));
  expect(after.peak_variables).toBeLessThan(4900);
  // With its memory cut up, Espruino would leave the generator uncompiled, which takes 700 variables fewer.
  expect(Math.abs(after.variables - before.variables)).toBeLessThan(200);
});
