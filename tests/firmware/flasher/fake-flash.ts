// The Pico's three Storage pages, and how Espruino 2v29 reads them (src/jsflash.c).
// It shares no code with the flasher, so that the two cannot be wrong in the same way.
export const START = 0x08004000;
export const PAGE = 16384;
const SIZE = 3 * PAGE;
const HEADER = 32;
const SPARE_START = 0x08060000;

export class PowerCut extends Error {}

export class FakeFlash {
  operations = 0;
  erasedPages = [];
  /** The power goes after this many operations. */
  cutAfter = Infinity;
  /** An offset whose byte no longer takes a write. */
  wornAt = -1;
  onOperation = () => {};
  /** Writes and erases outside Storage, which would destroy Espruino. */
  strays = [];
  /** The page that the chip is not sold with. A host may write there, but never erase it. */
  spare = Buffer.alloc(8 * PAGE, 0xff);

  constructor(public bytes = Buffer.alloc(SIZE, 0xff)) {}

  area(address, length) {
    const [bytes, at] = this.placeOf(address);
    return bytes.toString('latin1', at, at + length);
  }

  placeOf(address) {
    return address < SPARE_START ? [this.bytes, address - START] : [this.spare, address - SPARE_START];
  }

  erasePage(address) {
    const page = Math.floor((address - START) / PAGE);
    if (!(page >= 0 && page < 3)) return void this.strays.push(address);
    this.bytes.fill(0xff, page * PAGE, (page + 1) * PAGE);
    this.erasedPages.push(page);
    this.count();
  }

  /** A word at a time, and bits only ever go from 1 to 0. */
  write(data, address) {
    const [bytes, start] = this.placeOf(address);
    if (!(start >= 0 && start + data.length <= bytes.length)) return void this.strays.push(address);
    for (let i = 0, at = start; i < data.length; i++, at++) {
      if (at !== this.wornAt) bytes[at] &= data.charCodeAt(i);
      if (at % 4 === 3 || i === data.length - 1) this.count();
    }
  }

  count() {
    this.operations++;
    this.onOperation();
    if (this.operations >= this.cutAfter) throw new PowerCut();
  }

  header(at) {
    const size = this.bytes.readUInt32LE(at);
    const length = size & 0xffffff;
    if (size === 0xffffffff || size === 0 || at + HEADER + length > SIZE) return undefined;
    const name = this.bytes.toString('latin1', at + 4, at + HEADER).split('\0')[0];
    return { at, name, length, address: START + at + HEADER, next: (at + HEADER + length + 3) & ~3 };
  }

  /** jsfGetNextFileHeader: past a bad header it tries the start of the next page, once. */
  walk() {
    const headers = [];
    let at = 0;
    for (let header = this.header(0); header; header = this.header(at)) {
      headers.push(header);
      at = header.next;
      if (at + HEADER > SIZE) return { headers };
      const nextPage = at - (at % PAGE) + PAGE;
      if (!this.header(at) && nextPage < SIZE) at = nextPage;
    }
    return { headers, stoppedAt: at };
  }

  /** jsfIsBankStorageValid. Espruino erases everything at power-on when this is false. */
  isValid() {
    const { stoppedAt } = this.walk();
    if (stoppedAt === undefined) return true;
    return this.bytes
      .subarray(stoppedAt, stoppedAt ? stoppedAt + HEADER : SIZE)
      .every((byte) => byte === 0xff);
  }

  files() {
    return this.walk().headers.filter(({ name }) => name);
  }

  find(name) {
    return this.files().find((file) => file.name === name);
  }

  read(name) {
    const file = this.find(name);
    return file && this.area(file.address, file.length);
  }

  /** Adds a file after the last one. */
  add(name, content, length = content.length) {
    const at = this.walk().headers.at(-1)?.next ?? 0;
    if (at + HEADER + length > SIZE) throw new Error('Unable to find or create file');
    const size = String.fromCharCode(length & 255, length >> 8, 0, 0);
    this.write(size + name.padEnd(HEADER - 4, '\0') + content, START + at);
  }
}
