import { BoardFault, faultUnless } from './fault.ts';
import { BGR, MIRROR_X, MIRROR_Y, type PanelModule, SWAP_XY } from './panel-modules.ts';

const POWER_WAIT_MS = 120;

const [SWRESET, SLPIN, SLPOUT, NORON, INVOFF, INVON, DISPOFF, DISPON] = [
  0x01, 0x10, 0x11, 0x13, 0x20, 0x21, 0x28, 0x29,
];
const [CASET, RASET, RAMWR, MADCTL, COLMOD] = [0x2a, 0x2b, 0x2c, 0x36, 0x3a];

const COMMON_PARAMETERS: [number, number][] = [
  ...[SWRESET, SLPIN, SLPOUT, NORON, INVOFF, INVON, DISPOFF, DISPON, RAMWR].map((code): [number, number] => [
    code,
    0,
  ]),
  [CASET, 4],
  [RASET, 4],
  [MADCTL, 1],
  [COLMOD, 1],
];

const hex = (code: number): string => `0x${code.toString(16).padStart(2, '0')}`;

/** A panel's controller, fed SPI bytes. Where a real one would show rubbish, this one throws. */
export class Panel {
  /** Changes whenever the picture may have. */
  revision = 0;
  private readonly parameterCounts: Map<number, number>;
  private readonly memory: Uint16Array;
  private readonly isWritten: Uint8Array;
  private hasNoise = true;
  private resetEndsAt: number;
  private isSelected = false;
  /** Whether chip select has fallen since the reset ended. Until then the controller hears nothing. */
  private isListening = false;
  private isAwake = false;
  private isOn = false;
  private isLit = false;
  private isInverted = false;
  private isSixteenBit = false;
  private orientation = 0;
  private busyUntil = -Infinity;
  private command = -1;
  private parameters: number[] = [];
  private columns: number[] = [];
  private rows: number[] = [];
  private column = 0;
  private row = 0;
  private highByte = -1;

  constructor(
    private readonly module: PanelModule,
    private readonly now: () => number,
  ) {
    this.parameterCounts = new Map([...COMMON_PARAMETERS, ...module.commands]);
    this.memory = new Uint16Array(module.width * module.height);
    this.isWritten = new Uint8Array(this.memory.length);
    this.reset();
    this.resetEndsAt = now() + this.module.resetMs;
  }

  get ratedHz(): number {
    return this.module.ratedHz;
  }

  get isVisible(): boolean {
    return this.isAwake && this.isOn && this.isLit;
  }

  /** The panel's memory is noise again. */
  powerCycle(): void {
    this.reset();
    this.isWritten.fill(0);
    this.hasNoise = true;
    this.isLit = this.isSixteenBit = this.isSelected = this.isListening = false;
    this.resetEndsAt = this.now() + this.module.resetMs;
    this.orientation = 0;
    this.command = this.highByte = -1;
    this.busyUntil = -Infinity;
    this.revision++;
  }

  setSelected(isSelected: boolean): void {
    if (isSelected && !this.isSelected && this.now() >= this.resetEndsAt) this.isListening = true;
    this.isSelected = isSelected;
  }

  setLit(isLit: boolean): void {
    this.isLit = isLit;
    this.lookChanged();
  }

  /** RGB565, row by row, as the eye sees them. */
  pixels(): Uint16Array {
    if (!this.isVisible) return new Uint16Array(this.memory.length);
    const negative = this.isInverted === this.module.needsInversion ? 0 : 0xffff;
    const isSwapped = (this.orientation ^ this.module.upright) & BGR;
    if (!negative && !isSwapped) return this.memory.slice();
    return this.memory.map(
      (pixel) => (isSwapped ? (pixel >> 11) | (pixel & 0x7e0) | (pixel << 11) : pixel) ^ negative,
    );
  }

  receive(bytes: ArrayLike<number>, isData: boolean): void {
    if (!this.isListening) return;
    if (isData && this.command === RAMWR)
      return this.receivePixels(bytes instanceof Uint8Array ? bytes : Uint8Array.from(bytes));
    for (let at = 0; at < bytes.length; at++) {
      if (isData) this.receiveParameter(bytes[at]);
      else this.receiveCommand(bytes[at]);
    }
  }

  private reset(): void {
    this.isAwake = this.isOn = this.isInverted = false;
    [this.columns, this.rows] = this.extent(0).map((size) => [0, size - 1]);
  }

  /** How many columns and rows the controller has in this orientation. */
  private extent(orientation: number): number[] {
    const { width, height, upright } = this.module;
    return (orientation ^ upright) & SWAP_XY ? [height, width] : [width, height];
  }

  private lookChanged(): void {
    this.revision++;
    if (!this.isVisible || !this.hasNoise) return;
    this.hasNoise = this.isWritten.includes(0);
    faultUnless(
      !this.hasNoise,
      'The panel was lit while its memory still held noise. Paint all of it first.',
    );
  }

  private receiveCommand(command: number): void {
    const [previous, given, highByte] = [this.command, this.parameters.length, this.highByte];
    const wait = this.busyUntil - this.now();
    [this.command, this.parameters, this.highByte] = [command, [], -1];
    faultUnless(
      wait <= 0,
      `Panel command ${hex(command)} came ${wait} ms early: allow ${POWER_WAIT_MS} ms after reset, sleep and wake.`,
    );
    faultUnless(this.parameterCounts.has(command), `The panel has no command ${hex(command)}.`);
    faultUnless(
      given >= (this.parameterCounts.get(previous) ?? 0),
      `Panel command ${hex(previous)} lacks parameters.`,
    );
    faultUnless(highByte < 0, 'Half a pixel was sent to the panel.');
    if (command === RAMWR) return this.startPixels();
    if (command === CASET || command === RASET) return;
    if (command === SWRESET) this.reset();
    if (command === SLPIN || command === SLPOUT) this.isAwake = command === SLPOUT;
    if (command === INVOFF || command === INVON) this.isInverted = command === INVON;
    if (command === DISPOFF || command === DISPON) this.isOn = command === DISPON;
    if ([SWRESET, SLPIN, SLPOUT].includes(command)) this.busyUntil = this.now() + POWER_WAIT_MS;
    this.lookChanged();
  }

  private receiveParameter(byte: number): void {
    const count = this.parameters.push(byte);
    if (count > (this.parameterCounts.get(this.command) ?? 0))
      throw new BoardFault(
        `Panel command ${hex(this.command)} was given too many parameters. Is DC low for commands?`,
      );
    const [a, b, c, d] = this.parameters;
    if (this.command === CASET && count === 4) this.columns = [(a << 8) | b, (c << 8) | d];
    if (this.command === RASET && count === 4) this.rows = [(a << 8) | b, (c << 8) | d];
    if (this.command === COLMOD) this.isSixteenBit = (byte & 7) === 5;
    if (this.command === MADCTL) {
      this.orientation = byte;
      this.revision++;
    }
  }

  private startPixels(): void {
    const [columns, rows] = this.extent(this.orientation);
    const fits = ([first, last]: number[], size: number): boolean => first <= last && last < size;
    faultUnless(this.isSixteenBit, 'Pixels were sent before the panel was set to 16 bits (0x3a, 0x55).');
    if (!fits(this.columns, columns) || !fits(this.rows, rows))
      throw new BoardFault(
        `The window ${this.columns.join('-')}, ${this.rows.join('-')} is not on the panel.`,
      );
    [this.column, this.row] = [this.columns[0], this.rows[0]];
  }

  private receivePixels(bytes: Uint8Array): void {
    const turned = this.orientation ^ this.module.upright;
    const { width, height, upright } = this.module;
    const [across, down] = upright & SWAP_XY ? [MIRROR_Y, MIRROR_X] : [MIRROR_X, MIRROR_Y];
    const [stepX, stepY] = [turned & across ? -1 : 1, turned & down ? -width : width];
    const origin = (stepX < 0 ? width - 1 : 0) + (stepY < 0 ? (height - 1) * width : 0);
    const [columnStep, rowStep] = turned & SWAP_XY ? [stepY, stepX] : [stepX, stepY];
    const { memory, isWritten, columns, rows } = this;
    if (this.highByte >= 0) bytes = Uint8Array.of(this.highByte, ...bytes);
    this.highByte = bytes.length % 2 ? bytes[bytes.length - 1] : -1;
    this.revision++;
    for (let at = 0; at + 1 < bytes.length;) {
      if (this.row > rows[1]) throw new BoardFault('More pixels were sent than the window holds.');
      const run = Math.min(columns[1] + 1 - this.column, (bytes.length - at) >> 1);
      let address = origin + this.column * columnStep + this.row * rowStep;
      for (const end = at + run * 2; at < end; at += 2, address += columnStep) {
        memory[address] = (bytes[at] << 8) | bytes[at + 1];
        isWritten[address] = 1;
      }
      this.column += run;
      if (this.column > columns[1]) {
        this.column = columns[0];
        this.row++;
      }
    }
  }
}
