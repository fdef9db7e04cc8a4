/**
 * The browser's history, as a count of screens. Its Back then means "one screen up", whatever address an entry has.
 * An entry also holds the tab's child, which a reload keeps and a new link does not.
 */
interface Mark {
  depth: number;
  child?: string;
}

interface Listeners {
  onBack: (steps: number) => void;
  /** A link from outside, the address bar, or Forward. */
  onAddress: (child: string | undefined) => void;
}

export class Address {
  private depth: number;

  constructor({ onBack, onAddress }: Listeners) {
    this.depth = (history.state as Mark | null)?.depth ?? 0;
    addEventListener('popstate', ({ state }: { state: Mark | null }) => {
      const before = this.depth;
      this.depth = state?.depth ?? before + 1;
      if (this.depth < before) onBack(before - this.depth);
      else onAddress(state?.child);
    });
  }

  get child(): string | undefined {
    return (history.state as Mark | null)?.child;
  }

  /** Adds entries until there is one for each screen above this one. */
  show(hash: string, depth: number, child: string | undefined): void {
    const write = (how: 'pushState' | 'replaceState'): void =>
      history[how]({ depth: this.depth, child } satisfies Mark, '', hash || location.href.split('#')[0]);
    const isSame = location.hash === hash && this.child === child;
    if (!history.state || (this.depth >= depth && !isSame)) write('replaceState');
    while (this.depth < depth) {
      this.depth++;
      write('pushState');
    }
  }

  /** Back from the top screen. */
  leave(): void {
    history.go(-this.depth - 1);
  }
}
