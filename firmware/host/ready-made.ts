import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { panelIn } from '../profiles/boards.ts';
import { type BuildOptions, type Firmware, type Program, firmwareOf } from './assemble.ts';
import { PACKAGE_ROOT } from './package-root.ts';

export function programPath(options: BuildOptions, ending: string): string {
  return join(PACKAGE_ROOT, `dist/programs/${options.lang ?? 'en'}-${panelIn(options)}.${ending}`);
}

/** The game as the package's build compiled it. Bundling it anew would double the time to launch. */
export function readyMadeFirmware(options: BuildOptions = {}): Firmware {
  const program = JSON.parse(readFileSync(programPath(options, 'json'), 'utf8')) as Program;
  return { ...firmwareOf(program, options), sourceMap: readFileSync(programPath(options, 'map'), 'utf8') };
}
