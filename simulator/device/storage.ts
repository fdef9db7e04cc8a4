import { FileName, Flash } from '../../firmware/profiles/pico/flash-map.ts';
import { Spare } from '../../firmware/profiles/pico/spare-page.ts';
import { bytesOf, stringOf } from '../../shared/text/latin1.ts';
import { faultUnless } from './fault.ts';
import { FlashMemory, type LogStore, WORD } from './flash-memory.ts';

export type { LogStore };

const SIZE = Flash.PageSize * Flash.Pages;
const LOG_PAGE = Flash.LogPage - Flash.Start;

interface StoredFile {
  name: string;
  /** Of the data, from the start of Storage. */
  offset: number;
  size: number;
}

/** Espruino's Storage on the Pico's three pages of flash, and after it the spare page. */
export class Storage extends FlashMemory {
  /** A view of that page. */
  readonly spare = this.flash.subarray(SIZE);
  /** False for a chip whose spare page takes no writes. */
  hasSpare = true;

  constructor(files: { name: string; content: string }[], logStore?: LogStore) {
    super(SIZE + Spare.Size, logStore);
    for (const file of files) this.place(this.end(), file.name, bytesOf(file.content));
  }

  log(): Uint8Array | undefined {
    const file = this.find(FileName.Log);
    return file && this.flash.slice(file.offset, file.offset + file.size);
  }

  read(name: string): string | undefined {
    if (name === FileName.Log) this.openLogStore();
    if (!this.contents.has(name)) {
      const file = this.find(name);
      this.contents.set(name, file && stringOf(this.flash.subarray(file.offset, file.offset + file.size)));
    }
    return this.contents.get(name);
  }

  write(name: string, text: string, offset: number, size = text.length): void {
    this.openLogStore();
    let file = this.find(name);
    if (offset === 0) {
      faultUnless(
        !file,
        `Writing at offset 0 deletes ${name} and makes Storage compact, which a power cut turns into a wipe.`,
      );
      faultUnless(size + Flash.FileHeader <= this.getFree(), 'Unable to find or create file');
      file = { name, offset: this.end() + Flash.FileHeader, size };
      this.program(this.end(), header(name, size));
    }
    faultUnless(file && offset + text.length <= file.size, `${name} has no room at ${offset}.`);
    const start = file.offset + offset;
    const isBlank = this.flash.subarray(start, start + text.length).every((byte) => byte === 0xff);
    faultUnless(isBlank, 'File already written with different data');
    this.program(start, bytesOf(text));
  }

  getFree(): number {
    return SIZE - this.end();
  }

  addressOf(content: string): number {
    const file = this.files().find(({ name }) => this.contents.get(name) === content);
    return file ? Flash.Start + file.offset : 0;
  }

  readSpare(address: number, length: number): string {
    const start = spareOffset(address, length);
    return stringOf(this.flash.subarray(start, start + length));
  }

  writeSpare(text: string, address: number): void {
    const start = spareOffset(address, text.length);
    if (this.hasSpare) this.program(start, bytesOf(text));
  }

  erasePage(address: number): void {
    if (address === Spare.Start) return this.erase(SIZE, SIZE + Spare.Size);
    faultUnless(
      address === Flash.LogPage,
      'Only the page of the log and the spare one may be erased: the others hold the program.',
    );
    this.openLogStore();
    this.erase(LOG_PAGE, SIZE);
  }

  protected placeLog(log: Uint8Array): void {
    this.place(LOG_PAGE, FileName.Log, log);
  }

  private place(offset: number, name: string, data: Uint8Array): void {
    this.flash.set(header(name, data.length), offset);
    this.flash.set(data, offset + Flash.FileHeader);
    this.contents.delete(name);
  }

  private files(): StoredFile[] {
    const files: StoredFile[] = [];
    const words = new DataView(this.flash.buffer);
    for (let at = 0; at + Flash.FileHeader <= SIZE && words.getInt32(at) !== -1; at = endOf(files.at(-1))) {
      const name = stringOf(this.flash.subarray(at + WORD, at + Flash.FileHeader)).split('\0')[0];
      files.push({ name, offset: at + Flash.FileHeader, size: words.getUint32(at, true) });
    }
    return files;
  }

  private find(name: string): StoredFile | undefined {
    return this.files().find((file) => file.name === name);
  }

  private end(): number {
    return endOf(this.files().at(-1));
  }
}

function spareOffset(address: number, length: number): number {
  const offset = address - Spare.Start;
  faultUnless(
    offset >= 0 && offset + length <= Spare.Size,
    'Only the spare page may be used by its address.',
  );
  return SIZE + offset;
}

function endOf(file: StoredFile | undefined): number {
  return file ? file.offset + Math.ceil(file.size / WORD) * WORD : 0;
}

function header(name: string, size: number): Uint8Array {
  const bytes = new Uint8Array(Flash.FileHeader);
  new DataView(bytes.buffer).setUint32(0, size, true);
  bytes.set(bytesOf(name), WORD);
  return bytes;
}
