/** The handheld's speed and memory, on the emulated Pico. The simulator plays first, to learn the mazes. */
import { FileName, Flash } from '#profile/flash-map.ts';
import { codeRoomOn } from '../../firmware/host/storage-files.ts';
import { runPico, seededFiles, variableCounting } from '../pico/rig.ts';
import { Player, directionBetween, memoryStore } from '../support/player.ts';
import { atMost, median } from './measurement.ts';

const SEED = 1;
const TAP_MS = 40;

/** Replays what the player did. Returns the report, with each press under the label that it had. */
export async function replay(player, { seed = SEED, options = [], log } = {}) {
  const files = seededFiles(player.firmware, seed);
  if (log) files.push({ name: FileName.Log, content: Buffer.from(log).toString('latin1') });
  const run = await runPico({ files, script: player.script, options });
  const presses = (label) => run.report.presses.filter((_, place) => player.labels[place] === label);
  return { ...run.report, console: run.console, presses };
}

export function labelled(player, label, act) {
  player.label = label;
  act();
  player.label = '';
}

async function moves() {
  const player = await Player.switchOn();
  const route = player.choose('Levels', 'classic').route;
  labelled(player, 'move', () => player.walk(route.slice(0, -1)));
  player.tap('fire');
  labelled(player, 'resume', () => player.choose('Resume'));
  player.script.push('mark', 'wait 20000', 'mark');
  player.finish();
  labelled(player, 'again', () => player.choose('Another maze'));
  const { presses, marks } = await replay(player);
  const times = (key) => median(presses('move').map((press) => press[key]));
  return [
    atMost('Press to first pixel, median', times('first_pixel_ms'), 15),
    atMost('Press to the cursor moved, median', times('cursor_moved_ms'), 30),
    atMost('Press to its sum drawn too, median', times('sum_drawn_ms'), 60),
    atMost('Painting a whole 12x16 game screen, with a full trail', presses('resume')[0].painted_ms, 550),
    atMost('Another maze with the same answers', presses('again')[0].painted_ms, 600),
    atMost(
      'CPU busy while the player thinks',
      (100 * (marks[1].busy_ms - marks[0].busy_ms)) / 20000,
      10,
      '%',
    ),
  ];
}

/** Steps to and fro all through the making of the next maze, from the moment the first is painted. */
async function movesWhileMaking(answers) {
  const player = await Player.switchOn();
  labelled(player, 'start', () => player.choose('New game').answer(answers));
  const [grid, [start, next], begun] = [player.grid, player.route, player.script.slice(0, -1)];
  player.script = [...begun, 'wait 700'];
  const paintedMs = (await replay(player)).presses('start').at(-1).painted_ms;
  player.labels.push(...Array(24).fill('move'));
  const times = [];
  for (const gapMs of [71, 97]) {
    player.script = [...begun, `wait ${paintedMs - TAP_MS}`];
    for (let step = 0; step < 12; step++)
      for (const [from, to] of [
        [start, next],
        [next, start],
      ])
        player.script.push(`tap ${directionBetween(grid, from, to)}`, `wait ${gapMs}`);
    times.push(...(await replay(player)).presses('move').map((press) => press.cursor_moved_ms));
  }
  return times;
}

async function worstMoveWhileMaking() {
  const times = (await Promise.all(['NNN', 'NYN'].map(movesWhileMaking))).flat();
  return [atMost('Press to the cursor moved, worst, while a maze is made ahead', Math.max(...times), 100)];
}

const keys = (letters) => letters.split('').map((key) => ({ u: 'up', d: 'down', f: 'fire' })[key]);

/** The last answer is never the expected one, so nothing of these mazes is made ahead. */
export const SURPRISES = [
  (player) => player.choose('New game').answer('NNY'),
  (player) => player.choose('New game').answer('NYY'),
  (player) =>
    player
      .choose('New game')
      .answer('YN')
      .tap(...keys('fffuf')),
  // +9 +9 -9 -9 x9 x9 /8 /9: among the slowest factors.
  (player) =>
    player
      .choose('New game')
      .answer('YY')
      .tap(...keys('ddfdddfffdddfddddffdf')),
];

async function timeToMaze(answer, seed) {
  const player = await Player.switchOn({}, { seed });
  labelled(player, 'start', () => answer(player));
  player.script.splice(-1, 1, 'wait 4000');
  return (await replay(player, { seed })).presses('start').at(-1).painted_ms;
}

async function newMazes() {
  const times = [];
  for (const answer of SURPRISES)
    times.push(...(await Promise.all([2, 3].map((seed) => timeToMaze(answer, seed)))));
  return [
    atMost(
      'Last answer to a playable maze, the expected answer',
      await timeToMaze((player) => player.choose('New game').answer('NNN'), 2),
      2500,
    ),
    atMost('Last answer to a playable maze, another answer, median', median(times), 2500),
    atMost('Last answer to a playable maze, another answer, worst of 8', Math.max(...times), 2500),
    atMost(
      'The same for the unluckiest of 1,000 seeds of +9 -9 x9 /9',
      await timeToMaze((player) => player.enterCode('PNABA7H8Q397J'), 2),
      undefined,
    ),
  ];
}

/** From the title to the entry, which is then looked at for two seconds. */
export const HIGHLIGHTS = {
  classic: (player) => player.choose('Levels').tap('down', 'down'),
  expert: (player) => player.choose('Levels').tap('down', 'down', 'down', 'down'),
  master: (player) => player.tap('right', 'down', 'down', 'down'),
  'table-7': (player) => player.tap('right').choose('Topics', 'Times tables', 'table of 7'),
};

async function highlighted() {
  const measure = async ([name, highlight]) => {
    const player = highlight(await Player.switchOn());
    player.script.splice(-1, 1, 'wait 2000');
    labelled(player, 'start', () => player.tap('fire'));
    player.script.splice(-1, 1, 'wait 2500');
    const { painted_ms: paintedMs } = (await replay(player)).presses('start')[0];
    return atMost(`Fire to a playable maze, after 2 s on ${name}`, paintedMs ?? Infinity, 700);
  };
  return Promise.all(Object.entries(HIGHLIGHTS).map(measure));
}

/** From the finish of the last lesson, which is looked at for two seconds. */
async function playLeadingOn() {
  const player = await Player.switchOn({}, { seesPlay: true });
  for (let lesson = 0; lesson < 3; lesson++) {
    labelled(player, 'lesson', () => player.tap('fire'));
    player.finish();
  }
  labelled(player.wait(2000), 'next', () => player.tap('fire'));
  const { presses } = await replay(player);
  return [
    atMost('Play to a first maze', presses('lesson')[0].painted_ms, undefined),
    atMost('Play to the next step, after 2 s on the finish', presses('next')[0].painted_ms, undefined),
  ];
}

async function powerOn() {
  const veteran = await Player.switchOn();
  veteran.choose('Levels', 'starter');
  for (let game = 0; game < 100; game++) veteran.tap('fire').choose('Resume').finish().choose('Another maze');
  const log = veteran.tap('fire').choose('New game').answer('Y').device.storage.log();
  const runs = await Promise.all(
    [undefined, log].map(async (start) =>
      replay(await Player.switchOn({}, { logStore: memoryStore(start) }), { log: start }),
    ),
  );
  if (runs.some((run) => run.showed_noise || run.early_panel_commands))
    throw new Error('The panel was lit or driven too early.');
  return [
    atMost(
      'Power-on to a finished title screen, new or after 100 games',
      Math.max(...runs.map((run) => run.lit_ms)),
      1200,
    ),
  ];
}

async function memory() {
  const player = await Player.switchOn({}, { seesPlay: true });
  // Play and the 1984 maze first, so that the rounds meet a heap that is already cut up.
  for (let game = 0; game < 5; game++) player.tap('fire').finish();
  player.choose('Main menu');
  player.choose('Levels', '1984').finish().choose('Main menu');
  for (let round = 0; round < 3; round++) {
    for (const start of [
      () => player.choose('Levels', 'easy'),
      () => player.choose('Levels', 'expert'),
      () =>
        player.tap('right').choose(...(round % 2 ? ['master'] : ['Topics', 'Times', 'table of 7', 'large'])),
    ])
      start().tap('fire').choose('Hint').slip().finish().choose('Main menu');
    player.choose('Best times', 'Back', 'Settings', 'Self-test').tap('fire', 'fire').choose('Back');
    player.script.push('type print("usage", process.memory().usage)', 'settle', 'mark');
  }
  const { marks, console: printed } = await replay(player, { options: await variableCounting() });
  const usage = [...printed.matchAll(/^usage (\d+)/gm)].map((match) => Number(match[1]));
  if (marks.some((mark, round) => Math.abs(mark.variables - usage[round]) > 60))
    throw new Error(
      "The emulator's count of variables disagrees with process.memory(): is this Espruino 2v29?",
    );
  return [
    atMost(
      'Peak variables in 15 games, of 5,100',
      Math.max(...marks.map((mark) => mark.peak_variables)),
      4700,
      '',
    ),
    atMost('Growth in variables from game 9 to game 15', usage[2] - usage[0], 20, ''),
    atMost(
      `Bundle, in a file of ${Flash.GameSize}`,
      player.firmware.code.length,
      codeRoomOn({ Flash }),
      'bytes',
    ),
  ];
}

export const PICO_MEASURES = {
  moves,
  worstMoveWhileMaking,
  newMazes,
  highlighted,
  playLeadingOn,
  powerOn,
  memory,
};
