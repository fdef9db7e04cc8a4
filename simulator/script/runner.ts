import { dirname, isAbsolute, join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { BuildOptions, Firmware } from '../../firmware/host/assemble.ts';
import { readyMadeFirmware } from '../../firmware/host/ready-made.ts';
import { type BoardProfile, boardWith, panelIn } from '../../firmware/profiles/boards.ts';
import { UsageError } from '../../shared/text/errors.ts';
import { protectInput } from '../../shared/files/inputs.ts';
import { checkOutputs, writeOutput } from '../../shared/files/write.ts';
import type { Report } from '../costs/meter.ts';
import type { Device } from '../device/device.ts';
import type { LogStore } from '../device/flash-memory.ts';
import { isCheering } from '../device/microbit/win.ts';
import { describeFirmwareError } from '../firmware-error.ts';
import { encodePng } from '../pictures/png.ts';
import { Rig } from '../rig.ts';
import { checkPicture, checkText, readPicture, textOf } from './expectations.ts';
import { FIRST_VERSION_WITH_PLAY, type Script } from './script.ts';

export interface RunOptions {
  /** Names the script in messages, and its folder is where expected pictures are. */
  path?: string;
  /** Takes the place of the firmware that the script's setup would build. */
  firmware?: Firmware;
  /** Makes the firmware for the script's setup. The default is the one that the package was built with. */
  build?: (options: BuildOptions) => Firmware | Promise<Firmware>;
  /** Takes the place of the script's log. */
  folder?: LogStore;
  /** The files that the caller will write afterwards. */
  outputs?: string[];
  /** Gets what each `screen` line prints. */
  print?: (text: string) => void;
  onStep?: (device: Device) => void;
}

export interface RunResult {
  /** Every failed expectation and firmware error, each starting PATH:LINE. Empty means success. */
  failures: string[];
  device: Device;
  report: Report;
}

const MOST_FAILURES_SHOWN = 100;

function picturePath(script: string, picture: string): string {
  return isAbsolute(picture) ? picture : join(dirname(script), picture);
}

/**
 * Throws before anything has run if an expected picture is missing and no earlier line makes it, or if
 * something would be written over an input.
 */
function checkFiles(script: Script, path: string, outputs: string[], board: BoardProfile): void {
  const shots = new Set<string>();
  const known = new Set<string>();
  for (const action of script.actions) {
    if (action.kind === 'shot') {
      shots.add(action.path);
      known.add(resolve(action.path));
    }
    if (action.kind !== 'expect-picture') continue;
    const picture = picturePath(path, action.path);
    if (known.has(resolve(picture))) continue;
    known.add(resolve(picture));
    readPicture(picture, `${path}:${action.line}`, board);
    protectInput(picture, `the picture that line ${action.line} expects`);
  }
  checkOutputs(...outputs);
  for (const shot of shots) checkOutputs(...outputs, shot);
}

function checkButtons({ actions }: Script, path: string, board: BoardProfile): void {
  const extra = actions.find((action) => 'switch' in action && ['back', 'menu'].includes(action.switch));
  if (extra && !board.hasBackButtons)
    throw new UsageError(
      `${path}:${extra.line}: the ${board.identity.name} has no such button. Use --board microbit.`,
    );
}

/** Runs to the end whatever fails, so that a recording of a fault still gives its GIF and its report. */
export async function runScript(script: Script, options: RunOptions = {}): Promise<RunResult> {
  const { path = 'script', build = readyMadeFirmware, folder, print, onStep } = options;
  const { seed = 0, log, ...buildOptions } = script.setup;
  const board = boardWith(panelIn(options.firmware ?? buildOptions));
  checkButtons(script, path, board);
  checkFiles(script, path, options.outputs ?? [], board);
  const firmware = options.firmware ?? (await build(buildOptions));
  const rig = new Rig({
    firmware,
    seed,
    log,
    folder,
    onStep,
    skipsPlay: script.version < FIRST_VERSION_WITH_PLAY,
  });
  const { device } = rig;

  const perform = async (action: Script['actions'][number], where: string): Promise<string | undefined> => {
    // Words are looked for on a win's result. So are pictures, in a script from before there was a run to see.
    const pictures = script.version < FIRST_VERSION_WITH_PLAY ? ['shot', 'expect-picture'] : [];
    if (['screen', 'expect-text', ...pictures].includes(action.kind))
      while (isCheering(device)) rig.apply({ kind: 'wait', ms: device.nextTimerAt - device.now });
    switch (action.kind) {
      case 'screen':
        print?.(textOf(device.panel.pixels()));
        break;
      case 'shot':
        await writeOutput(action.path, encodePng(device.panel.pixels()));
        break;
      case 'expect-text':
        return checkText(device.panel.pixels(), action.text, action.present);
      case 'expect-picture': {
        const picture = picturePath(path, action.path);
        return checkPicture(device.panel.pixels(), readPicture(picture, where, board), picture);
      }
      default:
        rig.apply(action, action.line);
    }
    return undefined;
  };

  const failures: string[] = [];
  const errorsSeen = new Set<string>();
  let errorsRead = 0;
  let failed = 0;
  const noteErrors = (where: string): void => {
    for (const error of device.errors.slice(errorsRead)) {
      // An error in a timer comes again at every tick.
      const text = describeFirmwareError(error, firmware);
      if (!errorsSeen.has(text)) failures.push(`${where}: ${text}`);
      errorsSeen.add(text);
    }
    errorsRead = device.errors.length;
  };

  noteErrors(`${path}: while starting`);
  for (const action of script.actions) {
    const where = `${path}:${action.line}`;
    const failure = await perform(action, where);
    if (failure && ++failed <= MOST_FAILURES_SHOWN) failures.push(`${where}: ${failure}`);
    noteErrors(where);
    // Locks and writes listen for Ctrl-C, to tidy up first, and a listener is heard only between turns.
    await setImmediate();
  }
  if (failed > MOST_FAILURES_SHOWN) failures.push(`${path}: ${failed} expectations failed in all.`);
  return { failures, device, report: rig.meter.report() };
}
