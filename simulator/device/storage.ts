import { FileName, Flash } from '#profile/flash-map.ts';
import { bytesOf, stringOf } from '../../shared/text/latin1.ts';
import { faultUnless } from './fault.ts';

const WORD = 4;
const SIZE = Flash.PageSize * Flash.Pages;
const LOG_PAGE = Flash.LogPage - Flash.Start;

/** Where the log lives between runs. It is opened at its first use in a callback, and closed after it. */
export interface LogStore {
  open(): Uint8Array | undefined;
  close(changed?: Uint8Array): void;
}

/** Unwinds the firmware when the power is cut. */
export class PowerCut extends Error {}

interface StoredFile {
  name: string;
  /** Of the data, from the start of Storage. */
  offset: number;
  size: number;
}

/** Espruino's Storage on three pages of flash, written word by word so that the power can fail between any two. */
export class Storage {
  readonly flash = new Uint8Array(SIZE).fill(0xff);
  wordWrites = 0;
  erases = 0;
  /** Counts down with each word written or page erased. The power is cut at 0. */
  operationsUntilCut = Infinity;
  private readonly contents = new Map<string, string | undefined>();
  private operationsWhenOpened: number | undefined;

  constructor(
    files: { name: string; content: string }[],
    private readonly logStore?: LogStore,
  ) {
    for (const file of files) this.place(this.end(), file.name, bytesOf(file.content));
  }

  /** A copy of the log's bytes. */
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

  erasePage(address: number): void {
    faultUnless(
      address === Flash.LogPage,
      'Only the page of the log may be erased: the others hold the program.',
    );
    this.openLogStore();
    this.flash.fill(0xff, LOG_PAGE);
    this.erases++;
    this.finishOperation();
  }

  closeLogStore(): void {
    if (this.operationsWhenOpened === undefined) return;
    const isChanged = this.wordWrites + this.erases > this.operationsWhenOpened;
    this.operationsWhenOpened = undefined;
    this.logStore?.close(isChanged ? this.log() : undefined);
  }

  private openLogStore(): void {
    if (!this.logStore || this.operationsWhenOpened !== undefined) return;
    const log = this.logStore.open();
    this.operationsWhenOpened = this.wordWrites + this.erases;
    if (log) this.place(LOG_PAGE, FileName.Log, log);
  }

  private place(offset: number, name: string, data: Uint8Array): void {
    this.flash.set(header(name, data.length), offset);
    this.flash.set(data, offset + Flash.FileHeader);
    this.contents.delete(name);
  }

  private program(start: number, bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length;) {
      do this.flash[start + at] &= bytes[at];
      while (++at < bytes.length && (start + at) % WORD);
      this.wordWrites++;
      this.finishOperation();
    }
  }

  private finishOperation(): void {
    this.contents.clear();
    if (--this.operationsUntilCut === 0) throw new PowerCut();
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

function endOf(file: StoredFile | undefined): number {
  return file ? file.offset + Math.ceil(file.size / WORD) * WORD : 0;
}

function header(name: string, size: number): Uint8Array {
  const bytes = new Uint8Array(Flash.FileHeader);
  new DataView(bytes.buffer).setUint32(0, size, true);
  bytes.set(bytesOf(name), WORD);
  return bytes;
}
