import { Script, createContext } from 'node:vm';
import type { Firmware } from '../../firmware/host/assemble.ts';
import { type BoardProfile, boardWith } from '../../firmware/profiles/boards.ts';
import type { LogStore } from '../device/flash-memory.ts';
import { describeFirmwareError } from '../firmware-error.ts';
import { Hang, Rig } from '../rig.ts';
import type { Stimulus } from '../script/script.ts';

export interface SessionOptions {
  firmware: Firmware;
  seed: number;
  folder: LogStore;
  /** What the folder held at the start. */
  log?: Uint8Array;
  /** Set if `log` is not quite that. The device then sees the folder only once it has started. */
  isLogAltered?: boolean;
  onStimulus?: (stimulus: Stimulus) => void;
  hangMs?: number;
}

const HANG_MS = 5000;
const CALL = new Script('work()');
const caller = createContext({});

/** A played device and all that has happened to it, so that new firmware can be taken to the same place. */
export class Session {
  rig: Rig;
  /** After a hang the device is in no state to go on, until new firmware comes. */
  isHung = false;
  private firmware: Firmware;
  private readonly history: Stimulus[] = [];
  private errorsRead = 0;

  constructor(private readonly options: SessionOptions) {
    this.firmware = options.firmware;
    const folder = options.isLogAltered ? undefined : options.folder;
    this.rig = this.unlessHung(() => new Rig({ ...options, folder }));
    this.connect();
  }

  get board(): BoardProfile {
    return boardWith(this.firmware.panel);
  }

  apply(stimulus: Stimulus): void {
    if (this.isHung) return;
    try {
      this.unlessHung(() => this.rig.apply(stimulus));
    } catch (error) {
      this.isHung = error instanceof Hang;
      throw error;
    } finally {
      // Afterwards, so that it follows any change that it found in the folder.
      this.remember(stimulus);
    }
  }

  /** The replay saves into memory, so the folder does not get each record twice. */
  reload(firmware: Firmware): void {
    const { seed, log } = this.options;
    const rig = this.unlessHung(() => new Rig({ firmware, seed, log }));
    for (const stimulus of this.history) this.unlessHung(() => rig.apply(stimulus));
    [this.rig, this.firmware, this.errorsRead, this.isHung] = [rig, firmware, 0, false];
    this.connect();
  }

  /** The first firmware error since the last call. */
  newError(): string | undefined {
    const { errors } = this.rig.device;
    const error = errors[this.errorsRead];
    this.errorsRead = errors.length;
    return error && describeFirmwareError(error, this.firmware);
  }

  private connect(): void {
    this.rig.log.folder = this.options.folder;
    this.rig.log.onOutsideChange = (log) => this.remember({ kind: 'setlog', log });
  }

  private remember(stimulus: Stimulus): void {
    const last = this.history.at(-1);
    if (last?.kind === 'wait' && stimulus.kind === 'wait') last.ms += stimulus.ms;
    else this.history.push({ ...stimulus });
    this.options.onStimulus?.(stimulus);
  }

  /** In raw mode not even Ctrl-C could end a loop in the firmware. Only `vm` can. */
  private unlessHung<Result>(work: () => Result): Result {
    caller.work = work;
    try {
      return CALL.runInContext(caller, { timeout: this.options.hangMs ?? HANG_MS, displayErrors: false });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      throw new Hang('The firmware is caught in an endless loop, and was stopped.');
    }
  }
}
