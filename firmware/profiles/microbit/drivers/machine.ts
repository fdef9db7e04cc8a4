/** Loads ../machine-code.ts. Flat strings stay where they are, as long as no later `E.toFlatString` has to make room. */
import { Job, Paint } from '../paint-job.ts';
import { Poll } from '../poll-state.ts';

// Set by the build, from ../build.ts.
declare const MACHINE_CODE_BITS: string;
declare const ROUTINE_AT: {
  Transmit: number;
  Poll: number;
  Paint: number;
  Tile: number;
  Tiles: number;
  Job: number;
};

/** A buffer this large is in one piece. It has the machine code, the job that it paints by, and the poll's state. */
const buffer = new ArrayBuffer(ROUTINE_AT.Job + Job.Size + Poll.Size);
const memory = new Uint8Array(buffer, 0, ROUTINE_AT.Job);
/** An odd address marks Thumb code. */
const entry = E.getAddressOf(memory, true) + 1;
memory.set(E.toArrayBuffer(atob(MACHINE_CODE_BITS)));

export const job = new Uint8Array(buffer, ROUTINE_AT.Job, Job.Strip);
export const tile = E.nativeCall(entry + ROUTINE_AT.Tile, 'void(int,int)');
export const paint = E.nativeCall(entry + ROUTINE_AT.Paint, 'void(int,int,int,int)');
export const tiles = E.nativeCall(entry + ROUTINE_AT.Tiles, 'void(int,int)');
export const transmit = E.nativeCall(entry + ROUTINE_AT.Transmit, 'void(int,int,int)');
export const polled = new Uint8Array(buffer, ROUTINE_AT.Job + Job.Size, Poll.Size);
export const jobWords = new Int32Array(buffer, ROUTINE_AT.Job, Job.FirstColumn / 4);
export const palette = new Uint16Array(buffer, ROUTINE_AT.Job + Job.Colours, Paint.FirstOwn);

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
