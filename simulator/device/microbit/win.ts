import type { Device } from '../device.ts';

/** A win's run along the route is over in this time, on a real board too. */
export const WIN_MS = 2000;

/** Whether that run is under way, and the result is yet to show. */
export function isCheering(device: Device): boolean {
  const screen = device.describe();
  return screen?.name === 'finish' && screen.kind === 'plain';
}
