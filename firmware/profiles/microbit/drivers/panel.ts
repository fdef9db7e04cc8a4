/**
 * The shield's ST7735 or ILI9163C, set up as Microsoft's driver does, but for 16 bits a pixel. Its rows run
 * across the screen, so pixels go out column by column.
 */
import { Command } from '../../common/panel-commands.ts';
import { Job } from '../paint-job.ts';
import { Register, Wire } from '../wiring.ts';
import { job, transmit } from './machine.ts';
import { Controller, Shield, findShield, shield } from './shield.ts';
import { Timer, after } from './timers.ts';

export { shield };

// Set by the build, from ../build.ts.
declare const COLOUR_TABLE_BITS: string;

const enum Orientation {
  MirrorRows = 0x80,
  MirrorColumns = 0x40,
  UpsideDown = 0xc0,
  BlueFirst = 0x08,
}

const Panel = {
  SixteenBits: 5,
  /** The panel needs 120 ms after reset, sleep and wake. */
  PowerWaitSeconds: 0.125,
};

let readyAt = 0;

function command(code: Command, values?: Sequence<number>): void {
  // The DMA reads only from RAM.
  if (values) job.set(values, Job.Text);
  transmit(code, E.getAddressOf(job, true) + Job.Text, values ? values.length : 0);
}

function changePower(code: Command): void {
  command(code);
  readyAt = getTime() + Panel.PowerWaitSeconds;
}

function whenReady(then: () => void): void {
  const wait = readyAt - getTime();
  if (wait > 0) after(Timer.Panel, wait * 1000, then);
  else then();
}

export function orientPanel(inverted: number, upsideDown: number, blueFirst: number): void {
  const controller = shield >> Shield.ControllerShift;
  const upright =
    (shield & Shield.IsTurned ? Orientation.MirrorRows : Orientation.MirrorColumns) |
    (controller === Controller.Ili9163c ? Orientation.BlueFirst : 0);
  const changes = (upsideDown * Orientation.UpsideDown) | (blueFirst * Orientation.BlueFirst);
  command(Command.Orientation, [upright ^ changes]);
  command(Command.InversionOff + (controller === Controller.InvertedSt7735 ? 1 - inverted : inverted));
}

function setUp(): void {
  command(Command.PixelFormat, [Panel.SixteenBits]);
  command(Command.PositiveGamma, [2, 28, 7, 18, 55, 50, 41, 45, 41, 37, 43, 57, 0, 1, 3, 16]);
  command(Command.NegativeGamma, [3, 29, 7, 6, 46, 44, 41, 45, 46, 46, 55, 63, 0, 0, 2, 16]);
  command(Command.NormalMode);
  command(Command.FrameRate, shield >> Shield.ControllerShift === Controller.Ili9163c ? [14, 20] : [0, 6, 3]);
  // Some controllers pass 16-bit colours through this table, which starts as noise.
  command(Command.ColourTable, E.toArrayBuffer(atob(COLOUR_TABLE_BITS)));
}

/**
 * `then` must orient the panel. The picture stays hidden until `showPanel`, since the panel's memory starts
 * as noise. A cold start gives `meanwhile`, which is done while the panel wakes.
 */
export function wakePanel(then: () => void, meanwhile?: () => void): void {
  if (meanwhile)
    return findShield(() => {
      changePower(Command.Reset);
      wakePanel(then);
      after(Timer.Work, 0, meanwhile);
    });
  whenReady(() => {
    changePower(Command.Wake);
    whenReady(() => {
      setUp();
      then();
    });
  });
}

export function showPanel(): void {
  command(Command.DisplayOn);
}

export function sleepPanel(): void {
  command(Command.DisplayOff);
  changePower(Command.Sleep);
}

digitalWrite(Wire.Backlight, 0);
digitalWrite(Wire.PanelDataCommand, 1);
SPI1.setup({ sck: Wire.PanelClock, mosi: Wire.PanelData, baud: 8000000, mode: 0 });
// Espruino must not hear of transfers that it did not start.
poke32(Register.SpiInterruptsOff, -1);
// The machine code would otherwise wait for a transfer that a restart has cut short.
poke32(Register.SpiLength, 0);
