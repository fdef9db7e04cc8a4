/// <reference types="w3c-web-serial" />
import { modelsFor, modelsWithUsbId } from '../../firmware/host/flasher/boards/all.ts';
import {
  type Connect,
  type Transport,
  type TransportListener,
  USUAL_BAUD,
} from '../../firmware/host/flasher/transport.ts';
import { bytesOf, stringOf } from '../../shared/text/latin1.ts';

/** It holds the longest reply, which the default of 255 bytes does not. */
const BUFFER_SIZE = 16_384;
const CLOSE_LIMIT_MS = 5000;

export type PortFault = 'noneChosen' | 'notAllowed' | 'cannotOpen';

export class PortFailure extends Error {
  constructor(readonly fault: PortFault) {
    super(fault);
  }
}

/** Shows the browser's list of boards. A browser allows that only just after a click. */
export async function choosePort(): Promise<SerialPort> {
  const filters = modelsFor().map(({ identity }) => ({
    usbVendorId: identity.usbVendor,
    usbProductId: identity.usbProduct,
  }));
  return navigator.serial.requestPort({ filters }).catch((error: DOMException) => {
    // Chromium gives NotFoundError also where a policy blocks serial ports, and shows no list.
    throw new PortFailure(error.name === 'NotFoundError' ? 'noneChosen' : 'notAllowed');
  });
}

/** Reads until it is stopped, or the board has gone. */
function listen(port: SerialPort, listener: TransportListener): () => Promise<void> {
  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  let isStopped = false;
  let isWanted = true;
  const reading = (async () => {
    // After an overrun the port has a new stream, and once it is unplugged it has none.
    while (!isStopped && port.readable) {
      reader = port.readable.getReader();
      try {
        for (let next = await reader.read(); !next.done; next = await reader.read())
          listener.received(stringOf(next.value));
        isStopped = true;
      } catch (error) {
        // The flasher's checksums notice lost bytes. Any other error would only come again.
        isStopped ||= !/^(BufferOverrun|Break|Framing|Parity)Error$/.test((error as DOMException).name);
      }
      reader.releaseLock();
    }
    if (isWanted) listener.lost();
  })();
  return async () => {
    isWanted = false;
    isStopped = true;
    await reader?.cancel().catch(() => {});
    await reading;
  };
}

async function open(
  port: SerialPort,
  baudRate: number,
  listener: TransportListener,
): Promise<Pick<Transport, 'send' | 'close'>> {
  // A port that is busy, forbidden or gone gives one and the same error.
  await port
    .open({ baudRate, bufferSize: BUFFER_SIZE })
    .catch(() => Promise.reject(new PortFailure('cannotOpen')));
  const stopListening = listen(port, listener);
  const writer = port.writable?.getWriter();
  const close = async (): Promise<void> => {
    // Aborting drops what a silent board has not taken. A port does not close while a stream is locked.
    await Promise.allSettled([stopListening(), writer?.abort()]);
    writer?.releaseLock();
    await port.close();
  };
  return {
    send: (bytes) => void writer?.write(bytesOf(bytes)).catch(() => listener.lost()),
    close: () =>
      new Promise((resolve) => {
        setTimeout(resolve, CLOSE_LIMIT_MS);
        close().then(resolve, () => resolve());
      }),
  };
}

export function serialConnection(port: SerialPort): Connect {
  return async (listener) => {
    const { usbVendorId, usbProductId } = port.getInfo();
    let opened = await open(port, USUAL_BAUD, listener);
    return {
      name: 'USB',
      models: modelsWithUsbId(usbVendorId, usbProductId),
      send: (bytes) => opened.send(bytes),
      // Web Serial sets the speed only as it opens a port.
      async setBaud(baud) {
        await opened.close();
        await open(port, baud, listener).then(
          (reopened) => (opened = reopened),
          () => listener.lost(),
        );
      },
      close: () => opened.close(),
    };
  };
}
