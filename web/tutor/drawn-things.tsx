import type { SVGAttributes, VNode } from 'preact';
import { PLACES, THINGS, type Thing, isWorn, thingWith } from './things.ts';

function Strokes({ thing }: { thing: Thing }): VNode {
  return (
    <g stroke="#2b2453" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">
      {thing.strokes.map(([fill, path]) => (
        <path
          key={path}
          d={path}
          fill={fill || 'none'}
          fill-rule={thing.place === 'face' ? 'evenodd' : undefined}
        />
      ))}
    </g>
  );
}

/** Goes inside the mascot's picture. */
export function Worn({ wears }: { wears: string }): VNode {
  return (
    <>
      {THINGS.filter((thing) => isWorn(wears, thing)).map((thing) => (
        <Strokes key={thing.id} thing={thing} />
      ))}
    </>
  );
}

/** One thing alone, as on a button. */
export function ThingPicture({ id, ...box }: { id: string } & SVGAttributes<SVGSVGElement>): VNode {
  const thing = thingWith(id)!;
  return (
    <svg viewBox={PLACES[thing.place]} overflow="visible" aria-hidden="true" {...box}>
      <Strokes thing={thing} />
    </svg>
  );
}
