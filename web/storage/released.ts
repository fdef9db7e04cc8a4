/** What the first release of the page stored. It is read, and never written. */
import { Shelf } from './shelf.ts';
import type { Store } from './store.ts';

export function hasReleasedStorage({ settings }: Store): boolean {
  return !settings.isMigrated && ['log', 'daily', 'preferences'].some((name) => new Shelf(name).get());
}
