const PREFIX = 'number-maze:';
const VERSION = 1;

/**
 * One versioned value in localStorage. That, unlike IndexedDB, is written at once, so the save that is
 * made as a tab closes is kept. What cannot be stored lasts in memory for the visit.
 */
export class Shelf<Value extends object> {
  readonly key: string;
  /** False while storage is blocked or full, or holds something that this release must not write over. */
  isKept = true;
  private value: Value | undefined;
  private text: string | null = null;
  private isForeign = false;

  constructor(
    name: string,
    private readonly isWhole: (value: Partial<Value>) => boolean,
  ) {
    this.key = PREFIX + name;
  }

  /** Looks afresh, since another tab may have written. An unchanged value is the same object. */
  read(): Value | undefined {
    try {
      const text = localStorage.getItem(this.key);
      if (text === this.text) return this.value;
      this.text = text;
      this.value = this.parse(text);
      this.isForeign = text !== null && !this.value;
      this.isKept = !this.isForeign;
    } catch {
      this.isKept = false;
    }
    return this.value;
  }

  write(value: Value): void {
    this.read();
    this.value = value;
    if (this.isForeign) return;
    const text = JSON.stringify({ version: VERSION, ...value });
    try {
      localStorage.setItem(this.key, text);
      [this.text, this.isKept] = [text, true];
    } catch {
      this.isKept = false;
    }
  }

  /** Gives up what could not be read, for a player who asks to put something in its place. */
  allowOverwriting(): void {
    this.read();
    this.isForeign = false;
  }

  parse(text: string | null): Value | undefined {
    try {
      const { version, ...value } = JSON.parse(text ?? '') as Value & { version: unknown };
      return version === VERSION && this.isWhole(value as Value) ? (value as Value) : undefined;
    } catch {
      return undefined;
    }
  }
}
