/** Where things go in the window. Rows and columns count from 0. */
import { Screen } from '#profile/layout.ts';
import type { Size } from './abilities.ts';
import { keyHelp } from './keys.ts';
import { SIDE_PANEL_WIDTH } from './side-panel.ts';
import { BOLD, RESET } from './style.ts';
import type { TextPicture } from './text-view.ts';

/** The widest maze with its margins; the panel's twenty lines and two of keys. */
export const SMALLEST_WINDOW: Size = { width: 66, height: 22 };
/** Beside a picture, which is tall, so that it can have the window's whole height. */
const SIDE_COLUMN = 24;
const GAP = 2;
const LARGEST_SCALE = 6;

/** All that the simulator says around the device. */
export interface Surround {
  notice: string;
  isRecording: boolean;
  /** Letters are typed into the game, and so are not our keys. */
  isSpelling?: boolean;
  hasBackButtons?: boolean;
  costs?: string[];
}

export interface PicturePlace {
  scale: number;
  left: number;
  /** The column where the words beside it start. */
  side: number;
}

function wrap(text: string, width: number): string[] {
  const lines = text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S{${width}}`, 'gm'));
  return lines ?? [];
}

const key = ([keys, does]: [string, string]): string => `${BOLD}${keys}${RESET} ${does}`;

export function tooSmallRows(window: Size): string[] {
  const text =
    `This terminal is too small: ${window.width}x${window.height}. ` +
    `Make it at least ${SMALLEST_WINDOW.width}x${SMALLEST_WINDOW.height}, or press Q to quit.`;
  return wrap(text, window.width).slice(0, window.height);
}

export function textRows(device: TextPicture, surround: Surround, window: Size): string[] {
  const centred = (width: number): string => ' '.repeat(Math.max(0, (window.width - width) >> 1));
  const { costs } = surround;
  const indent = centred(device.width + (costs ? SIDE_PANEL_WIDTH + 1 : 0));
  const rows = Array.from(
    { length: Math.max(device.rows.length, costs?.length ?? 0) },
    (_, at) => `${indent}${device.rows[at] ?? ' '.repeat(device.width)}${costs ? ` ${costs[at] ?? ''}` : ''}`,
  );
  const keys = keyHelp(surround.isRecording, surround.isSpelling, surround.hasBackButtons).map(
    (group) => centred(group.map((pair) => pair.join(' ')).join('   ').length) + group.map(key).join('   '),
  );
  const notice = wrap(surround.notice, window.width - 1).map((line) => centred(line.length) + line);
  // A long notice takes the keys' rows first, and then the bottom of the device.
  const below = [...(notice.length ? notice : ['']).slice(0, Screen.Lines / 2), ...keys];
  const room = window.height - rows.length;
  if (!notice.length) return [...rows, ...below.slice(-room)];
  const kept = below.slice(0, Math.max(room, below.length - keys.length));
  return [...rows.slice(0, window.height - kept.length), ...kept];
}

/** The largest whole scale that fits, or nothing if not even the panel's own size does. */
export function placePicture(
  window: Size,
  cell: Size,
  largest?: Size,
  { Width, Height }: { Width: number; Height: number } = Screen,
): PicturePlace | undefined {
  // The last row stays free, since a picture that touches it scrolls the screen.
  const width = Math.min((window.width - SIDE_COLUMN - GAP) * cell.width, largest?.width ?? Infinity);
  const height = Math.min((window.height - 1) * cell.height, largest?.height ?? Infinity);
  const scale = Math.floor(Math.min(width / Width, height / Height, LARGEST_SCALE));
  if (scale < 1) return undefined;
  const columns = Math.ceil((scale * Width) / cell.width);
  const left = Math.max(0, (window.width - columns - GAP - SIDE_COLUMN) >> 1);
  return { scale, left, side: left + columns + GAP };
}

export function sideRows(surround: Surround, room: Size): string[] {
  const keys = keyHelp(surround.isRecording, surround.isSpelling, surround.hasBackButtons).flatMap(
    (group) => [...group.map(key), ''],
  );
  const notice = wrap(surround.notice, room.width - 1);
  const { costs = [] } = surround;
  const hasRoom = keys.length + costs.length < room.height;
  const top = [...(hasRoom ? keys : []), ...costs, ...(costs.length ? [''] : [])];
  return [...top.slice(0, Math.max(0, room.height - notice.length)), ...notice].slice(0, room.height);
}
