import { faultUnless } from './fault.ts';

interface CustomFont {
  bitmap: string;
  first: number;
  width: number;
  height: number;
  scale: number;
}

/** The part of Espruino's Graphics that the game uses: 16 bits, high byte first, axes swapped. */
export class Graphics {
  private isSwapped = false;
  private colour = 0xffff;
  private font: CustomFont | undefined;

  private constructor(
    private readonly width: number,
    private readonly height: number,
    private readonly pixels: DataView,
  ) {}

  static createArrayBuffer(
    width: number,
    height: number,
    bits: number,
    options: { msb: boolean; buffer: Uint8Array },
  ): Graphics {
    const { msb, buffer } = options;
    faultUnless(
      bits === 16 && msb,
      'The panel takes 16 bits a pixel, high byte first: use 16 and {msb: true}.',
    );
    faultUnless(buffer.length >= width * height * 2, 'The buffer is too small for this Graphics.');
    return new Graphics(width, height, new DataView(buffer.buffer, buffer.byteOffset, buffer.length));
  }

  setRotation(quarterTurns: number, reflect: boolean): this {
    faultUnless(quarterTurns === 3 && reflect, 'The virtual board models setRotation(3, true) only.');
    this.isSwapped = true;
    return this;
  }

  setColor(colour: number): this {
    faultUnless(colour === (colour & 0xffff), `${colour} is not a 16-bit colour.`);
    this.colour = colour;
    return this;
  }

  setFontCustom(bitmap: string, first: number, width: number, heightAndScale: number): this {
    this.font = { bitmap, first, width, height: heightAndScale & 255, scale: heightAndScale >> 8 || 1 };
    return this;
  }

  fillRect(x1: number, y1: number, x2: number, y2: number): this {
    faultUnless([x1, y1, x2, y2].every(Number.isInteger), 'fillRect was given a fraction, or no number.');
    this.fill(Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2));
    return this;
  }

  drawString(value: string | number, left: number, top: number): this {
    const text = String(value);
    faultUnless(this.font, 'The Pico has no usable font of its own: call setFontCustom first.');
    faultUnless(
      Number.isInteger(left) && Number.isInteger(top),
      'drawString was given a fraction, or no number.',
    );
    const { bitmap, first, width, height, scale } = this.font;
    for (let place = 0; place < text.length; place++) {
      let bit = (text.charCodeAt(place) - first) * width * height;
      for (let column = place * width; column < (place + 1) * width; column++) {
        for (let row = 0; row < height; row++, bit++) {
          if (!(bitmap.charCodeAt(bit >> 3) & (0x80 >> (bit & 7)))) continue;
          const [x, y] = [left + column * scale, top + row * scale];
          this.fill(x, y, x + scale - 1, y + scale - 1);
        }
      }
    }
    return this;
  }

  private fill(left: number, top: number, right: number, bottom: number): void {
    const { isSwapped, width, pixels, colour } = this;
    const firstX = Math.max(0, isSwapped ? top : left);
    const lastX = Math.min(width - 1, isSwapped ? bottom : right);
    const lastY = Math.min(this.height - 1, isSwapped ? right : bottom);
    for (let y = Math.max(0, isSwapped ? left : top); y <= lastY; y++)
      for (let x = firstX; x <= lastX; x++) pixels.setUint16((y * width + x) * 2, colour);
  }
}
