/**
 * The ST7789 or ILI9341. Its axes are swapped, so pixels go out column by column: pictures of one
 * height can then be sent back to back into one window, and any width is a prefix of one buffer.
 */
import { Pin as Wire } from '../../../../hardware/pins.ts';
import { Command } from '../../common/panel-commands.ts';
import { uptimeMs } from './clock.ts';
import { Timer, after } from './timers.ts';

/** Set by the build, from `constants` in ../build.ts. */
declare const IS_ILI9341: boolean;

const enum Orientation {
  UpsideDown = 0xc0,
  MirrorX = 0x40,
  SwapAxes = 0x20,
  BlueFirst = 0x08,
}

const Panel = {
  SixteenBits: 0x55,
  /** The panel needs 120 ms after reset, sleep and wake, and the board's timers can run a quarter fast. */
  PowerWaitMs: 150,
  /** The module's reset chip lets go up to 280 ms after power. If the clock runs fast, loading the game takes this long. */
  ColdStartMs: 450,
};

/** What the display says of itself, which these cannot. */
export const shield = 0;

export const send = SPI2.write.bind(SPI2);
// Given last, a pin is held low during the write, and low is what marks a command.
const asCommand = new Pin(Wire.PanelDataCommand);
let readyAtMs = Panel.ColdStartMs;

function command(code: Command, parameters: number[]): void {
  send(code, asCommand);
  send(parameters);
}

function changePower(code: Command): void {
  send(code, asCommand);
  readyAtMs = uptimeMs() + Panel.PowerWaitMs;
}

function whenReady(then: () => void): void {
  const wait = readyAtMs - uptimeMs();
  if (wait > 0) after(Timer.Panel, wait, then);
  else then();
}

/** What is sent next fills this window, column by column. */
export function openWindow(x: number, y: number, width: number, height: number): void {
  height += y - 1;
  send(Command.Columns, asCommand);
  send(y >> 8, y, height >> 8, height);
  send(Command.Rows, asCommand);
  send(0, x, 0, x + width - 1);
  send(Command.Pixels, asCommand);
}

export function orientPanel(inverted: number, upsideDown: number, blueFirst: number): void {
  const upright = IS_ILI9341 ? Orientation.MirrorX | Orientation.BlueFirst : 0;
  const changes = (upsideDown * Orientation.UpsideDown) | (blueFirst * Orientation.BlueFirst);
  command(Command.Orientation, [(upright | Orientation.SwapAxes) ^ changes]);
  send(Command.InversionOff + (IS_ILI9341 ? inverted : 1 - inverted), asCommand);
}

/**
 * Sends the whole set-up, as the controller may have been reset since it last heard it. `then` must
 * orient the panel. The picture stays hidden until `showPanel`, since the panel's memory starts as noise.
 * A cold start gives `meanwhile`, which is done while the panel wakes.
 */
export function wakePanel(then: () => void, meanwhile?: () => void): void {
  whenReady(() => {
    if (meanwhile) after(Timer.Work, 0, meanwhile);
    // The controller counts its bits from this edge.
    digitalWrite(Wire.PanelSelect, 0);
    if (IS_ILI9341) {
      // Unlike the ST7789's, these modules may have nothing to reset them.
      if (meanwhile) {
        changePower(Command.Reset);
        return wakePanel(then);
      }
      command(Command.Power1, [0x23]);
      command(Command.Power2, [0x10]);
      command(Command.Vcom1, [0x3e, 0x28]);
      command(Command.Vcom2, [0x86]);
      command(Command.GammaCurve, [1]);
    }
    command(Command.PixelFormat, [Panel.SixteenBits]);
    send(Command.NormalMode, asCommand);
    changePower(Command.Wake);
    whenReady(then);
  });
}

export function showPanel(): void {
  send(Command.DisplayOn, asCommand);
}

export function sleepPanel(): void {
  send(Command.DisplayOff, asCommand);
  changePower(Command.Sleep);
  // Low, it would draw 0.33 mA through the module's pull-up all night.
  digitalWrite(Wire.PanelSelect, 1);
}

digitalWrite(Wire.Backlight, 0);
digitalWrite(Wire.PanelSelect, 1);
SPI2.setup({
  sck: Wire.PanelClock,
  mosi: Wire.PanelData,
  // The ILI9341 is rated for 10 MHz, and the next step down is 5.25.
  baud: IS_ILI9341 ? 5250000 : 21000000,
  // Many ST7789s stay blank if chip select stays low while the clock rests low.
  mode: IS_ILI9341 ? 0 : 3,
});
