/** Prints each figure beside its target, and fails if one misses. Names on the command line pick groups. */

import { imageOf } from '../emulator/rig.ts';
import { MICROBIT_MEASURES } from './microbit.ts';
import { PICO_MEASURES } from './pico.ts';

const GROUPS = {
  ...PICO_MEASURES,
  ...MICROBIT_MEASURES,
  newKinds: async () => (await import('./new-kinds.ts')).measureNewKinds(),
  flash: async () => (await import('./flash.ts')).measureFlash(),
  microbitFlash: async () => (await import('./flash.ts')).measureMicrobitFlash(),
  simulator: async () => (await import('./simulator.ts')).measureSimulator(),
  mazes: async () => (await import('./mazes.ts')).measureMazes(),
  teaching: async () => (await import('./teaching.ts')).measureTeaching(),
  tutor: async () => (await import('./tutor.ts')).measureTutor(),
  generator3: async () => (await import('./generator-3.ts')).measureGenerator3(),
  page: async () => (await import('./page.ts')).measurePage(),
  pageSize: async () => (await import('./page-size.ts')).measurePageSize(),
  pageAtRest: async () => (await import('./page.ts')).measurePageAtRest(),
  classroom: async () => (await import('./classroom.ts')).measureClassroom(),
  paper: async () => (await import('./paper.ts')).measurePaper(),
  packs: async () => (await import('./paper.ts')).measurePacks(),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
const shown = (value, unit) =>
  `${Number(value.toPrecision(value < 1000 ? 3 : 5)).toLocaleString('en', { maximumFractionDigits: value < 1000 ? 2 : 0 })} ${unit}`.trim();

try {
  if (names.some((name) => !(name in GROUPS)))
    throw new Error(`The groups are: ${Object.keys(GROUPS).join(', ')}`);
  if (names.some((name) => name in PICO_MEASURES || name === 'flash' || name === 'newKinds')) imageOf('pico');
  if (names.some((name) => name in MICROBIT_MEASURES || name === 'microbitFlash')) imageOf('microbit');
} catch (error) {
  console.error(error.message);
  process.exit(2);
}

console.log('| Measure | Result | Target |\n| --- | --- | --- |');
for (const name of names) {
  for (const { measure, value, unit, target, better } of await GROUPS[name]()) {
    const isMet = target === undefined || (better === 'lower' ? value <= target : value >= target);
    if (!isMet) process.exitCode = 1;
    console.log(
      `| ${measure} | ${shown(value, unit)}${isMet ? '' : ' MISSED'} | ${target === undefined ? '' : shown(target, unit)} |`,
    );
  }
}
