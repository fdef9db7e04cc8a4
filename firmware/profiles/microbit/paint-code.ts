import { Shape } from '../../board/paint/looks.ts';
import { Box, Job, Paint } from './paint-job.ts';

/**
 * The part of machine-code.ts that paints, by the job that follows it in memory. Espruino's Graphics would take
 * 20 ms for a line, of which 3 are on the wire.
 *
 * - `paint(x | y << 8 | width << 16 | height << 24, look | shape << 8, font, placing)` paints a shape in an
 *   area, and the job's text over it. It returns while the pixels are still going out.
 *   A font is `place | pitch << 16 | height << 24`, where character 0 would be at that place in the job.
 *   A placing is `length | top << 8 | left << 16`.
 * - `tile(cell, look)` paints a cell of the maze, if it is in view.
 * - `tiles(count, look)` paints every cell: those of the job's trail in this look, and the others plain.
 */
export const PAINT_LISTING = `
tiles:
  b570       push {r4, r5, r6, lr}
  2400       movs r4, #0
  4605       mov r5, r0
  460e       mov r6, r1
1:
  a18c       adr r1, job
  eb01 01d4  add.w r1, r1, r4, lsr #3
  7e09       ldrb r1, [r1, #${Job.Trail}]
  f004 0007  and r0, r4, #7
  40c1       lsrs r1, r0
  f001 0101  and r1, r1, #1
  4371       muls r1, r6
  4620       mov r0, r4
  f000 f804  bl tile
  3401       adds r4, #1
  42ac       cmp r4, r5
  d1ef       bne 1b
2:
  bd70       pop {r4, r5, r6, pc}

tile:
  b570       push {r4, r5, r6, lr}
  a683       adr r6, job
  7d32       ldrb r2, [r6, #${Job.MazeWidth}]
  fbb0 f3f2  udiv r3, r0, r2                         @ its row
  fb03 0212  mls r2, r3, r2, r0                      @ its column
  7c34       ldrb r4, [r6, #${Job.FirstColumn}]
  1b12       subs r2, r2, r4
  7c74       ldrb r4, [r6, #${Job.FirstRow}]
  1b1b       subs r3, r3, r4
  7cb4       ldrb r4, [r6, #${Job.Columns}]
  7cf5       ldrb r5, [r6, #${Job.Rows}]
  42a2       cmp r2, r4
  bf38       it lo
  42ab       cmplo r3, r5
  d2ed       bhs 2b                                  @ out of view
  4430       add r0, r6
  f890 5038  ldrb.w r5, [r0, #${Job.Cells}]
  6830       ldr r0, [r6, #${Job.Area}]
  78b4       ldrb r4, [r6, #${Job.Area + 2}]
  fb02 0004  mla r0, r2, r4, r0
  78f4       ldrb r4, [r6, #${Job.Area + 3}]
  4363       muls r3, r4
  eb00 2003  add.w r0, r0, r3, lsl #8
  220a       movs r2, #10
  fbb5 f4f2  udiv r4, r5, r2                         @ tens
  fb04 5212  mls r2, r4, r2, r5                      @ units
  7d73       ldrb r3, [r6, #${Job.LoneBelow}]
  429d       cmp r5, r3
  bf26       itte hs
  ea44 2202  orrhs r2, r4, r2, lsl #8
  68b3       ldrhs r3, [r6, #${Job.Pair}]
  68f3       ldrlo r3, [r6, #${Job.Lone}]
  f243 0430  movw r4, #0x3030
  4422       add r2, r4
  f8a6 21c0  strh.w r2, [r6, #${Job.Text}]
  2907       cmp r1, #${Shape.Face}
  bf08       it eq
  2300       moveq r3, #0                            @ a face has no number
  ea41 2101  orr.w r1, r1, r1, lsl #8
  6872       ldr r2, [r6, #${Job.Font}]
  e8bd 4070  pop {r4, r5, r6, lr}

paint:
  e92d 4fff  push {r0-r11, lr}
  f7ff ff6c  bl finish                               @ the strip is still being sent
  f20f 1b9c  adr r11, job
  f3c0 4807  ubfx r8, r0, #16, #8                    @ the area's width
  ea4f 6910  lsr r9, r0, #24                         @ and height
  f50b 7a30  add r10, r11, #${Job.Shapes}
  0a09       lsrs r1, r1, #8
  d004       beq box
1:
  f91a 0b06  ldrsb r0, [r10], #${Box.Size}           @ skip the shapes before this one
  eb11 71e0  adds.w r1, r1, r0, asr #31
  d1fa       bne 1b
box:
  f81a 7b01  ldrb r7, [r10], #1
  f007 077f  and r7, r7, #${Box.IsLast - 1}
  f000 f8a4  bl colour
  4643       mov r3, r8
  f000 f8ad  bl inset
  4618       mov r0, r3
  464b       mov r3, r9
  f000 f8a9  bl inset
  4619       mov r1, r3
  4643       mov r3, r8
  f000 f8a5  bl inset
  4403       add r3, r0
  eba8 0203  sub.w r2, r8, r3                        @ the box's width
  464b       mov r3, r9
  f000 f89f  bl inset
  440b       add r3, r1
  eba9 0303  sub.w r3, r9, r3                        @ and height
  fb00 1009  mla r0, r0, r9, r1
  eb0b 0040  add.w r0, r11, r0, lsl #1
  f500 6070  add r0, r0, #${Job.Strip}               @ its first column
  f81a 4b01  ldrb r4, [r10], #1
  429a       cmp r2, r3
  bfb4       ite lt
  4354       mullt r4, r2, r4
  435c       mulge r4, r3, r4
  1224       asrs r4, r4, #8                         @ its radius
  2100       movs r1, #0
2:
  3a01       subs r2, #1                             @ r1 columns are done, and r2 come after this one
  d41e       bmi 7f
  4291       cmp r1, r2
  bfb4       ite lt
  1a65       sublt r5, r4, r1
  1aa5       subge r5, r4, r2                        @ how far this one is into a corner
  4626       mov r6, r4
  2d00       cmp r5, #0
  dd0b       ble 4f
  fb05 fc05  mul ip, r5, r5
  ebac 0505  sub.w r5, ip, r5
  fb04 5514  mls r5, r4, r4, r5
3:
  fb06 5c06  mla ip, r6, r6, r5                      @ go in until a(a - 1) + b(b - 1) < radius squared
  45b4       cmp ip, r6
  bfa4       itt ge
  3e01       subge r6, #1
  e7f9       bge 3b
4:
  1ba6       subs r6, r4, r6
  1b9d       subs r5, r3, r6
  e001       b 6f
5:
  f820 7015  strh.w r7, [r0, r5, lsl #1]
6:
  3d01       subs r5, #1
  42b5       cmp r5, r6
  dafa       bge 5b
  eb00 0049  add.w r0, r0, r9, lsl #1
  3101       adds r1, #1
  e7de       b 2b
7:
  f91a 0c06  ldrsb r0, [r10, #-${Box.Size}]
  2800       cmp r0, #0
  dab2       bge box

  2700       movs r7, #${Paint.Ink}
  f000 f85a  bl colour
  f9bd 100e  ldrsh.w r1, [sp, #14]                   @ the text's left
  f50b 7ae0  add r10, r11, #${Job.Text}
1:
  f89d 000c  ldrb.w r0, [sp, #12]                    @ the characters that are left
  3801       subs r0, #1
  d429       bmi 5f
  f88d 000c  strb.w r0, [sp, #12]
  f89d 200a  ldrb.w r2, [sp, #10]                    @ the font's pitch
  f89d 300b  ldrb.w r3, [sp, #11]                    @ and height
  f81a 0b01  ldrb r0, [r10], #1
  4350       muls r0, r2
  4358       muls r0, r3
  f8bd 4008  ldrh.w r4, [sp, #8]
  eb00 00c4  add.w r0, r0, r4, lsl #3                @ the glyph's first bit
2:
  f89d 400d  ldrb.w r4, [sp, #13]                    @ the text's top
  fb01 4409  mla r4, r1, r9, r4
  f504 64f0  add r4, r4, #${Job.Strip / 2}
  18c5       adds r5, r0, r3
3:
  08c6       lsrs r6, r0, #3
  f81b 6006  ldrb.w r6, [r11, r6]
  f000 0c07  and ip, r0, #7
  fa06 f60c  lsl.w r6, r6, ip
  0676       lsls r6, r6, #25                        @ the pixel, into the carry
  d303       bcc 4f
  4541       cmp r1, r8
  bf38       it lo
  f82b 7014  strhlo.w r7, [r11, r4, lsl #1]
4:
  3401       adds r4, #1
  3001       adds r0, #1
  42a8       cmp r0, r5
  d1ee       bne 3b
  3101       adds r1, #1
  3a01       subs r2, #1
  d1e4       bne 2b
  e7d1       b 1b
5:
  f89d 0001  ldrb.w r0, [sp, #1]                     @ the panel's columns run down the screen
  f89d 1000  ldrb.w r1, [sp]
  eb00 0209  add.w r2, r0, r9
  eb01 0308  add.w r3, r1, r8
  3a01       subs r2, #1
  3b01       subs r3, #1
  ea40 4002  orr.w r0, r0, r2, lsl #16
  ea41 4103  orr.w r1, r1, r3, lsl #16
  0200       lsls r0, r0, #8
  0209       lsls r1, r1, #8
  e9cd 0100  strd r0, r1, [sp]
  f7ff fe9d  bl claim
  202a       movs r0, #0x2a
  4669       mov r1, sp
  2204       movs r2, #4
  f7ff fea2  bl command
  202b       movs r0, #0x2b
  a901       add r1, sp, #4
  f7ff fe9e  bl command
  202c       movs r0, #0x2c
  f50b 6170  add r1, r11, #${Job.Strip}
  fb08 f209  mul r2, r8, r9
  0052       lsls r2, r2, #1
  f7ff fe96  bl command
  b662       cpsie i
  e8bd 8fff  pop {r0-r11, pc}
colour:
  f89d 6004  ldrb.w r6, [sp, #4]                     @ the look
  2f01       cmp r7, #${Paint.Paper}
  bf98       it ls
  eb07 0786  addls.w r7, r7, r6, lsl #2
  eb0b 0747  add.w r7, r11, r7, lsl #1
  f8b7 7138  ldrh.w r7, [r7, #${Job.Colours}]
  ba7f       rev16 r7, r7                            @ the panel takes the high byte first
  4770       bx lr
inset:
  f91a 5b01  ldrsb r5, [r10], #1
  436b       muls r3, r5
  3340       adds r3, #64
  11db       asrs r3, r3, #7
  2d00       cmp r5, #0
  bfb8       it lt
  43eb       mvnlt r3, r5
  4770       bx lr
  bf00       nop                                     @ the job starts at a whole word
job:
`;
