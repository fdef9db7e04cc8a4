const PREFIX = 'number-maze:';
const VERSION = 1;

/** False from the moment that anything could not be stored. */
export let isAllKept = true;

export function noteUnkept(): void {
  isAllKept = false;
}

function parse(text: string | null): { version?: unknown } | undefined {
  try {
    return JSON.parse(text!) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Versioned values in localStorage, which unlike IndexedDB is written at once. Each has a key of its own, so that tabs
 * do not write over each other's. What cannot be stored lasts in memory for the visit.
 */
export class Shelf<Value extends object> {
  private readonly prefix: string;
  private readonly unkept = new Map<string, Value | undefined>();

  /** A value's key is the name, then its id. */
  constructor(name: string) {
    this.prefix = PREFIX + name;
  }

  get(id = ''): Value | undefined {
    if (this.unkept.has(id)) return this.unkept.get(id);
    try {
      const { version, ...value } = parse(localStorage.getItem(this.prefix + id)) ?? {};
      return version === VERSION ? (value as Value) : undefined;
    } catch {
      noteUnkept();
      return undefined;
    }
  }

  all(): Value[] {
    const ids = new Set(this.unkept.keys());
    try {
      for (const key of Object.keys(localStorage))
        if (key.startsWith(this.prefix)) ids.add(key.slice(this.prefix.length));
    } catch {
      noteUnkept();
    }
    return [...ids].flatMap((id) => this.get(id) ?? []);
  }

  /** No value removes it. What a later release has stored is never written over. */
  set(value: Value | undefined, id = ''): void {
    const key = this.prefix + id;
    try {
      if ((parse(localStorage.getItem(key))?.version ?? VERSION) !== VERSION) throw new RangeError(key);
      if (value) localStorage.setItem(key, JSON.stringify({ version: VERSION, ...value }));
      else localStorage.removeItem(key);
      this.unkept.delete(id);
    } catch {
      this.unkept.set(id, value);
      noteUnkept();
    }
  }
}
