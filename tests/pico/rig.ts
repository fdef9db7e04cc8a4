import { runBoard, variableCountingOn } from '../emulator/rig.ts';

export { seededFiles } from '../emulator/rig.ts';
export const runPico = (run) => runBoard('pico', run);
export const variableCounting = () => variableCountingOn('pico');
