import { twoDigits } from './maze.ts';

/** Minutes and seconds, such as "12:05". */
export function formatClock(seconds: number): string {
  return ((seconds / 60) | 0) + ':' + twoDigits(seconds % 60);
}

/** Such as "12:05.3". */
export function formatTime(tenths: number): string {
  return formatClock((tenths / 10) | 0) + '.' + (tenths % 10);
}
