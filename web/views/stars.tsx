import type { VNode } from 'preact';
import { useWords } from '../words.ts';
import { Icon } from './icon.tsx';

/** Three of a thing, of which the first few are won. */
export function Trio({ count, label, children }: { count: number; label: string; children: VNode }): VNode {
  return (
    <span class="stars" role="img" aria-label={label}>
      {[0, 1, 2].map((at) => (
        <span key={at} class={at < count ? 'won' : undefined}>
          {children}
        </span>
      ))}
    </span>
  );
}

export function Stars({ count = 0 }: { count?: number }): VNode {
  const label = useWords()('stars', { count });
  return (
    <Trio {...{ count, label }}>
      <Icon name="star" />
    </Trio>
  );
}
