import { readFileSync } from 'node:fs';
import { firmwareOf } from '../../firmware/host/assemble.ts';
import { compileGame } from '../../firmware/host/build.ts';
import { boardWith, panelIn } from '../../firmware/profiles/boards.ts';
import { CODE_ALPHABET } from '../../shared/engine/code.ts';
import { parseMazeFile } from '../../shared/maze-files/maze-file.ts';
import { explore, legalMoves, withRoute } from '../../shared/mazes/solver.ts';
import { neighbour } from '../../shared/engine/maze.ts';
import { Device } from '../../simulator/device/device.ts';
import { isCheering } from '../../simulator/device/microbit/win.ts';
import { readScreen } from '../../simulator/reader/read-screen.ts';
import { lineText, screenText } from '../../simulator/reader/screen-text.ts';
import { strictBoard } from './strict-board.ts';
import { WIN_MS, tapsToSpell } from './handheld-steps.ts';

export const DIRECTIONS = ['up', 'down', 'left', 'right'];

export function mazeFrom(text) {
  const { grid, goal } = parseMazeFile(text);
  return withRoute(grid, goal);
}

export const FIGURE_1 = mazeFrom(readFileSync(new URL('../../mazes/figure-1.txt', import.meta.url), 'utf8'));

const OPENING = ['settle', 'wait 300', 'settle'];
const builds = new Map();

export async function firmwareFor({ board, panel = panelIn({ board }), lang, ...start } = {}) {
  const key = `${panel} ${lang}`;
  if (!builds.has(key)) builds.set(key, compileGame({ panel, lang }));
  const { program, bundle } = await builds.get(key);
  return { ...firmwareOf(program, start), sourceMap: bundle.sourceMap };
}

/** Keeps a log in memory, as a data folder does on disk. */
export function memoryStore(log?) {
  return { open: () => log, close: (changed) => (log = changed ?? log) };
}

/** Someone holding the device: all goes in through the switches, and all is read off the panel. */
export class Player {
  /** What was done, in the emulator's script language. */
  script = [...OPENING];
  /** Where each of the script's presses came from, for the benchmark. */
  labels = [];
  label = '';
  #reading;
  #revision = -1;

  /** Most tests are about what lies behind Menu, so that is chosen whenever Play shows, unless `seesPlay`. */
  constructor(firmware, { seesPlay = false, ...options } = {}) {
    this.seesPlay = seesPlay;
    this.firmware = firmware;
    const onError = (error) => {
      throw error;
    };
    const instrument = strictBoard(boardWith(firmware.panel).name);
    this.device = new Device({ firmware, seed: 1, onError, instrument, ...options });
    this.device.start();
    this.#passPlay();
  }

  #passPlay() {
    if (this.seesPlay || !this.device.showsPlay) return;
    this.#tapOne('down', '');
    this.#tapOne('fire', '');
  }

  #tapOne(name, label) {
    this.device.tap(name);
    this.script.push(`tap ${name}`, 'settle');
    this.labels.push(label);
    if (this.firmware.panel === 'shield' && isCheering(this.device)) this.wait(WIN_MS).script.push('settle');
  }

  static async switchOn(build = {}, options = {}) {
    return new Player(await firmwareFor(build), options);
  }

  get reading() {
    if (this.#revision !== this.device.panel.revision) this.#reading = readScreen(this.device.panel.pixels());
    this.#revision = this.device.panel.revision;
    return this.#reading;
  }

  get text() {
    return screenText(this.reading);
  }

  /** The three lines below the maze. */
  get status() {
    return this.reading.lines.slice(-3).map((line) => lineText(line).trim().replace(/ +/g, ' '));
  }

  get clock() {
    return this.status[2].split(' ').at(-1);
  }

  get grid() {
    const { width, height, tiles } = this.reading.maze;
    return { width, height, rules: this.status[0], cells: new Uint8Array(tiles.map((tile) => tile.value)) };
  }

  cellsMarked(mark) {
    return this.reading.maze.tiles.flatMap((tile, cell) => (tile.mark === mark ? [cell] : []));
  }

  get cursor() {
    return this.cellsMarked('cursor')[0];
  }

  /** From the start to the goal, worked out from the numbers on the panel. */
  get route() {
    return explore(this.grid).get(this.cellsMarked('goal')[0]);
  }

  tap(...switches) {
    for (const name of switches) {
      this.#tapOne(name, this.label);
      this.#passPlay();
    }
    return this;
  }

  wait(ms) {
    this.device.advance(ms);
    this.script.push(`wait ${ms}`);
    return this;
  }

  /** The emulator plays one power-on at a time, so the script starts afresh. */
  powerCycle() {
    [this.script, this.labels] = [[...OPENING], []];
    this.device.powerCycle();
    this.device.start();
    this.#passPlay();
    return this;
  }

  /** Picks menu items, one after the other, by the start of their labels. */
  choose(...labels) {
    for (const label of labels) {
      for (let moves = 0; !this.text.includes(`> ${label}`); moves++) {
        if (moves > 12) throw new Error(`No "${label}" in:\n${this.text}`);
        this.tap('down');
      }
      this.tap('fire');
    }
    return this;
  }

  /** From the title. */
  enterCode(code) {
    this.choose('Enter code');
    for (const character of code) {
      const place = CODE_ALPHABET.indexOf(character);
      this.tap(...(place < 16 ? Array(place).fill('up') : Array(31 - place).fill('down')), 'fire');
    }
    return this;
  }

  /** Enters initials, from the first place on. */
  spell(initials) {
    return this.tap(...tapsToSpell(this.device.describe(), initials.padEnd(3)));
  }

  /** Answers questions with a string of Y and N. */
  answer(letters) {
    for (const letter of letters) this.tap(...(letter === 'Y' ? ['left', 'fire'] : ['fire']));
    return this;
  }

  /** Steps through these cells, the first of which is where the cursor is. */
  walk(cells) {
    const grid = this.grid;
    return this.tap(...cells.slice(1).map((cell, step) => directionBetween(grid, cells[step], cell)));
  }

  finish() {
    const route = this.route;
    return this.walk(route.slice(route.indexOf(this.cursor)));
  }

  /** Goes along the route to the first place where a step can be refused, and tries that step this often. */
  slip(times = 1) {
    const route = this.route;
    while (!this.refusedDirection) this.walk(route.slice(route.indexOf(this.cursor)).slice(0, 2));
    return this.tap(...Array(times).fill(this.refusedDirection)).wait(300);
  }

  /** A direction that the rules refuse from where the cursor is, not over an edge. */
  get refusedDirection() {
    const [grid, cursor] = [this.grid, this.cursor];
    const legal = [-1, ...legalMoves(grid, cursor)];
    return DIRECTIONS.find((_, direction) => !legal.includes(neighbour(grid, cursor, direction)));
  }
}

export function directionBetween(grid, from, to) {
  return DIRECTIONS.find((_, direction) => neighbour(grid, from, direction) === to);
}
