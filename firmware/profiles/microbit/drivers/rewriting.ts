/** Tidies the log into the spare area, which counts only once it is whole. */
import type { LogFile } from '../../../../shared/saves/log.ts';
import { tidyLog } from '../../../../shared/saves/tidying.ts';
import { commitLog, createLog } from './log-file.ts';

/** A power cut leaves the old log as it was, so a start has nothing to finish. */
export function finishRewriting(): void {}

export function rewriteLog(log: LogFile, withMemory: (work: () => void) => void): void {
  withMemory(() => {
    if (tidyLog(log, createLog)) commitLog();
  });
}
