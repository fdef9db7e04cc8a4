import { PAINT_LISTING } from './paint-code.ts';

/**
 * What JavaScript is too slow for, in Thumb-2: each line is an instruction's halfwords, then its assembly.
 *
 * - `transmit(command, address, length)` sends a command and its data. It starts the DMA itself, as Espruino's
 *   `SPI.write` hangs after 2v29.
 * - `poll(time, state)` runs in a timer's interrupt, so it catches the taps made while JavaScript paints.
 *   poll-state.ts lays out its state.
 *
 * A shield may pulse chip select from 5.6 to 30 µs after the clock stops, and a byte sent then is lost. So `claim`
 * waits out that time and shuts out interrupts, and the commands that follow it leave no gap as long as 5.6 µs.
 */
const PANEL_AND_BUTTONS = `
transmit:
  b5f8       push {r3, r4, r5, r6, r7, lr}
  f000 f806  bl claim
  f000 f80e  bl command
  b662       cpsie i
  f000 f82b  bl finish
  bdf8       pop {r3, r4, r5, r6, r7, pc}
claim:
  b500       push {lr}
  f000 f827  bl finish
  f44f 7620  mov.w r6, #640                          @ 40 µs, by when any pulse is over
1:
  3e01       subs r6, #1
  bf00       nop
  d1fc       bne 1b
  b672       cpsid i
  bd00       pop {pc}
command:
  b507       push {r0, r1, r2, lr}
  f000 f81d  bl finish
  f04f 45a0  mov.w r5, #0x50000000
  f44f 6380  mov.w r3, #0x400                        @ P0.10, which is DC
  f8c5 350c  str.w r3, [r5, #0x50c]                  @ OUTCLR
  4669       mov r1, sp
  2201       movs r2, #1
  f000 f807  bl begin
  f000 f811  bl finish
  f8c5 3508  str.w r3, [r5, #0x508]                  @ OUTSET
  e8bd 4007  pop {r0, r1, r2, lr}
  b152       cbz r2, 2f
begin:
  f8c4 1544  str.w r1, [r4, #0x544]                  @ TXD.PTR
  f8c4 2548  str.w r2, [r4, #0x548]                  @ TXD.MAXCNT
  2000       movs r0, #0
  f8c4 0538  str.w r0, [r4, #0x538]                  @ RXD.MAXCNT
  f8c4 0118  str.w r0, [r4, #0x118]                  @ EVENTS_END
  2001       movs r0, #1
  6120       str r0, [r4, #0x10]                     @ TASKS_START
2:
  4770       bx lr
finish:
  f243 0400  movw r4, #0x3000
  f2c4 0400  movt r4, #0x4000                        @ SPIM0
  f8d4 6548  ldr.w r6, [r4, #0x548]                  @ 0 until the first transfer
  b11e       cbz r6, 4f
3:
  f8d4 6118  ldr.w r6, [r4, #0x118]
  2e00       cmp r6, #0
  d0fb       beq 3b
4:
  4770       bx lr

poll:
  b570       push {r4, r5, r6, lr}
  f04f 45a0  mov.w r5, #0x50000000
  f44f 7300  mov.w r3, #0x200                        @ P0.09, the latch
  f8c5 350c  str.w r3, [r5, #0x50c]                  @ OUTCLR
  f000 f82d  bl pause
  f8c5 3508  str.w r3, [r5, #0x508]                  @ OUTSET
  f000 f829  bl pause
  2301       movs r3, #1                             @ P1.00, the clock
  2401       movs r4, #1                             @ shifted out after 16 bits
2:
  f8d5 1510  ldr.w r1, [r5, #0x510]
  0889       lsrs r1, r1, #2                         @ P0.01 into the carry
  4164       adcs r4, r4
  f8c5 380c  str.w r3, [r5, #0x80c]
  f000 f81f  bl pause
  f8c5 3808  str.w r3, [r5, #0x808]
  f000 f81b  bl pause
  0c21       lsrs r1, r4, #16
  d0f1       beq 2b
  8014       strh r4, [r2]                           @ Poll.Answer
  b2a4       uxth r4, r4
  2180       movs r1, #0x80                          @ Poll.ShieldGone
  b114       cbz r4, 3f
  43e4       mvns r4, r4
  f3c4 2106  ubfx r1, r4, #8, #7                     @ the buttons that are down
3:
  6854       ldr r4, [r2, #4]                        @ Poll.Held, the last four readings
  ea41 2004  orr.w r0, r1, r4, lsl #8
  6050       str r0, [r2, #4]
  ea44 4414  orr.w r4, r4, r4, lsr #16
  ea44 2414  orr.w r4, r4, r4, lsr #8
  43a1       bics r1, r4                             @ down now, and in none of those
  d006       beq 4f
  7890       ldrb r0, [r2, #2]                       @ Poll.Head
  1814       adds r4, r2, r0
  7221       strb r1, [r4, #8]                       @ Poll.Queue
  3001       adds r0, #1
  f000 003f  and r0, r0, #63
  7090       strb r0, [r2, #2]
4:
  bd70       pop {r4, r5, r6, pc}
pause:
  2008       movs r0, #8                             @ half a microsecond
5:
  3801       subs r0, #1
  d1fd       bne 5b
  4770       bx lr
`;

export const LISTING = PANEL_AND_BUTTONS + PAINT_LISTING;

/** The bytes of these lines of the listing. */
function bytesIn(lines: string): number[] {
  const halfwords = (lines.match(/^ {2}([\da-f]{4} ){1,2}/gm) ?? []).flatMap((found) =>
    found.trim().split(' '),
  );
  return halfwords.flatMap((text) => [parseInt(text.slice(2), 16), parseInt(text.slice(0, 2), 16)]);
}

export const MACHINE_CODE = String.fromCharCode(...bytesIn(LISTING));

export function offsetOf(routine: 'transmit' | 'poll' | 'paint' | 'tile' | 'tiles' | 'job'): number {
  return bytesIn(LISTING.slice(0, LISTING.indexOf(`\n${routine}:`))).length;
}
