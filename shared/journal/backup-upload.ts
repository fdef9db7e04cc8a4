import { type Backed, BadBackup, LARGEST_BACKUP_BYTES, decodeAnyBackup } from './backup-format.ts';
import { decodeText } from '../text/decode-text.ts';

/** What is used of a browser's File. */
interface Upload {
  name: string;
  size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** What is in a backup that was chosen or dropped. A file that is far too large is refused unread. */
export async function backupInFile(file: Upload): Promise<Backed> {
  if (file.size > LARGEST_BACKUP_BYTES) throw new BadBackup('foreign', file.name);
  return decodeAnyBackup(decodeText(new Uint8Array(await file.arrayBuffer())), file.name);
}
