import { copySoon } from './copies.ts';

const PREFIX = 'number-maze:';

/** False from the moment that anything could not be stored. */
export let isAllKept = true;

export function noteUnkept(): void {
  isAllKept = false;
}

function parse(text: string | null): { version?: number } | undefined {
  try {
    return JSON.parse(text!) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Versioned values in localStorage, which unlike IndexedDB is written even as a tab closes. Each has a key of its own, so
 * that tabs do not write over each other's. What cannot be stored lasts in memory for the visit.
 */
export class Shelf<Value extends object> {
  private readonly prefix: string;
  private readonly unkept = new Map<string, Value | undefined>();

  /** A value's key is the name, then its id. `upgrade` brings a value of an earlier version up to date as it is read. */
  constructor(
    name: string,
    private readonly version = 1,
    private readonly upgrade: (earlier: never, version: number) => Value | undefined = (same) => same,
  ) {
    this.prefix = PREFIX + name;
  }

  get(id = ''): Value | undefined {
    if (this.unkept.has(id)) return this.unkept.get(id);
    try {
      const { version = NaN, ...value } = parse(localStorage.getItem(this.prefix + id)) ?? {};
      if (version === this.version) return value as Value;
      return version < this.version ? this.upgrade(value as never, version) : undefined;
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

  /** No value removes it. What a later release has stored is never written over. Returns whether it was stored. */
  set(value: Value | undefined, id = ''): boolean {
    const { version } = this;
    const key = this.prefix + id;
    try {
      if ((parse(localStorage.getItem(key))?.version ?? 0) > version) throw new RangeError(key);
      if (value) localStorage.setItem(key, JSON.stringify({ version, ...value }));
      else localStorage.removeItem(key);
      this.unkept.delete(id);
      copySoon(key);
      return true;
    } catch {
      this.unkept.set(id, value);
      noteUnkept();
      return false;
    }
  }

  /** Calls back when another tab changes any of the values. Returns the way to stop. */
  watch(onChange: () => void): () => void {
    const follow = ({ key }: StorageEvent): void => {
      if (!key || key.startsWith(this.prefix)) onChange();
    };
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }
}
