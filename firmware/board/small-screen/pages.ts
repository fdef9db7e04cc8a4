/** Fits a view to a small screen: a long text turns pages, and a long menu scrolls. */
import { drawShape, fillArea } from '#profile/drivers/painter.ts';
import { Room, Row, Screen } from '#profile/layout.ts';
import { Look, Shape, Style } from '../paint/looks.ts';
import { clearLines, drawLine, forgetLines } from '../paint/text.ts';
import { colours } from '../paint/theme.ts';
import type { Paragraph, View } from '../runtime/view.ts';

const Menu = {
  /** One with more entries scrolls, rather than take room from the text. */
  MostPinned: 3,
  BarWidth: 2,
};

/** On a result, the mascot stands beside the big lines, or with none, above the text. Spare rows add to its height. */
const Mascot = { Rows: 4, LeastRows: 3, Left: 3, WidthPerRow: 11 };

export interface Result extends View {
  cheers?: boolean;
}

let page: number;
/** Of the view that is up. */
export let pages: number;
let firstEntry: number;

/** The build has broken the fixed texts into lines. What the game puts together may still need it. */
function linesOf(paragraph: Paragraph): string[] {
  const text = paragraph.text;
  const value = paragraph.aside;
  const line = value ? text + ('  ' + value).padStart(Room.Table - text.length) : text;
  if (line.length <= Room.Line || line.includes('\n')) return line.split('\n');
  if (value) return [text, value];
  const cut = line.lastIndexOf(' ', Room.Line);
  return [line.substr(0, cut), line.substr(cut + 1)];
}

function isBig(paragraph: Paragraph): boolean {
  return !!(paragraph.style! & Style.Big);
}

function heightOf(paragraph: Paragraph): number {
  return linesOf(paragraph).length * (isBig(paragraph) ? 2 : 1);
}

function drawMascot(row: number, rows: number, isCentred: boolean): void {
  if (rows < 2) return;
  const width = rows * Mascot.WidthPerRow;
  const x = isCentred ? (Screen.Width - width) >> 1 : Mascot.Left;
  const shape = rows < Mascot.LeastRows ? Shape.Face : Shape.Cheering;
  drawShape(x, Screen.Top + row * Screen.LineHeight, width, rows * Screen.LineHeight, shape);
  forgetLines();
}

export function turnPage(step: number): void {
  page = (page + step + pages) % pages;
}

/** Draws the question and the body, or one page of them. Returns the row below. */
export function drawText(view: Result, isNew: boolean, row: number): number {
  const question: Paragraph[] = view.question ? [{ text: view.question }] : [];
  const paragraphs = question.concat(view.body || []);
  const big = view.cheers ? paragraphs.filter(isBig) : [];
  const heights = paragraphs.map(heightOf);
  const control = view.entries ? view.entries.length : view.question || view.choices ? 2 : 0;
  // A menu's text takes pages only where left and right are free to turn them.
  const mayTurn = view.entries && control <= Menu.MostPinned && !view.right;
  const end = Row.Last - control - (view.right ? 1 : 0);
  let spare = end - row;
  heights.forEach((height) => (spare -= height));
  const padding = view.cheers ? Math.max(0, Math.min(spare, Mascot.Rows - 2 * big.length)) : 0;
  spare -= padding;
  const gaps = paragraphs.filter((paragraph) => !paragraph.isJoined).length;
  const hasGaps = spare >= gaps;
  if (isNew) page = firstEntry = 0;
  pages = 1;
  let next = row;
  const top = row;
  let mascotTop = 0;
  paragraphs.forEach((paragraph, place) => {
    if (mayTurn && spare < 0 && next + heights[place] >= end) {
      pages++;
      next = top;
    }
    next += heights[place];
    if (pages !== page + 1) return;
    if (hasGaps && !paragraph.isJoined) clearLines(row, ++row);
    if (view.cheers && paragraph === (big[0] || paragraphs[0]))
      clearLines((mascotTop = row), (row += padding));
    linesOf(paragraph).forEach(
      (line) => (row = drawLine(row, line, (paragraph.style || Look.Text) | Style.Centred)),
    );
  });
  if (mascotTop) drawMascot(mascotTop, padding + 2 * big.length, !big.length);
  if (pages < 2) return row < end && !view.right ? drawLine(row, '', Look.Text) : row;
  const more = page + 1 < pages ? words.sides.more + ' >' : '';
  clearLines(row, end - 1);
  return drawLine(end - 1, (page ? '<' : ' ') + more.padStart(Room.Line - 1), Look.Sum);
}

/** Draws the entries round the selected one from row `top` down, with a bar that shows which they are. */
export function drawScrolledMenu(
  count: number,
  selected: number,
  top: number,
  textOf: (item: number) => string,
): void {
  const shown = Row.Last - top;
  const left = Screen.Width - Menu.BarWidth;
  const y = Screen.Top + top * Screen.LineHeight;
  const length = shown * Screen.LineHeight;
  // The next entry shows too, so that it is clear that there is one.
  firstEntry = Math.max(firstEntry, Math.min(selected + 2, count) - shown);
  firstEntry = Math.min(firstEntry, Math.max(selected - 1, 0));
  for (let item = firstEntry; item < firstEntry + shown; item++)
    drawLine(top + item - firstEntry, textOf(item), item === selected ? Look.Cursor : Look.Text, left);
  fillArea(left, y, Menu.BarWidth, length, colours[Look.Plain * 4 + 1]);
  fillArea(
    left,
    y + Math.ceil((firstEntry * length) / count),
    Menu.BarWidth,
    ((shown * length) / count) | 0,
    colours[Look.Quiet * 4],
  );
}
