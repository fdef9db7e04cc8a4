import { Flash } from '../../../firmware/profiles/microbit/flash-map.ts';
import { LogArea, generationIn, liveArea, markFor } from '../../../firmware/profiles/microbit/log-areas.ts';
import { bytesOf, stringOf } from '../../../shared/text/latin1.ts';
import { faultUnless } from '../fault.ts';
import { FlashMemory, type LogStore, WORD } from '../flash-memory.ts';

const SIZE = 2 * LogArea.Size;
const MOST_WRITES = 2;

/** The micro:bit's two areas for the log. Its Storage holds only the program, and is never written. */
export class LogAreas extends FlashMemory {
  private readonly timesWritten = new Uint8Array(SIZE / WORD);

  constructor(
    private readonly files: { name: string; content: string }[],
    logStore?: LogStore,
  ) {
    super(SIZE, logStore);
  }

  log(): Uint8Array | undefined {
    const live = this.live();
    const start = live - LogArea.First + LogArea.LogOffset;
    return live ? this.flash.slice(start, start + Flash.LogSize) : undefined;
  }

  read(name: string): string | undefined {
    return this.files.find((file) => file.name === name)?.content;
  }

  memoryArea(address: number, length: number): string {
    const start = this.open(address, length);
    const key = `${start} ${length}`;
    if (!this.contents.has(key)) this.contents.set(key, stringOf(this.flash.subarray(start, start + length)));
    return this.contents.get(key)!;
  }

  write(text: string, address: number): void {
    const start = this.open(address, text.length);
    const isBlank = this.flash.subarray(start, start + text.length).every((byte) => byte === 0xff);
    faultUnless(isBlank, `Flash at ${address} is written already.`);
    for (let at = 0; at < text.length;) {
      const word = Math.floor((start + at) / WORD);
      const end = (word + 1) * WORD - start;
      faultUnless(
        ++this.timesWritten[word] <= MOST_WRITES,
        'A word of flash bears two writes between erases.',
      );
      this.program(start + at, bytesOf(text.slice(at, end)));
      at = end;
    }
  }

  erasePage(address: number): void {
    const start = this.open(address, Flash.PageSize);
    faultUnless(start % Flash.PageSize === 0, `No page starts at ${address}.`);
    this.timesWritten.fill(0, start / WORD, (start + Flash.PageSize) / WORD);
    this.erase(start, start + Flash.PageSize);
  }

  protected placeLog(log: Uint8Array): void {
    if (!this.live()) this.flash.set(bytesOf(markFor(1)));
    const start = this.live() - LogArea.First + LogArea.LogOffset;
    if (log.every((byte, at) => byte === this.flash[start + at])) return;
    this.flash.set(log, start);
    // As a flasher leaves it.
    for (let at = start; at < start + log.length; at += WORD)
      this.timesWritten[at / WORD] = Number(this.flash.subarray(at, at + WORD).some((byte) => byte !== 0xff));
    this.contents.clear();
  }

  /** Returns where the address is in `flash`. */
  private open(address: number, length: number): number {
    const start = address - LogArea.First;
    faultUnless(start >= 0 && start + length <= SIZE, "Only the log's two areas are the game's to use.");
    this.openLogStore();
    return start;
  }

  private live(): number {
    const [first, second] = [0, LogArea.Size].map((start) =>
      generationIn(stringOf(this.flash.subarray(start, start + LogArea.MarkSize))),
    );
    return liveArea(first, second);
  }
}
