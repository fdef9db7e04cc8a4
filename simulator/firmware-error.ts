import { SourceMap } from 'node:module';
import { relative, resolve } from 'node:path';
import type { Firmware } from '../firmware/host/assemble.ts';
import { PACKAGE_ROOT } from '../firmware/host/package-root.ts';
import { printable } from '../shared/text/quote.ts';

/** The TypeScript "file:line" of each of the error's stack frames that is in the bundle, innermost first. */
function placesOf(error: Error, firmware: Firmware): string[] {
  if (!firmware.sourceMap) return [];
  const map = new SourceMap(JSON.parse(firmware.sourceMap));
  return [...(error.stack ?? '').matchAll(/\bmaze\.js:(\d+):(\d+)/g)].flatMap(([, line, column]) => {
    const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
    if (!('originalSource' in entry)) return [];
    return `${relative(PACKAGE_ROOT, resolve(PACKAGE_ROOT, entry.originalSource))}:${entry.originalLine + 1}`;
  });
}

export function describeFirmwareError(error: Error, firmware: Firmware): string {
  const [place, ...callers] = new Set(placesOf(error, firmware));
  const from = callers.length ? ` (from ${callers.slice(0, 2).join(', ')})` : '';
  return `Firmware error${place ? ` at ${place}` : ''}: ${printable(error.message)}${from}`;
}
