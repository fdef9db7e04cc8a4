import type { Report } from '../costs/meter.ts';
import { BOLD, RESET } from './style.ts';

/** What is left of 80 columns beside the widest maze. */
export const SIDE_PANEL_WIDTH = 13;

const heading = (text: string): string => BOLD + text + RESET;
const row = (label: string, value: string | number): string =>
  label + `${value}`.padStart(SIDE_PANEL_WIDTH - label.length);

function bytes(count: number): string {
  return count < 1e6 ? `${count} B` : `${(count / 1e6).toFixed(1)} MB`;
}

export function sidePanel({ inputs, start, total, bundle, backlight, battery }: Report): string[] {
  const last = inputs.at(-1) ?? start;
  return [
    heading(inputs.at(-1)?.action ?? 'start'),
    row('SPI', bytes(last.spiBytes)),
    row('wire', `${last.wireMs.toFixed(1)} ms`),
    row('writes', last.flashWrites),
    row('tones', last.tones),
    '',
    heading('In all'),
    row('SPI', bytes(total.spiBytes)),
    row('wire', `${(total.wireMs / 1000).toFixed(2)} s`),
    heading('Flash'),
    row('writes', total.flashWrites),
    row('erases', total.flashErases),
    row('bundle', bundle.bytes),
    row('free', bundle.limit - bundle.bytes),
    '',
    row('tones', total.tones),
    row('backlight', `${Math.round(backlight.level * 100)}%`),
    ...(battery.volts
      ? [
          heading('Battery'),
          row('level', `${battery.volts.toFixed(2)} V`),
          row('used', `${battery.milliampHours.toFixed(2)} mAh`),
        ]
      : []),
  ];
}
