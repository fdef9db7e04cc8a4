/** The top of a small screen's title, and of the screen that offers Play. */
import { drawBand, drawShape, drawSign, fillArea } from '#profile/drivers/painter.ts';
import { Logo, Screen } from '#profile/layout.ts';
import { nameIn } from '../../../shared/saves/players.ts';
import { Look, Shape, Style } from '../paint/looks.ts';
import { forgetLines } from '../paint/text.ts';
import { backdrop } from '../paint/theme.ts';
import { fill } from '../runtime/wording.ts';
import { ownProfile } from '../saves.ts';

/** The letter that the cursor stands on. */
const CURSOR = 9;
const Mascot = { Left: 2, Top: 2, Width: 62, Height: 54 };
const Greeting = { Left: 68, Rows: 6 };

/** The name as a route of tiles, from `left` to the right edge. */
function paintName(left: number): void {
  const width = ((Screen.Width - left) / Logo.Columns) | 0;
  forgetLines();
  fillArea(left, 0, Screen.Width - left, 2 * Logo.TileHeight, backdrop);
  left += (Screen.Width - left - width * Logo.Columns) >> 1;
  'NUMBER MAZE'.split('').forEach((letter, cell) => {
    const look = cell < CURSOR ? Look.Trail : cell > CURSOR ? Look.Goal : Look.Cursor;
    const x = left + (cell % Logo.Columns) * width;
    const y = cell < Logo.Columns ? 0 : Logo.TileHeight;
    if (letter !== ' ') drawSign(x, y, width, Logo.TileHeight, look, letter);
  });
}

/** Returns the row below. */
export function paintSmallLogo(): number {
  paintName(0);
  return Logo.Rows;
}

/** The mascot waves, and says hello to the player. Returns the row below. */
export function greet(): number {
  const name = nameIn(ownProfile());
  const hello = fill(words.labels.hello, [name && ' ' + name]);
  const style = Look.Sum | Style.Big | Style.Centred;
  fillArea(0, 0, Greeting.Left, Screen.Top + Greeting.Rows * Screen.LineHeight, backdrop);
  drawShape(Mascot.Left, Mascot.Top, Mascot.Width, Mascot.Height, Shape.Waving);
  paintName(Greeting.Left);
  drawBand(Greeting.Left, Logo.Rows, Screen.Width - Greeting.Left, hello, style, 0);
  return Greeting.Rows;
}
