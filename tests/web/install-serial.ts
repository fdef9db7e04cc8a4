// A stand-in for navigator.serial, after https://wicg.github.io/serial/, wired to a board in the test's process.
import { isDeepStrictEqual } from 'node:util';
import { SITE, newBrowser } from './browser.ts';

/** Runs in the page. `window.cable` is the test's end. */
function standInSerial() {
  const refusal = (name) => new DOMException('Refused by the stand-in.', name);
  let [isOpen, isGone, bufferSize] = [false, false, 255];
  let readable, writable, incoming;
  const fail = (name) => {
    if (readable) incoming.error(refusal(name));
    readable = null;
  };
  let info;
  const port = {
    getInfo: () => info,
    async open(options) {
      if (isOpen) throw refusal('InvalidStateError');
      if (!options.baudRate) throw new TypeError('No baudRate.');
      if (!(await window.cable('open', options.baudRate))) throw refusal('NetworkError');
      [isOpen, isGone, bufferSize] = [true, false, options.bufferSize ?? 255];
    },
    get readable() {
      if (!isOpen || isGone) return readable ?? null;
      return (readable ??= new ReadableStream({
        type: 'bytes',
        start: (controller) => void (incoming = controller),
        cancel: () => void (readable = null),
      }));
    },
    get writable() {
      if (!isOpen || isGone) return writable ?? null;
      return (writable ??= new WritableStream({
        async write(chunk) {
          if (!isGone) return window.cable('send', String.fromCharCode(...chunk));
          writable = null;
          throw refusal('NetworkError');
        },
        abort: () => void (writable = null),
      }));
    },
    async close() {
      if (!isOpen) throw refusal('InvalidStateError');
      // These reject while a stream is locked.
      await Promise.all([readable?.cancel(), writable?.abort()]);
      isOpen = false;
      await window.cable('close');
    },
  };
  window.fromBoard = (text) => {
    const bytes = Uint8Array.from(text, (byte) => byte.charCodeAt(0));
    for (let at = 0; at < bytes.length && port.readable; at += bufferSize)
      incoming.enqueue(bytes.slice(at, at + bufferSize));
  };
  window.overrun = () => fail('BufferOverrunError');
  window.unplugged = () => {
    isGone = true;
    fail('NetworkError');
  };
  const serial = {
    async requestPort({ filters }) {
      if (!navigator.userActivation.isActive) throw refusal('SecurityError');
      info = await window.cable('choose', filters);
      if (typeof info === 'string') throw refusal(info);
      return port;
    },
  };
  Object.defineProperty(Navigator.prototype, 'serial', { get: () => serial });
}

/** What is plugged in, and what the person and the system do. */
export class Cable {
  /** The name of the error with which the browser's chooser ends, if any. */
  chooserError;
  usbId = { usbVendorId: 0x0483, usbProductId: 0x5740 };
  isBusy = false;
  transport;
  onSend = async () => {};

  /** `connect` is a connection as the flasher takes it. */
  constructor(public connect) {}

  async handle(page, call, argument) {
    const inPage = (name, value) => page.evaluate(([n, v]) => window[n](v), [name, value]).catch(() => {});
    if (call === 'choose') {
      const isListed = argument.some((id) => isDeepStrictEqual(id, this.usbId));
      return isListed ? (this.chooserError ?? this.usbId) : 'NotFoundError';
    }
    if (call === 'send') {
      await this.onSend(argument);
      return void this.transport?.send(argument);
    }
    if (call === 'close') {
      await this.transport.close();
      return void (this.transport = undefined);
    }
    if (this.isBusy || this.transport) return false;
    this.transport = await this.connect({
      received: (text) => void inPage('fromBoard', text),
      lost: () => void inPage('unplugged'),
    });
    await this.transport.setBaud?.(argument);
    return true;
  }
}

export function cableTo(fakePico) {
  return new Cable(async (listener) => {
    fakePico.onOutput = (text) => listener.received(text);
    fakePico.onPowerLost = () => listener.lost();
    return { send: (text) => fakePico.receive(text), close: async () => void (fakePico.onOutput = () => {}) };
  });
}

/** The install panel, in a new browser with this cable plugged in. */
export async function installPage(cable, { hash = '#install', before, ...options } = {}) {
  const context = await newBrowser(options);
  await context.exposeBinding('cable', ({ page }, call, argument) => cable.handle(page, call, argument));
  await context.addInitScript(standInSerial);
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  await page.goto(SITE + hash);
  await page.getByRole('combobox').first().waitFor();
  return page;
}

/** Worse than a hidden tab, whose timers run once a minute: from now on, none ever runs. */
export function stopTimers(page) {
  return page.evaluate(() => {
    window.setTimeout = window.setInterval = window.requestAnimationFrame = () => 0;
  });
}

export function press(page, name) {
  return page.getByRole('button', { name, exact: true }).click();
}

/** The last word of the job that is running, good or bad. */
export async function outcome(page) {
  return page.locator('.install-news .note').textContent({ timeout: 150_000 });
}
