import { runBoard, variableCountingOn } from '../emulator/rig.ts';

export { seededFiles } from '../emulator/rig.ts';
export const variableCounting = () => variableCountingOn('microbit');

/** On batteries, unless the script types at the console or the options say otherwise. */
export async function runMicrobit({ options = [], ...run }) {
  const power = run.script.some((line) => line.startsWith('type ')) ? 'usb' : 'batteries';
  const result = await runBoard('microbit', { ...run, options: ['--power', power, ...options] });
  const lost = result.report.lost_panel_bytes;
  if (lost) throw new Error(`${lost} bytes were sent during a pulse of chip select.`);
  return result;
}

/** The state once Espruino has made its own writes. Without the game, it needs USB to keep its console quiet. */
export async function afterFirstStart(flash, files = []) {
  return (await runMicrobit({ flash, files, script: ['settle'], options: ['--power', 'usb'] })).flash;
}
