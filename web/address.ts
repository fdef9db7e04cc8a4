/** The browser's history, as a count of screens. Its Back then means "one screen up", whatever address an entry has. */
interface Mark {
  depth: number;
  /** Whether the maze that the address names was hidden, so that a reload does not start its clock. */
  isPaused?: boolean;
}

interface Listeners {
  onBack: (steps: number) => void;
  /** A link from outside, the address bar, or Forward. */
  onAddress: (isNewLink: boolean) => void;
}

const mark = (): Mark | null => history.state as Mark | null;

export class Address {
  private depth = mark()?.depth ?? 0;

  constructor({ onBack, onAddress }: Listeners) {
    addEventListener('popstate', () => {
      const before = this.depth;
      this.depth = mark()?.depth ?? before + 1;
      if (this.depth < before) onBack(before - this.depth);
      else onAddress(this.isNewLink);
    });
  }

  /** Whether the page has not shown this entry yet, as it has before a reload or Forward. */
  get isNewLink(): boolean {
    return !mark();
  }

  get isPaused(): boolean {
    return Boolean(mark()?.isPaused);
  }

  /** Adds entries until there is one for each screen above this one. */
  show(hash: string, depth: number, isPaused: boolean): void {
    const write = (how: 'pushState' | 'replaceState'): void => {
      const state: Mark = { depth: this.depth, isPaused: isPaused && this.depth >= depth };
      history[how](state, '', hash || location.href.split('#')[0]);
    };
    const isSame = location.hash === hash && this.isPaused === isPaused;
    if (this.isNewLink || (this.depth >= depth && !isSame)) write('replaceState');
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
