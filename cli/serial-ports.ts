import { promisify } from 'node:util';
import { SerialPortStream } from '@serialport/stream';
import type { SerialPort } from 'serialport';
import { modelsFor } from '../firmware/host/flasher/boards/all.ts';
import type { Model } from '../firmware/host/flasher/boards/model.ts';
import { type Connect, USUAL_BAUD } from '../firmware/host/flasher/transport.ts';
import { Failure } from '../shared/text/errors.ts';
import { printable } from '../shared/text/quote.ts';

type Binding = typeof SerialPort.binding;
type PortInfo = Awaited<ReturnType<Binding['list']>>[number];

const SYSTEM_LIMIT_MS = 10_000;
const PORT_EXAMPLES = '/dev/ttyACM0 on Linux, /dev/cu.usbmodem1101 on macOS or COM3 on Windows';

/** Loaded late, so that everything else works where the native part of serialport does not. */
export async function systemBinding(): Promise<Binding> {
  try {
    return (await import('serialport')).SerialPort.binding;
  } catch (error) {
    throw new Failure(
      `The serialport package does not load on this computer: ${(error as Error).message.split('\n')[0]}\n` +
        'Install again with "npm install", or use the Espruino Web IDE (see docs/build/flashing.md).',
    );
  }
}

async function inTime<Result>(work: Promise<Result>): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const limit = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error('the system did not answer')), SYSTEM_LIMIT_MS);
  });
  return Promise.race([work, limit]).finally(() => clearTimeout(timer));
}

/** macOS names each port twice, and the tty. one waits for a carrier signal that never comes. */
function calloutPath(path: string): string {
  return path.replace(/^\/dev\/tty\./, '/dev/cu.');
}

function usbId(port: PortInfo): string {
  return `${port.vendorId}:${port.productId}`.toLowerCase();
}

function usbIdOf({ identity }: Model): string {
  return [identity.usbVendor, identity.usbProduct].map((id) => id.toString(16).padStart(4, '0')).join(':');
}

function describe(port: PortInfo): string {
  return printable(`  ${calloutPath(port.path)}  ${usbId(port)}  ${port.manufacturer ?? ''}`.trimEnd());
}

/** With two boards plugged in it opens neither, since either may hold a child's records. */
async function findBoard(binding: Binding, models: Model[]): Promise<{ path: string; models: Model[] }> {
  const ports = await inTime<PortInfo[]>(binding.list()).catch((error: Error) => {
    throw new Failure(
      `Cannot list the serial ports (${error.message}). Name the board's with --port, such as ${PORT_EXAMPLES}.`,
    );
  });
  const boards = new Map(
    models.flatMap((model) =>
      ports.filter((port) => usbId(port) === usbIdOf(model)).map((port) => [calloutPath(port.path), model]),
    ),
  );
  const [[path, model] = []] = boards;
  if (boards.size > 1) {
    throw new Failure(
      [
        `Found ${boards.size} boards. Which one is meant?`,
        ...Array.from(boards, ([where, { identity }]) => printable(`  ${where}  ${identity.name}`)),
        `Unplug all but one, or choose with --port, such as --port ${path}`,
      ].join('\n'),
    );
  }
  if (path && model) return { path, models: [model] };
  const sought = models.map((model) => `${model.identity.name} (USB id ${usbIdOf(model)})`);
  const others = ports.filter((port) => port.vendorId).map(describe);
  throw new Failure(
    [
      `Found no Espruino ${sought.join(' or ')}.`,
      others.length ? 'These USB serial ports were seen:' : 'No USB serial port was seen.',
      ...others,
      "Use a cable that carries data. A micro:bit takes it in its own socket, not the shield's. A Pico's gold contacts must face those of the socket.",
      `Or name its port with --port, such as ${PORT_EXAMPLES}.`,
    ].join('\n'),
  );
}

/** serialport's errors carry no code, only the system's words. */
function whyNotOpen(path: string, message: string): string {
  if (/permission denied/i.test(message)) {
    return (
      `Permission denied for ${path}. Join the dialout group with "sudo usermod -aG dialout $USER" ` +
      '(on Arch the group is uucp), then log out and log in again.'
    );
  }
  // Windows says "Access denied" of a port that is in use.
  if (/busy|lock|access denied/i.test(message))
    return `Port busy: another program holds ${path}. Close the Espruino Web IDE or any serial terminal, and try again.`;
  if (/no such file|not found/i.test(message))
    return `There is no port ${path}. Plug the board in, or leave out --port to search for it.`;
  return `Cannot open ${path} (${printable(message)}). Check that it is the board's port, and plug it in again.`;
}

async function openPort(binding: Binding, path: string): Promise<SerialPortStream> {
  const port = new SerialPortStream({
    binding,
    path: calloutPath(path),
    baudRate: USUAL_BAUD,
    autoOpen: false,
  });
  try {
    await inTime(
      new Promise<void>((resolve, reject) => port.open((error) => (error ? reject(error) : resolve()))),
    );
  } catch (error) {
    throw new Failure(whyNotOpen(printable(port.path), (error as Error).message));
  }
  return port;
}

async function closePort(port: SerialPortStream): Promise<void> {
  // Without the flush, closing waits for a silent board to take what is still queued.
  await inTime(new Promise((resolve) => port.flush(() => port.close(resolve)))).catch(() => {});
}

/** With no path, the board is found by its USB id. */
export function serialConnection(binding: Binding, path?: string, models = modelsFor()): Connect {
  return async (listener) => {
    const found = path === undefined ? await findBoard(binding, models) : { path, models };
    const port = await openPort(binding, found.path);
    port.on('data', (data: Buffer) => listener.received(data.toString('latin1')));
    port.on('close', () => listener.lost()).on('error', () => listener.lost());
    return {
      name: port.path,
      models: found.models,
      send: (bytes) => port.write(bytes, 'latin1'),
      setBaud: (baudRate) =>
        inTime(promisify(port.update.bind(port))({ baudRate })).catch(() => listener.lost()),
      close: () => closePort(port),
    };
  };
}
