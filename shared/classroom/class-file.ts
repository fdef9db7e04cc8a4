/** A class and its results as a file: JSON, with a CRC of its content. */
import { crc32 } from '../text/latin1.ts';
import { type Class, type Pupil, numbersOf } from './class.ts';
import { BadParcel } from './limits.ts';
import type { Folder } from './results.ts';

const FORMAT = 'number-maze-class';
const VERSION = 1;

export interface ClassFile {
  klass: Class;
  folders: Folder[];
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
      content?: { class: Class; folders: Folder[] };
    };
  } catch {
    throw new BadParcel('damaged');
  }
  const { version, crc, content } = file;
  if (version > VERSION) throw new BadParcel('later');
  if (!content || crc32(JSON.stringify(content)) !== crc) throw new BadParcel('damaged');
  return { klass: content.class, folders: content.folders };
}

/** The file's list stands. Children and tasks that came after it are kept, as their numbers must not come again. */
export function restored(saved: Class, here: Class | undefined): Class {
  if (!here) return saved;
  const known = new Set(saved.pupils.flatMap(numbersOf));
  const unknown = (pupil: Pupil | undefined): number[] =>
    pupil?.formerly?.filter((old) => !known.has(old)) ?? [];
  const listed = saved.pupils.map((pupil): Pupil => {
    const now = here.pupils.find(({ number }) => number === pupil.number);
    return { ...pupil, formerly: [...(pupil.formerly ?? []), ...unknown(now)] };
  });
  const later = here.pupils
    .filter(({ number }) => !known.has(number))
    .map((pupil): Pupil => ({ ...pupil, formerly: unknown(pupil), hasLeft: true }));
  return {
    ...(here.tasks.length > saved.tasks.length ? here : saved),
    list: saved.list,
    overrides: saved.overrides,
    pupils: [...listed, ...later],
    lastNumber: Math.max(saved.lastNumber, here.lastNumber),
  };
}
