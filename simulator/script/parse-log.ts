import { inflateSync } from 'node:zlib';
import { Flash } from '#profile/flash-map.ts';
import { UsageError } from '../../shared/text/errors.ts';
import { NO_LOG } from './script.ts';

export function logFromText(text: string): Uint8Array | undefined {
  if (text.toLowerCase() === NO_LOG) return undefined;
  try {
    const log = inflateSync(Buffer.from(text, 'base64'), { maxOutputLength: Flash.LogSize });
    if (log.length === Flash.LogSize) return new Uint8Array(log);
  } catch {
    // Reported below, with a log of the wrong length.
  }
  throw new UsageError('the log is damaged. It must stay on one line, exactly as it was recorded.');
}
