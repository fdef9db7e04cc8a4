import type { Device } from '../device.ts';

/** Whether that run is under way, and the result is yet to show. */
export function isCheering(device: Device): boolean {
  const screen = device.describe();
  return screen?.name === 'finish' && screen.kind === 'plain';
}
