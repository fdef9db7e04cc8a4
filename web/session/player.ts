import type { Child } from '../../shared/journal/journal.ts';
import { knownClasses } from '../class/known-classes.ts';
import { type Store, newId } from '../storage/store.ts';

const KEY = 'number-maze:player';

/** Anyone in the class may have picked such a tablet up. */
export function isClassTablet(): boolean {
  return knownClasses.all().length > 0;
}

/** Who is playing in this tab. The choice outlasts a reload, and Back and Forward do not change it. */
export class Player {
  private id: string | undefined;

  constructor(private readonly store: Store) {}

  /** If the chosen child has been removed there is nobody, since the next in line must not get the games. */
  get child(): Child | undefined {
    return this.store.child(this.id);
  }

  /** Whether there is anybody to choose, while nobody is chosen. */
  get isInDoubt(): boolean {
    return !this.child && (this.store.children.length > 0 || isClassTablet());
  }

  choose(id: string | undefined): void {
    this.id = id;
    try {
      sessionStorage.setItem(KEY, id ?? '');
    } catch {
      // Where storage is blocked, a reload has no child to come back to.
    }
  }

  /** Takes up the choice that was made before a reload. */
  recall(): void {
    try {
      this.id = sessionStorage.getItem(KEY) || undefined;
    } catch {
      this.id = undefined;
    }
  }

  /** Someone who has the device to themselves is never asked. */
  chooseIfAlone(): void {
    const [first, second] = this.store.children;
    if (this.id && !first) this.choose(undefined);
    else if (!this.id && first && !second && !isClassTablet()) this.choose(first.id);
  }

  own(): Child {
    if (!this.child) {
      this.choose(newId());
      this.store.addFirstChild(this.id!);
    }
    return this.child!;
  }
}
