/**
 * What JavaScript is too slow for, in Thumb-2: each line is an instruction's halfwords, then its assembly.
 *
 * - `transmit(command, address, length)` sends a command and its data with no gap, since one shield's
 *   circuit raises chip select 20 µs after the clock stops. It starts the DMA itself, as Espruino's
 *   `SPI.write` hangs after 2v29.
 * - `window(x, y, width, height)` says where the next pixels go.
 * - `poll(time, state)` runs in a timer's interrupt, so it catches the taps made while JavaScript paints.
 *   poll-state.ts lays out its state.
 * - `tiles(address, numbers, count | trailBits << 8, job)` paints a row of the maze. See tile-job.ts.
 */
export const LISTING = `
transmit:
  b537       push {r0, r1, r2, r4, r5, lr}
  f243 0400  movw r4, #0x3000
  f2c4 0400  movt r4, #0x4000                @ SPIM0
  f04f 45a0  mov.w r5, #0x50000000
  f44f 6380  mov.w r3, #0x400                @ P0.10, which is DC
  b672       cpsid i                         @ no gap between a command and its data
  f8c5 350c  str.w r3, [r5, #0x50c]          @ OUTCLR
  4669       mov r1, sp
  2201       movs r2, #1
  f000 f80d  bl begin
  f000 f817  bl finish
  f8c5 3508  str.w r3, [r5, #0x508]          @ OUTSET
  e9dd 1201  ldrd r1, r2, [sp, #4]
  b10a       cbz r2, 1f
  f000 f804  bl begin
1:
  b662       cpsie i
  f000 f80d  bl finish
  bd37       pop {r0, r1, r2, r4, r5, pc}
begin:
  f8c4 1544  str.w r1, [r4, #0x544]          @ TXD.PTR
  f8c4 2548  str.w r2, [r4, #0x548]          @ TXD.MAXCNT
  2000       movs r0, #0
  f8c4 0538  str.w r0, [r4, #0x538]          @ RXD.MAXCNT
  f8c4 0118  str.w r0, [r4, #0x118]          @ EVENTS_END
  2001       movs r0, #1
  6120       str r0, [r4, #0x10]             @ TASKS_START
  4770       bx lr
finish:
  f8d4 0118  ldr.w r0, [r4, #0x118]
  2800       cmp r0, #0
  d0fb       beq finish
  4770       bx lr

window:
  4402       add r2, r0
  440b       add r3, r1
  3a01       subs r2, #1
  3b01       subs r3, #1
  0200       lsls r0, r0, #8
  0209       lsls r1, r1, #8
  ea40 6002  orr.w r0, r0, r2, lsl #24
  ea41 6103  orr.w r1, r1, r3, lsl #24
  b513       push {r0, r1, r4, lr}
  202a       movs r0, #0x2a                  @ the panel's columns run down the screen
  a901       add r1, sp, #4
  2204       movs r2, #4
  f7ff ffc2  bl transmit
  202b       movs r0, #0x2b
  4669       mov r1, sp
  2204       movs r2, #4
  f7ff ffbd  bl transmit
  bd13       pop {r0, r1, r4, pc}

poll:
  b570       push {r4, r5, r6, lr}
  f04f 45a0  mov.w r5, #0x50000000
  f44f 7300  mov.w r3, #0x200                @ P0.09, the latch
  f8c5 350c  str.w r3, [r5, #0x50c]          @ OUTCLR
  f000 f82d  bl pause
  f8c5 3508  str.w r3, [r5, #0x508]          @ OUTSET
  f000 f829  bl pause
  2301       movs r3, #1                     @ P1.00, the clock
  2401       movs r4, #1                     @ shifted out after 16 bits
2:
  f8d5 1510  ldr.w r1, [r5, #0x510]
  0889       lsrs r1, r1, #2                 @ P0.01 into the carry
  4164       adcs r4, r4
  f8c5 380c  str.w r3, [r5, #0x80c]
  f000 f81f  bl pause
  f8c5 3808  str.w r3, [r5, #0x808]
  f000 f81b  bl pause
  0c21       lsrs r1, r4, #16
  d0f1       beq 2b
  8014       strh r4, [r2]                   @ Poll.Answer
  b2a4       uxth r4, r4
  2180       movs r1, #0x80                  @ Poll.ShieldGone
  b114       cbz r4, 3f
  43e4       mvns r4, r4
  f3c4 2106  ubfx r1, r4, #8, #7             @ the buttons that are down
3:
  6854       ldr r4, [r2, #4]                @ Poll.Held, the last four readings
  ea41 2004  orr.w r0, r1, r4, lsl #8
  6050       str r0, [r2, #4]
  ea44 4414  orr.w r4, r4, r4, lsr #16
  ea44 2414  orr.w r4, r4, r4, lsr #8
  43a1       bics r1, r4                     @ down now, and in none of those
  d006       beq 4f
  7890       ldrb r0, [r2, #2]               @ Poll.Head
  1814       adds r4, r2, r0
  7221       strb r1, [r4, #8]               @ Poll.Queue
  3001       adds r0, #1
  f000 003f  and r0, r0, #63
  7090       strb r0, [r2, #2]
4:
  bd70       pop {r4, r5, r6, pc}
pause:
  2008       movs r0, #8                     @ half a microsecond
5:
  3801       subs r0, #1
  d1fd       bne 5b
  4770       bx lr

tiles:
  e92d 47f0  push {r4, r5, r6, r7, r8, r9, r10, lr}
  f8d3 a01c  ldr r10, [r3, #28]              @ Job.Ink
6:
  e9d3 4500  ldrd r4, r5, [r3]               @ Job.Blanks, Job.TileSize
  0a56       lsrs r6, r2, #9                 @ is it of the trail?
  d300       bcc 7f
  442c       add r4, r5
7:
  3d02       subs r5, #2
  5b66       ldrh r6, [r4, r5]
  5346       strh r6, [r0, r5]
  d1fb       bne 7b
  f811 4b01  ldrb r4, [r1], #1               @ its number
  e9d3 6704  ldrd r6, r7, [r3, #16]          @ Job.LoneAt, Job.LoneBelow
  4406       add r6, r0
  42bc       cmp r4, r7
  d308       blo 8f
  68de       ldr r6, [r3, #12]               @ Job.PairAt
  4406       add r6, r0
  250a       movs r5, #10
  fbb4 f7f5  udiv r7, r4, r5
  fb07 4415  mls r4, r7, r5, r4
  f000 f80d  bl digit
8:
  4627       mov r7, r4
  f000 f80a  bl digit
  685d       ldr r5, [r3, #4]
  4428       add r0, r5
  b2d4       uxtb r4, r2                     @ one fewer, and the next bit
  0a52       lsrs r2, r2, #9
  3c01       subs r4, #1
  ea44 2202  orr.w r2, r4, r2, lsl #8
  d1db       bne 6b
  e8bd 87f0  pop {r4, r5, r6, r7, r8, r9, r10, pc}
digit:
  f8d3 8018  ldr r8, [r3, #24]               @ Job.Font
  ebc7 07c7  rsb r7, r7, r7, lsl #3
  44b8       add r8, r7
  f108 0907  add r9, r8, #7
9:
  f818 7b01  ldrb r7, [r8], #1
  4635       mov r5, r6
  063f       lsls r7, r7, #24
10:
  007f       lsls r7, r7, #1                 @ top pixel first
  d301       bcc 11f
  f8a5 a000  strh r10, [r5]
11:
  f105 0502  add.w r5, r5, #2
  d1f8       bne 10b
  689f       ldr r7, [r3, #8]                @ Job.ColumnSize
  443e       add r6, r7
  45c8       cmp r8, r9
  d1f0       bne 9b
  4770       bx lr
`;

/** The bytes of these lines of the listing. */
function bytesIn(lines: string): number[] {
  const halfwords = (lines.match(/^ {2}([\da-f]{4} ){1,2}/gm) ?? []).flatMap((found) =>
    found.trim().split(' '),
  );
  return halfwords.flatMap((text) => [parseInt(text.slice(2), 16), parseInt(text.slice(0, 2), 16)]);
}

export const MACHINE_CODE = String.fromCharCode(...bytesIn(LISTING));

export function offsetOf(routine: 'transmit' | 'window' | 'poll' | 'tiles'): number {
  return bytesIn(LISTING.slice(0, LISTING.indexOf(`\n${routine}:`))).length;
}
