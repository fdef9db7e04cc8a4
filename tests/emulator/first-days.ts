/** A child's first days with a new handheld on batteries, rehearsed in the simulator and played on the real firmware. */
import { expect } from 'vitest';
import { BOARDS } from '../../firmware/profiles/boards.ts';
import { openLog } from '../../shared/saves/backups/log-in-memory.ts';
import { playersIn } from '../../shared/saves/backups/log-players.ts';
import { Log, freeUnit } from '../../shared/saves/log.ts';
import { Headroom } from '../../shared/saves/tidying.ts';
import { stringOf } from '../../shared/text/latin1.ts';
import { valuesIn } from '../support/logs.ts';
import { firmwareFor } from '../support/player.ts';
import { ShieldPlayer } from '../support/shield-player.ts';
import { runBoard, seededFiles } from './rig.ts';
import { textOf } from './same-picture.ts';

const SEED = 1;
const WON = /Well done!|New best!/;
/** So many operations before its end, a tidying has made its erase, and is writing the entries. */
const LEFT_AT_CUT = 300;

/** All but the times, which the simulator does not model. */
function progressIn(log) {
  const [{ games, stars, sums, records }] = playersIn(log);
  return { games, stars, sums, records: records.map(({ title, best }) => [title, best.length]) };
}

/** `logIn` reads the log from the emulator's state, and `options` put the board on batteries. */
export async function playFirstDays(board, logIn, options = []) {
  const child = new ShieldPlayer(await firmwareFor({ board }), { seed: SEED, seesPlay: true });
  const rehearsedLog = () => stringOf(child.device.storage.log());
  const shoot = () => child.wait(300).script.push('settle', `shot ${child.script.length}.png`);
  let [state, powerOns, finished] = [{}, 1, 0];

  const finish = () => {
    child.finish();
    shoot();
    finished++;
  };
  /** Plays what the child has done since power-on. */
  const sitting = async (more = []) => {
    const files = seededFiles(child.firmware, SEED, powerOns);
    state.flash?.write(files[0].content, BOARDS[board].Flash.FileHeader, 'latin1');
    const run = { ...state, files: state.flash ? [] : files, script: child.script };
    return runBoard(board, { ...run, options: [...options, ...more] });
  };
  const switchOff = ({ flash, spare }) => {
    state = { flash, spare };
    powerOns++;
    child.powerCycle();
  };

  while (finished < 10) finish(child.tap('fire'));
  const { route } = child.tap('fire');
  child.walk(route.slice(0, 4)).wait(29_000);
  const first = await sitting();
  expect(first.shots.map((pixels) => WON.test(textOf(pixels)))).toEqual(Array(10).fill(true));
  expect(progressIn(logIn(first.flash))).toEqual({ ...progressIn(rehearsedLog()), games: 10 });
  switchOff(first);

  // The maze opens where the child stood, or these steps would not finish it.
  expect(child.cursor).toBe(route[3]);
  finish();
  while (freeUnit(openLog(rehearsedLog()), 1) + Headroom.Start <= Log.Units) finish(child.tap('fire'));
  const second = await sitting();
  expect(second.report.flash.erases).toBe(0);
  expect(second.shots.map((pixels) => WON.test(textOf(pixels)))).toEqual(Array(finished - 10).fill(true));
  switchOff(second);

  child.tap('fire');
  const { erases, writes } = (await sitting()).report.flash;
  const cut = await sitting(['--cut-after-flash-ops', erases + writes - LEFT_AT_CUT]);
  expect([cut.report.end, cut.report.flash.erases > 0]).toEqual(['power-cut', true]);
  switchOff(cut);

  shoot();
  expect(valuesIn(logIn((await sitting()).flash))).toEqual(valuesIn(logIn(second.flash)));
  finish(child.tap('fire'));
  const last = await sitting();
  expect(last.shots.map(textOf)).toEqual([expect.stringContaining('> Play'), expect.stringMatching(WON)]);
  return { kept: progressIn(logIn(last.flash)), played: { ...progressIn(rehearsedLog()), games: finished } };
}
