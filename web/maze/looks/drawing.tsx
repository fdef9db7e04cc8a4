import type { VNode } from 'preact';

/** A fill, or "" for a line, and its path on a grid of 24. */
export type Sprite = [fill: string, path: string][];

export function Drawing({ sprite }: { sprite: Sprite }): VNode {
  return (
    <svg class="icon drawing" viewBox="0 0 24 24" aria-hidden="true">
      {sprite.map(([fill, path]) => (
        <path key={path} d={path} fill={fill || 'none'} />
      ))}
    </svg>
  );
}
