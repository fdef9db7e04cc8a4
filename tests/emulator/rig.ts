/** Runs a board's real firmware in the emulator. */
import { execFile, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { decode } from 'fast-png';
import { chanceAtPowerOn } from '../../simulator/device/device.ts';

const IMAGES = {
  pico: { variable: 'ESPRUINO_PICO_IMAGE', file: 'espruino_2v29_pico_1r3.bin' },
  microbit: { variable: 'ESPRUINO_MICROBIT_HEX', file: 'espruino_2v29_microbit2.hex' },
};
const built = new Set();

export function imageOf(board) {
  const { variable, file } = IMAGES[board];
  const image = process.env[variable];
  if (image && existsSync(image)) return resolve(image);
  throw new Error(
    `${image ? `There is no ${image}.` : 'Nothing was checked on the real firmware.'} Set ${variable} to ` +
      `the path of ${file}, which Espruino publishes at https://www.espruino.com/Download`,
  );
}

export function emulatorOf(board) {
  const program = fileURLToPath(new URL(`../../build/${board}emu`, import.meta.url));
  if (built.has(board)) return program;
  const folder = fileURLToPath(new URL('.', import.meta.url));
  const made = spawnSync('make', ['-s', '-C', folder, `BOARD=${board}`, `OUT=${program}`], {
    encoding: 'utf8',
  });
  if (made.status !== 0)
    throw new Error(
      `The emulator did not build. It needs gcc, make, libunicorn-dev and libpng-dev.\n${made.stderr ?? ''}`,
    );
  built.add(board);
  return program;
}

/** The firmware's files, with the loader giving the game the chance that the simulator would. */
export function seededFiles(firmware, seed, powerOns = 1) {
  const [loader, ...others] = firmware.files;
  const chance = `E.hwRand=function(){return ${chanceAtPowerOn(seed, powerOns)}};`;
  return [
    { ...loader, content: (chance + loader.content.trimEnd()).padEnd(loader.content.length) },
    ...others,
  ];
}

function pixelsOf(png) {
  const { data } = decode(png);
  return new Uint16Array(data.length / 3).map(
    (_, at) => ((data[at * 3] >> 3) << 11) | ((data[at * 3 + 1] >> 2) << 5) | (data[at * 3 + 2] >> 3),
  );
}

/**
 * Plays a script in the emulator's own language. `flash` is the state to start from, with a Pico's
 * `spare` page, and `files` are put on top. Returns the report, the console's text, the state, and each `shot` as RGB565 pixels.
 */
export async function runBoard(
  board,
  { files = [], script, flash, spare, options = [], mayThrow = false, image = imageOf(board) },
) {
  const folder = mkdtempSync(join(tmpdir(), 'number-maze-emulator-'));
  const read = (name) => readFileSync(join(folder, name));
  try {
    writeFileSync(join(folder, 'script'), script.join('\n'));
    if (flash) writeFileSync(join(folder, 'flash'), flash);
    if (spare) writeFileSync(join(folder, 'spare'), spare);
    const fileOptions = files.flatMap(({ name, content }, place) => {
      writeFileSync(join(folder, `file${place}`), content, 'latin1');
      return ['--file', `${String(name)}=file${place}`];
    });
    const args = [image, '--flash', 'flash', '--script', 'script', '--report', 'report', ...fileOptions];
    if (board === 'pico') args.push('--spare', 'spare');
    const { stdout } = await promisify(execFile)(emulatorOf(board), [...args, ...options.map(String)], {
      cwd: folder,
      maxBuffer: 1 << 26,
    }).catch((error) => {
      if (mayThrow && error.code === 1) return error;
      throw new Error(`${error.stderr}\n${error.stdout}`);
    });
    const shots = script.filter((line) => line.startsWith('shot ')).map((line) => line.slice(5));
    return {
      report: JSON.parse(read('report').toString()),
      console: stdout,
      flash: read('flash'),
      spare: board === 'pico' ? read('spare') : undefined,
      shots: shots.filter((name) => existsSync(join(folder, name))).map((name) => pixelsOf(read(name))),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The emulator's option that counts variables. */
export async function variableCountingOn(board) {
  const run = await runBoard(board, { script: ['settle', 'type print("at", E.getAddressOf(global))'] });
  return ['--variables', /^at (\d+)/m.exec(run.console)[1]];
}
