import { expect, onTestFinished, test } from 'vitest';
import { buildFirmware } from '../../firmware/host/build.ts';
import { parseLevel } from '../../shared/topics/level-names.ts';
import { mazeFor } from '../support/maze-for.ts';
import { Player } from '../support/player.ts';
import { PluggedBoard } from '../emulator/plugged-board.ts';
import { runPico } from './rig.ts';

test('progress reads from a board the game that was played on it', async () => {
  const { code, maze } = mazeFor({ level: parseLevel('starter') }, 1);
  const rehearsal = (await Player.switchOn({ code })).slip().finish().wait(3000);
  const { files } = await buildFirmware({ code });
  const pico = new PluggedBoard('pico');
  onTestFinished(() => pico.discard());
  pico.storage = (await runPico({ files, script: rehearsal.script })).flash;
  await pico.plugIn();

  const { stdout } = await pico.succeeds('progress', '--port', pico.port, '--format', 'json');
  const { player, games, stars, sums } = JSON.parse(stdout);
  const total = (outcome) => Object.values(sums).reduce((sum, tally) => sum + tally[outcome], 0);
  expect([player, games, Object.keys(stars)]).toEqual(['1', 1, ['starter']]);
  expect([total('right'), total('wrong')]).toEqual([maze.route.length - 1, 1]);
});
