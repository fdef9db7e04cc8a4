import { Flash } from '#profile/flash-map.ts';
import { runBoard, variableCountingOn } from '../emulator/rig.ts';

export { seededFiles } from '../emulator/rig.ts';
export const runPico = (run) => runBoard('pico', run);
export const variableCounting = () => variableCountingOn('pico');
export const logIn = (flash) => flash.toString('latin1', flash.length - Flash.LogSize);
