import { runBoard, variableCountingOn } from '../emulator/rig.ts';

export { seededFiles } from '../emulator/rig.ts';
export const runMicrobit = (run) => runBoard('microbit', run);
export const variableCounting = () => variableCountingOn('microbit');
