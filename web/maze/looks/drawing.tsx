import type { VNode } from 'preact';
import type { Stroke } from '../../views/shapes.ts';

/** On a grid of 24. */
export type Sprite = Stroke[];

export function Drawing({ sprite }: { sprite: Sprite }): VNode {
  return (
    <svg class="icon drawing" viewBox="0 0 24 24" aria-hidden="true">
      {sprite.map(([fill, path]) => (
        <path key={path} d={path} fill={fill || 'none'} />
      ))}
    </svg>
  );
}
