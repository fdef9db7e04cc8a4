import type { VNode } from 'preact';

/** A fill, or "" for a line, and its path on a grid of 24. */
export type Sprite = [fill: string, path: string][];

export function Drawing({ sprite }: { sprite: Sprite }): VNode {
  return (
    <g stroke="#2b2453" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round">
      {sprite.map(([fill, path]) => (
        <path key={path} d={path} fill={fill || 'none'} />
      ))}
    </g>
  );
}
