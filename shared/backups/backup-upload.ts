import type { Bytes } from '../engine/bytes.ts';
import { BadBackup, LARGEST_BACKUP_BYTES, decodeBackup } from './backup-format.ts';
import { decodeText } from '../text/decode-text.ts';

/** What is used of a browser's File. */
interface Upload {
  name: string;
  size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** The log in a backup that was chosen or dropped. A file that is far too large is refused unread. */
export async function logInFile(file: Upload): Promise<Bytes> {
  if (file.size > LARGEST_BACKUP_BYTES) throw new BadBackup('foreign', file.name);
  return decodeBackup(decodeText(new Uint8Array(await file.arrayBuffer())), file.name);
}
