import { useLayoutEffect } from 'preact/hooks';
import type { Child, Entry } from '../../shared/journal/journal.ts';
import type { Store } from '../storage/store.ts';

const NONE: Entry[] = [];

/** A child's entries, or nothing until they have come. The page is then drawn again. */
export function useEntries(store: Store, child: Child | undefined): Entry[] | undefined {
  useLayoutEffect(() => void (child && store.load(child.id)), [child?.id]);
  return child ? store.entries(child.id) : NONE;
}
