/** The handheld's speed and memory, on the emulated micro:bit. The simulator plays first, to learn the mazes. */
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hexWithGame } from '../../firmware/host/flasher/boards/microbit-hex.ts';
import { codeRoomOn } from '../../firmware/host/storage-files.ts';
import { BOARDS } from '../../firmware/profiles/boards.ts';
import { encodeRecipe } from '../../shared/engine/code.ts';
import { stringOf } from '../../shared/text/latin1.ts';
import { PluggedBoard } from '../emulator/plugged-board.ts';
import { imageOf } from '../emulator/rig.ts';
import { runMicrobit, seededFiles, variableCounting } from '../microbit/rig.ts';
import { stateWith } from '../microbit/state.ts';
import { ShieldPlayer } from '../support/shield-player.ts';
import { atMost, median } from './measurement.ts';
import { RECIPES } from './new-kinds.ts';
import { HIGHLIGHTS, SURPRISES, labelled } from './pico.ts';

const { Screen, Row } = BOARDS.microbit.layout;
const TILES_IN_VIEW = 64;
const VARIABLES = 6000;
const LAST_LINE_TOP = Screen.Top + Row.Last * Screen.LineHeight;
/** Spares each run Espruino's wait at its start. */
const QUICK_START = ['--port-1', 'aliased', '--power', 'usb'];

const row = (measure, ...rest) => atMost(`micro:bit: ${measure}`, ...rest);

/** Replays what the player did. `windowsAfter` gives each press of a label the windows that followed it. */
async function replay(player, { seed = 1, options = [], flash } = {}) {
  const { report, console: printed } = await runMicrobit({
    files: seededFiles(player.firmware, seed),
    script: ['wait 2500', ...player.script],
    options: [...QUICK_START, '--windows', ...options],
    flash,
  });
  const windowsAfter = (label) =>
    report.presses.flatMap(({ at_ms: from }, place) => {
      const until = report.presses[place + 1]?.at_ms ?? Infinity;
      const windows = report.windows.filter(({ ended_ms: at }) => at > from && at < until);
      return player.labels[place] === label
        ? [windows.map((one) => ({ ...one, ms: one.ended_ms - from }))]
        : [];
    });
  return { ...report, printed, windowsAfter };
}

const isMessage = (window) => window.y === LAST_LINE_TOP && window.x === 0;
const isMascot = (window) => window.x === Screen.MessageWidth && window.y === Screen.MazeHeight;
const isTile = (window) =>
  window.y < Screen.MazeHeight && window.last_y - window.y > 1 && window.last_x - window.x > 7;

/** A game's screen ends with its clock. */
function msToMaze(windows) {
  const message = windows.findIndex(
    (window) => isMessage(window) && window.last_x === Screen.MessageWidth - 1,
  );
  return windows.slice(message).find((window) => window.x === Screen.MessageWidth)?.ms ?? Infinity;
}

async function moves() {
  const player = await ShieldPlayer.switchOn();
  const route = player.choose('Levels', 'classic').route;
  labelled(player, 'move', () => player.walk(route.slice(0, -1)));
  labelled(player, 'page', () => player.tap('menu'));
  labelled(player, 'resume', () => player.tap('menu'));
  player.script.push('mark', 'wait 20000', 'mark');
  labelled(player, 'finish', () => player.finish());
  labelled(player, 'page', () => player.tap('back', 'right', 'back'));
  const { windowsAfter, marks } = await replay(player);
  // A blink or the clock may come between the press and its two tiles.
  const steps = windowsAfter('move').map((windows) => windows.slice(windows.findIndex(isMessage) - 2));
  // A scroll paints its tiles, its gauge, and last its cursor.
  const scrolls = steps.flatMap((windows) => windows.slice(2).filter(isTile)[TILES_IN_VIEW]?.ms ?? []);
  const moved = steps.map((windows) => windows[1].ms);
  const pages = windowsAfter('page').map((windows) => windows.findLast(isMessage).ms);
  const [win] = windowsAfter('finish');
  return [
    row('press to the cursor moved, median', median(moved), 30),
    row('the same, worst', Math.max(...moved), undefined),
    row('press to its sum drawn too, median', median(steps.map((windows) => windows[2].ms)), undefined),
    row(`press to a finished scroll, worst of ${scrolls.length}`, Math.max(...scrolls), 130),
    row('press to a whole game screen, with a full trail', msToMaze(windowsAfter('resume')[0]), 600),
    row('press to a whole page, worst of pause, title and more mazes', Math.max(...pages), 300),
    row("the last move to the win's first picture", win.find(isMascot).ms, 100),
    row('the same to the start of its run, with all its saving', win.filter(isMascot)[1].ms, undefined),
    row('the same to the whole result, after the run', win.findLast(isMessage).ms, undefined),
    row('CPU busy while the player thinks', (100 * (marks[1].busy_ms - marks[0].busy_ms)) / 20000, 10, '%'),
  ];
}

/** The last press of `act` is the one that is timed. */
async function timeToMaze(act, seed = 1) {
  const player = await ShieldPlayer.switchOn({}, { seed });
  labelled(player, 'start', () => act(player));
  player.script.splice(-1, 1, 'wait 6000');
  return msToMaze((await replay(player, { seed })).windowsAfter('start').at(-1));
}

async function highlighted() {
  const times = [];
  for (const highlight of Object.values(HIGHLIGHTS))
    times.push(
      await timeToMaze((player) => (highlight(player).script.splice(-1, 1, 'wait 2000'), player.tap('fire'))),
    );
  const child = await ShieldPlayer.switchOn({}, { seesPlay: true });
  labelled(child, 'start', () => child.tap('fire'));
  child.script.push('wait 3000');
  return [
    ...Object.keys(HIGHLIGHTS).map((name, place) =>
      row(`A to a playable maze, after 2 s on ${name}`, times[place], 800),
    ),
    row('A on Play to a first maze', msToMaze((await replay(child)).windowsAfter('start')[0]), undefined),
  ];
}

async function newMazes() {
  const times = [];
  for (const answer of SURPRISES) times.push(await timeToMaze(answer, 2), await timeToMaze(answer, 3));
  const rows = [
    row('last answer to a playable maze that was not made ahead, worst of 8', Math.max(...times), 3000),
  ];
  for (const [name, recipe] of RECIPES) {
    const ms = await timeToMaze((player) => player.enterCode(encodeRecipe(recipe)));
    rows.push(row(`last press of a code to a playable maze: ${name}`, ms, 3000));
  }
  return rows;
}

async function start() {
  const veteran = await ShieldPlayer.switchOn();
  veteran.choose('Levels', 'starter');
  for (let game = 0; game < 100; game++) veteran.finish().choose('Another maze');
  const log = stringOf(veteran.tap('fire').choose('New game').answer('Y').device.storage.log());
  const { files } = veteran.firmware;
  const script = ['wait 9000'];
  const image = join(tmpdir(), `number-maze-bench-${process.pid}.hex`);
  writeFileSync(image, hexWithGame(readFileSync(imageOf('microbit'), 'latin1'), 'the image', files));
  const dragged = await runMicrobit({ image, script }).finally(() => rmSync(image));
  // A chip's first start has two resets, to change its settings.
  const { flash } = await runMicrobit({ files, script, options: QUICK_START, flash: stateWith(log) });
  const overUsb = await runMicrobit({ flash, script });
  const reports = [dragged.report, overUsb.report];
  if (reports.some((report) => report.showed_noise || report.early_panel_commands))
    throw new Error('The panel was lit or driven too early.');
  return [
    row(
      'Espruino starting the game to a lit title, new or after 100 games',
      Math.max(...reports.map((report) => report.lit_ms - report.storage_read_ms)),
      1500,
    ),
    row('batteries to a lit title, installed from number-maze.hex', dragged.report.lit_ms, undefined),
    row('batteries to a lit title, installed over USB', overUsb.report.lit_ms, undefined),
  ];
}

async function memory() {
  const player = await ShieldPlayer.switchOn();
  // The 1984 maze first, so that the others meet a heap that is already cut up.
  player.choose('Levels', '1984').finish().tap('menu');
  for (const begin of [
    () => player.choose('Levels', 'expert'),
    () => player.tap('right').choose('master'),
    () => player.tap('right').choose('Topics', 'Times', 'table of 7', 'large'),
  ])
    begin().tap('fire').choose('Hint').slip().finish().tap('menu');
  player.choose('Best times', 'Back', 'Settings', 'Self-test').tap('fire', 'fire', 'back');
  player.script.push('type print("usage", process.memory().usage)', 'settle', 'mark');
  const { marks, printed } = await replay(player, { options: await variableCounting() });
  if (Math.abs(marks[0].variables - Number(/^usage (\d+)/m.exec(printed)[1])) > 60)
    throw new Error(
      "The emulator's count of variables disagrees with process.memory(): is this Espruino 2v29?",
    );
  return [
    row('peak variables in 4 large games, of 6,000', marks[0].peak_variables, 0.9 * VARIABLES, ''),
    row('bundle', player.firmware.code.length, codeRoomOn(BOARDS.microbit), 'bytes'),
  ];
}

/** On a board with only Espruino, until the game has started. */
async function install() {
  const board = new PluggedBoard('microbit');
  try {
    await board.plugIn('--report', 'report.json');
    await board.evaluate('0');
    const before = await board.evaluate('getTime()');
    const { stdout } = await board.succeeds('flash');
    if (!stdout.includes('is installed')) throw new Error(`Nothing was installed: ${stdout}`);
    await board.unplug();
    // The board's own clock starts again when it resets, so the emulator's is used.
    const { time_ms: endMs } = JSON.parse(readFileSync(join(board.folder, 'report.json'), 'utf8'));
    return [row('first install', endMs / 1000 - before, 30, 's')];
  } finally {
    await board.discard();
  }
}

export const MICROBIT_MEASURES = {
  microbitMoves: moves,
  microbitHighlighted: highlighted,
  microbitNewMazes: newMazes,
  microbitStart: start,
  microbitMemory: memory,
  microbitInstall: install,
};
