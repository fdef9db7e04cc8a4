import { SerialPortStream } from '@serialport/stream';
import type { SerialPort } from 'serialport';
import { BOARD } from '#profile/identity.ts';
import type { Connect } from '../firmware/host/flasher/transport.ts';
import { Failure } from '../shared/text/errors.ts';
import { printable } from '../shared/text/quote.ts';

type Binding = typeof SerialPort.binding;
type PortInfo = Awaited<ReturnType<Binding['list']>>[number];

const USB_ID = [BOARD.usbVendor, BOARD.usbProduct].map((id) => id.toString(16).padStart(4, '0')).join(':');
const SYSTEM_LIMIT_MS = 10_000;
const PORT_EXAMPLES = '/dev/ttyACM0 on Linux, /dev/cu.usbmodem1101 on macOS or COM3 on Windows';

/** Loaded late, so that everything else works where the native part of serialport does not. */
export async function systemBinding(): Promise<Binding> {
  try {
    return (await import('serialport')).SerialPort.binding;
  } catch (error) {
    throw new Failure(
      `The serialport package does not load on this computer: ${(error as Error).message.split('\n')[0]}\n` +
        'Install again with "npm install", or use the Espruino Web IDE (see docs/flashing.md).',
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

function describe(port: PortInfo): string {
  return printable(`  ${calloutPath(port.path)}  ${usbId(port)}  ${port.manufacturer ?? ''}`.trimEnd());
}

async function findBoard(binding: Binding): Promise<string> {
  const ports = await inTime<PortInfo[]>(binding.list()).catch((error: Error) => {
    throw new Failure(
      `Cannot list the serial ports (${error.message}). Name the board's with --port, such as ${PORT_EXAMPLES}.`,
    );
  });
  const boards = new Set(
    ports.filter((port) => usbId(port) === USB_ID).map((port) => calloutPath(port.path)),
  );
  const [first] = boards;
  if (boards.size === 1) return first;
  if (boards.size) {
    throw new Failure(
      `Found ${boards.size} boards that may be a ${BOARD.name}: ${[...boards].join(', ')}.\n` +
        `Unplug all but one, or choose with --port, such as --port ${first}`,
    );
  }
  const others = ports.filter((port) => port.vendorId).map(describe);
  throw new Failure(
    [
      `Found no Espruino ${BOARD.name} (USB id ${USB_ID}).`,
      others.length ? 'These USB serial ports were seen:' : 'No USB serial port was seen.',
      ...others,
      'Plug it in with its gold contacts facing those of the socket, and use a cable that carries data.',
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
    return `There is no port ${path}. Plug the ${BOARD.name} in, or leave out --port to search for it.`;
  return `Cannot open ${path} (${printable(message)}). Check that it is the ${BOARD.name}'s port, and plug it in again.`;
}

async function openPort(binding: Binding, path: string): Promise<SerialPortStream> {
  // USB ignores the speed. This one is Espruino's own, for a console on a serial adapter.
  const port = new SerialPortStream({ binding, path: calloutPath(path), baudRate: 9600, autoOpen: false });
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
export function serialConnection(binding: Binding, path?: string): Connect {
  return async (listener) => {
    const port = await openPort(binding, path ?? (await findBoard(binding)));
    port.on('data', (data: Buffer) => listener.received(data.toString('latin1')));
    port.on('close', () => listener.lost()).on('error', () => listener.lost());
    return { name: port.path, send: (bytes) => port.write(bytes, 'latin1'), close: () => closePort(port) };
  };
}
