/** An emulated board behind a pty, and the built program to talk to it. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { serialConnection, systemBinding } from '../../cli/serial-ports.ts';
import { withBoard } from '../../firmware/host/flasher/board.ts';
import { emulatorOf, imageOf } from './rig.ts';

const PROGRAM = fileURLToPath(new URL('../../dist/number-maze.js', import.meta.url));

const FAULT = 3;
const USB_IDS = { pico: ['0483', '5740'], microbit: ['0d28', '0204'] };

export class PluggedBoard {
  folder = mkdtempSync(join(tmpdir(), 'number-maze-flash-'));
  port = join(this.folder, 'ttyACM0');
  state = join(this.folder, 'storage.bin');
  env = {
    ...process.env,
    HOME: this.folder,
    XDG_DATA_HOME: join(this.folder, 'data'),
    PATH: join(this.folder, 'bin') + delimiter + process.env.PATH,
  };

  constructor(board) {
    this.board = board;
    this.image = imageOf(board);
    const [vendor, product] = USB_IDS[board];
    // serialport lists ports with udevadm. This one knows only the pty, so no real port is ever found.
    const listing = `P: /board\nN: ttyACM0\nE: DEVNAME=${this.port}\nE: ID_VENDOR_ID=${vendor}\nE: ID_MODEL_ID=${product}\n`;
    mkdirSync(join(this.folder, 'bin'));
    writeFileSync(join(this.folder, 'bin/udevadm'), `#!/bin/sh\necho '${listing}'\n`, { mode: 0o755 });
  }

  /** `options` go to the emulator. */
  async plugIn(...options) {
    const args = [this.image, '--port', this.port, '--flash', this.state, ...options.map(String)];
    const emulator = spawn(emulatorOf(this.board), args, {
      cwd: this.folder,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const ended = Promise.all([text(emulator.stderr), once(emulator, 'exit')]);
    this.unplug = async () => {
      emulator.kill();
      const [complaint, [status]] = await ended;
      if (status === FAULT) throw new Error(complaint);
    };
    for (let waited = 0; !existsSync(this.port); waited += 20) {
      if (waited > 10_000) throw new Error('The emulator made no pty.');
      await Promise.race([sleep(20), ended]);
    }
  }

  unplug = async () => {};

  async discard() {
    await this.unplug().finally(() => rmSync(this.folder, { recursive: true }));
  }

  /** Saved when the emulator ends. */
  get storage() {
    return readFileSync(this.state);
  }

  set storage(bytes) {
    writeFileSync(this.state, bytes);
  }

  async run(command, args, env = {}) {
    // `timeout` ends a shell's children too.
    const child = spawn('timeout', ['150', command, ...args], {
      cwd: this.folder,
      env: { ...this.env, ...env },
    });
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { status, stdout, stderr };
  }

  numberMaze(...args) {
    return this.run(process.execPath, [PROGRAM, ...args]);
  }

  /** Throws unless the command succeeds. */
  async succeeds(...args) {
    const result = await this.numberMaze(...args);
    if (result.status !== 0) throw new Error(`number-maze ${args.join(' ')} failed: ${result.stderr}`);
    return result;
  }

  async withConsole(work) {
    return withBoard(serialConnection(await systemBinding(), this.port), (board) => work(board.console));
  }

  evaluate(expression) {
    return this.withConsole((console) => console.evaluate(expression));
  }

  gameStart() {
    return this.withConsole((console) => console.waitForGlobal('NUMBER_MAZE', 60_000));
  }
}
