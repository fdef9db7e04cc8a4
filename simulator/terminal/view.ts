import type { Layout } from '../../firmware/profiles/boards.ts';
import { type Pixels, boardShowing, enlarge, samePixels, toIndexed } from '../pictures/picture.ts';
import type { Abilities, Size } from './abilities.ts';
import type { Display } from './displays.ts';
import { ESC } from './input.ts';
import {
  type PicturePlace,
  SMALLEST_WINDOW,
  type Surround,
  placePicture,
  sideRows,
  textRows,
  tooSmallRows,
} from './layout.ts';
import { DELETE_KITTY_PICTURES, ENCODERS } from './protocols.ts';
import { type ColourMode, RESET } from './style.ts';
import { type TextPicture, textView } from './text-view.ts';

/** Terminals that know this mode show all between the two at once. Others ignore it. */
const BEGIN_FRAME = `${ESC}[?2026h`;
const END_FRAME = `${ESC}[?2026l`;
const CLEAR = `${RESET}${ESC}[2J`;
const CLEAR_TO_RIGHT = `${ESC}[K`;

const moveTo = (row: number, column: number): string => `${ESC}[${row + 1};${column + 1}H`;

export function isTooSmall(window: Size): boolean {
  return window.width < SMALLEST_WINDOW.width || window.height < SMALLEST_WINDOW.height;
}

/** Remembers what the terminal shows, and makes the output that changes only what differs. */
export class View {
  display: Display = 'text';
  private arrangement = '';
  private rows: string[] = [];
  private pixels: Pixels | undefined;
  private text: TextPicture | undefined;
  private screen: Layout['Screen'] | undefined;
  private frames = 0;
  private hasKittyPicture = false;

  constructor(
    private readonly abilities: Abilities,
    private readonly colourMode: ColourMode,
  ) {}

  /** Where the picture goes, or nothing if this display is text or the window cannot hold a picture. */
  place(window: Size): PicturePlace | undefined {
    if (this.display === 'text') return undefined;
    const cell = this.abilities.cellSize(window.width, window.height);
    return placePicture(
      window,
      cell,
      this.display === 'sixel' ? this.abilities.largestSixel : undefined,
      this.screen,
    );
  }

  /** Makes the next `draw` start from nothing. Returns what removes the pictures that a clear may leave. */
  forget(): string {
    const removal = this.hasKittyPicture ? DELETE_KITTY_PICTURES : '';
    this.hasKittyPicture = false;
    this.arrangement = '';
    return removal;
  }

  draw(pixels: Pixels, surround: Surround, window: Size): string {
    this.screen = boardShowing(pixels).layout.Screen;
    const place = this.place(window);
    let output = this.arrange(JSON.stringify([this.display, window, place]));
    const isNew = !this.pixels || !samePixels(this.pixels, pixels);
    if (isNew) this.pixels = pixels.slice();

    if (isTooSmall(window)) output += this.changedRows(tooSmallRows(window), 0);
    else if (place && this.display !== 'text') {
      if (isNew) {
        const picture = enlarge(toIndexed(pixels), place.scale);
        output += moveTo(0, place.left) + ENCODERS[this.display](picture, this.frames++);
        this.hasKittyPicture = this.display === 'kitty';
      }
      const room = { width: window.width - place.side, height: window.height };
      output += this.changedRows(sideRows(surround, room), place.side);
    } else {
      if (isNew || !this.text) this.text = textView(pixels, this.colourMode);
      output += this.changedRows(textRows(this.text, surround, window), 0);
    }
    return output && BEGIN_FRAME + output + END_FRAME;
  }

  private arrange(arrangement: string): string {
    if (arrangement === this.arrangement) return '';
    const removal = this.forget();
    this.arrangement = arrangement;
    this.rows = [];
    this.pixels = undefined;
    return removal + CLEAR;
  }

  private changedRows(rows: string[], column: number): string {
    let output = '';
    for (let row = 0; row < Math.max(rows.length, this.rows.length); row++) {
      const text = rows[row] ?? '';
      // Clearing comes first: after a character in the last column, it would take that character too.
      if (text !== (this.rows[row] ?? '')) output += moveTo(row, column) + CLEAR_TO_RIGHT + text;
    }
    this.rows = rows;
    return output;
  }
}
