/** Draws a view's parts. */
import { Room, Row } from '#profile/layout.ts';
import { Look, Style } from '../paint/looks.ts';
import { clearLines, drawLine } from '../paint/text.ts';
import { drawScrolledMenu, drawText } from '../small-screen/pages.ts';
import type { Entry, Paragraph, View } from './view.ts';

/** Where the menu, the answers or the choice begin. */
let top: number;
let entrySize: number;
let entryRows: number;

function entryText(entry: Entry): string {
  if (IS_SMALL_SCREEN && entry.aside && !entrySize)
    return (entry.label + ' ').padEnd(Math.min(Room.Label, Room.Entry - entry.aside.length)) + entry.aside;
  return entry.aside
    ? (entry.label + ' ').padEnd(entrySize ? Room.BigLabel : Room.Label) + entry.aside
    : entry.label;
}

function drawCentred(row: number, text: string, style: number): number {
  return drawLine(row, text, style | Style.Centred);
}

function drawParagraph(row: number, paragraph: Paragraph): number {
  const text = paragraph.text;
  const value = paragraph.aside;
  if (!paragraph.isJoined) clearLines(row, ++row);
  (value ? text + (' ' + value).padStart(Room.Table - text.length) : text)
    .split('\n')
    .forEach((line) => (row = drawCentred(row, line, paragraph.style || Look.Text)));
  return row;
}

export function drawFooter(text: string): void {
  drawCentred(Row.Last, text, Look.Status);
}

/** Draws one entry of a menu, or the answers or the choice, as they stand. Returns the row below. */
export function drawControl(view: View, item: number, selected: number): number {
  const big = Look.Text | Style.Big;
  if (view.choices) return drawCentred(top, '[' + view.choices[selected] + ']', big);
  if (view.question) {
    const answers = selected ? words.answers.yes : words.answers.no;
    return view.title
      ? drawCentred(top, answers, big)
      : drawCentred(top, view.question + ' ' + answers, Look.Text);
  }
  if (IS_SMALL_SCREEN && top + view.entries!.length > Row.Last) {
    const textOf = (place: number): string =>
      (place === selected ? '> ' : '  ') + entryText(view.entries![place]);
    if (item === selected) drawScrolledMenu(view.entries!.length, selected, top, textOf);
    return Row.Last;
  }
  const row = top + item * entryRows;
  const below = drawLine(
    row,
    (item === selected ? '> ' : '  ') + entryText(view.entries![item]),
    (item === selected ? Look.Cursor : Look.Text) | entrySize,
  );
  clearLines(below, row + entryRows);
  return row + entryRows;
}

export function drawAdvice(view: View, selected: number): void {
  const entry = view.entries && view.entries[selected];
  let advice = entry ? words.lines.menuAdvice : '';
  if (view.question) advice = words.lines.questionAdvice;
  if (view.choices) advice = words.lines.choiceAdvice;
  drawFooter(view.notice || (entry && !entry.confirm && entry.note) || view.footer || advice);
}

export function drawView(view: View, before: View, selected: number): void {
  const entries = view.entries;
  const title = view.title;
  let row = view.art ? view.art(before) : title ? drawCentred(0, title, Look.Header | Style.Big) : 0;
  if (title) {
    const left = view.left ? '< ' + view.left.label : '';
    if (IS_SMALL_SCREEN) row = drawText(view, before !== view, row);
    else {
      if (view.question) row = drawParagraph(row, { text: view.question });
      (view.body || []).forEach((paragraph) => (row = drawParagraph(row, paragraph)));
    }
    row = view.right
      ? drawLine(row, left + (view.right.label + ' >').padStart(Room.Line - left.length), Look.Sum)
      : IS_SMALL_SCREEN
        ? row
        : drawLine(row, '', Look.Text);
  }
  top = row;
  if (entries) {
    entryRows = row + entries.length * 2 > Row.Last ? 1 : 2;
    entrySize = Style.Big;
    if (entryRows < 2 || entries.some((entry) => entryText(entry).length > Room.BigEntry)) entrySize = 0;
    // A list of plain lines is the slowest part of a small screen's page, so it takes a short cut.
    if (IS_SMALL_SCREEN && entryRows < 2 && row + entries.length <= Row.Last)
      entries.forEach((entry, item) => {
        const text = entry.aside ? entryText(entry) : entry.label;
        row =
          item === selected ? drawLine(row, '> ' + text, Look.Cursor) : drawLine(row, '  ' + text, Look.Text);
      });
    else entries.forEach((_, item) => (row = drawControl(view, item, selected)));
  } else if (view.question || view.choices) row = drawControl(view, 0, selected);
  if (title) {
    clearLines(row, Row.Last);
    drawAdvice(view, selected);
  }
}
