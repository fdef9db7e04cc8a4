import type { VNode } from 'preact';
import { useWords } from '../words.ts';
import { Icon } from './icon.tsx';

export function Stars({ count = 0 }: { count?: number }): VNode {
  const t = useWords();
  return (
    <span class="stars" role="img" aria-label={t('stars', { count })}>
      {[0, 1, 2].map((at) => (
        <span key={at} class={at < count ? 'won' : undefined}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
