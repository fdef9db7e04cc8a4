import { closeSync, ftruncateSync, openSync, writeSync } from 'node:fs';
import type { UsageError } from '../../shared/text/errors.ts';
import { fileProblem } from '../../shared/files/file-problem.ts';
import { cannotWrite, isStream, writeOutput } from '../../shared/files/write.ts';
import { Recording } from './recording.ts';
import type { Action, Setup } from './script.ts';

/** Keeps a recording in a file as it happens, unbuffered, so that the file is whole however the process ends. */
export class Recorder {
  /** Why the file ends before the session does. A full disk is no reason to end the game. */
  problem: UsageError | undefined;
  private length: number;
  private lastLineAt = 0;

  /** A pipe or a terminal has no `file`: it gets the whole recording at the end. */
  private constructor(
    readonly path: string,
    private readonly recording: Recording,
    private readonly file?: number,
  ) {
    this.length = Buffer.byteLength(recording.text());
  }

  static async open(path: string, setup: Setup): Promise<Recorder> {
    const recording = new Recording(setup);
    if (isStream(path)) return new Recorder(path, recording);
    await writeOutput(path, recording.text());
    return new Recorder(path, recording, openSync(path, 'r+'));
  }

  add(action: Action): void {
    const { line, replacesLast } = this.recording.add(action);
    if (this.file === undefined || this.problem) return;
    const bytes = Buffer.from(`${line}\n`);
    if (!replacesLast) this.lastLineAt = this.length;
    try {
      for (let done = 0; done < bytes.length;)
        done += writeSync(this.file, bytes, done, bytes.length - done, this.lastLineAt + done);
      this.length = this.lastLineAt + bytes.length;
    } catch (error) {
      this.problem = cannotWrite(this.path, `${fileProblem(error)}, so the recording ends early`);
      ftruncateSync(this.file, this.lastLineAt);
    }
  }

  async close(): Promise<void> {
    if (this.file === undefined) await writeOutput(this.path, this.recording.text());
    else closeSync(this.file);
  }
}
