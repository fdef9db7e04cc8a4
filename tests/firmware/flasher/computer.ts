// A computer with fake Picos on its USB ports, behind the real serial stream.
import { join } from 'node:path';
import { MockBinding } from '@serialport/binding-mock';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { CopyFolder } from '../../../cli/copy-folder.ts';
import { serialConnection } from '../../../cli/serial-ports.ts';
import { readRecords, replaceRecords } from '../../../firmware/host/flasher/board-records.ts';
import { flash } from '../../../firmware/host/flasher/flash.ts';
import { wording } from '../../../firmware/host/flasher/messages.ts';
import { storageFiles } from '../../../firmware/host/storage-files.ts';
import { scratchFolder } from '../../support/cli.ts';
import { FakePico } from './fake-pico.ts';

/** Like the game, it makes a blank log if it finds none. */
export const START_UP = `var S=require("Storage");
if(!S.read("maze.log")){require("Flash").erasePage(0x0800c000);S.write("maze.log","NML1",0,16352)}
E.enableWatchdog(20);`;

/** Pretokenised code holds these. */
const HIGH_BYTES = String.fromCharCode(...Array(256).keys()).slice(128);

/** A small stand-in for the game, of the game's size. tests/pico/ flashes the real one. */
export function firmware(edition, code = 'global.NUMBER_MAZE=true') {
  return storageFiles(`${START_UP}${code};//`.padEnd(32000, `edition ${edition} `.repeat(30) + HIGH_BYTES));
}

export function picoWith(files, settings = {}) {
  const pico = new FakePico(settings);
  for (const { name, content } of files) pico.flash.add(name, content);
  return pico;
}

export function playedPico(log, settings = {}) {
  const pico = picoWith([...firmware('old'), { name: 'maze.log', content: log }], settings).powerOn();
  pico.flash.operations = 0;
  return pico;
}

export class Computer {
  folder = join(scratchFolder(), 'backups');
  copies = new CopyFolder(this.folder);
  said = [];
  questions = [];
  shares = [];
  answer = false;
  opened = [];
  picos = new Map();
  /** Noise on the cable. */
  toBoard = (text) => text;
  fromBoard = (text) => text;
  binding = { list: () => MockBinding.list(), open: (options) => this.open(options) };

  constructor(pico) {
    MockBinding.reset();
    computers.push(this);
    if (pico) this.plugIn(pico);
  }

  plugIn(pico, path = '/mock/pico', ids = { vendorId: '0483', productId: '5740' }) {
    MockBinding.createPort(path, { ...ids, maxReadSize: 256 });
    this.picos.set(path, pico);
    return this;
  }

  async open(options) {
    const port = await MockBinding.open(options);
    const pico = this.picos.get(options.path);
    this.opened.push({ path: options.path, port });
    pico.onOutput = (text) => port.isOpen && port.emitData(Buffer.from(this.fromBoard(text), 'latin1'));
    pico.onPowerLost = () => {
      port.read = () => Promise.reject(new Error('ENXIO: no such device or address, read'));
      if (port.isOpen) port.emitData('');
    };
    const write = port.write.bind(port);
    port.write = async (buffer) => {
      await write(buffer);
      pico.receive(this.toBoard(buffer.toString('latin1')));
    };
    return port;
  }

  flash(files = firmware('new'), port?) {
    return flash(serialConnection(this.binding, port), async () => files, this.copies, {
      say: (message) => this.said.push(wording(message)),
      progress: (share) => this.shares.push(share),
      confirm: async (question) => this.questions.push(question) && this.answer,
    });
  }

  read() {
    return readRecords(serialConnection(this.binding), this.copies);
  }

  restore(log) {
    return replaceRecords(serialConnection(this.binding), this.copies, log, (path) => this.said.push(path));
  }
}

const computers = [];

/** Time limits pass at once. After every test, no port is open and nothing outside Storage was touched. */
export function useMockPorts() {
  beforeEach(() => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'] });
    vi.setTimerTickMode('nextTimerAsync');
  });
  afterEach(() => {
    vi.useRealTimers();
    for (const { opened, picos } of computers.splice(0)) {
      expect(opened.filter(({ port }) => port.isOpen).length).toBe(0);
      for (const pico of picos.values()) expect(pico.flash.strays).toEqual([]);
    }
  });
}
