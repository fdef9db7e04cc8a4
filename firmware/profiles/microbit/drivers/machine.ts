/** Loads ../machine-code.ts. Flat strings stay where they are, as long as no later `E.toFlatString` has to make room. */
import { Poll } from '../poll-state.ts';

// Set by the build, from ../build.ts.
declare const MACHINE_CODE_BITS: string;
declare const ROUTINE_AT: { Transmit: number; Window: number; Poll: number; Tiles: number };

const machineCode = E.toFlatString(atob(MACHINE_CODE_BITS));
/** An odd address marks Thumb code. */
const entry = E.getAddressOf(machineCode, true) + 1;

/** In one piece, and at an address that stays. */
export function flatBuffer(size: number): BufferOfBytes {
  return E.toArrayBuffer(E.toFlatString('\0'.repeat(size)));
}

export const polled = new Uint8Array(flatBuffer(Poll.Queue + Poll.QueueSize));
export const transmit = E.nativeCall(entry + ROUTINE_AT.Transmit, 'void(int,int,int)');
/** What is sent next fills this window, column by column. */
export const openWindow = E.nativeCall(entry + ROUTINE_AT.Window, 'void(int,int,int,int)');
export const tiles = E.nativeCall(entry + ROUTINE_AT.Tiles, 'void(int,int,int,int)');

export function pollOnce(): void {
  // The first two arguments are the time, which the timer gives and the routine ignores.
  E.nativeCall(entry + ROUTINE_AT.Poll, 'void(int,int,int)')(0, 0, E.getAddressOf(polled, true));
}

export function pollEvery(ms: number): void {
  global.require('timer').add({
    type: 'EXEC',
    ptr: entry + ROUTINE_AT.Poll,
    userdata: E.getAddressOf(polled, true),
    time: ms,
    interval: ms,
  });
}
