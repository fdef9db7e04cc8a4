/** A class and its results as a file: JSON, with a CRC of its content. */
import { crc32 } from '../text/latin1.ts';
import { type ClassV1, fromVersion1 } from './class-v1.ts';
import type { Class } from './class.ts';
import { BadParcel } from './limits.ts';
import type { StoredFolder } from './results.ts';

const FORMAT = 'number-maze-class';
const VERSION = 2;

export interface ClassFile {
  klass: Class;
  folders: StoredFolder[];
}

export function encodeClassFile({ klass, folders }: ClassFile): string {
  const content = { class: klass, folders };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, crc: crc32(JSON.stringify(content)), content })}\n`;
}

export function decodeClassFile(text: string): ClassFile {
  if (!text.includes(`"${FORMAT}"`)) throw new BadParcel('foreign');
  let file;
  try {
    file = JSON.parse(text) as {
      version: number;
      crc: number;
      content?: { class: Class | ClassV1; folders: StoredFolder[] };
    };
  } catch {
    throw new BadParcel('damaged');
  }
  const { version, crc, content } = file;
  if (version > VERSION) throw new BadParcel('later');
  if (!content || crc32(JSON.stringify(content)) !== crc) throw new BadParcel('damaged');
  const klass = version === 1 ? fromVersion1(content.class as ClassV1) : (content.class as Class);
  return { klass, folders: content.folders };
}
