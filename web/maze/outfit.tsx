import type { VNode } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { ThingPicture } from '../tutor/drawn-things.tsx';
import { THINGS, isWorn } from '../tutor/things.ts';
import { WearsContext } from '../views/mascot.tsx';
import './outfit.css';

/** The child's things on the piece. They are smaller than on the mascot and stand at its edges, to hide no number. */
export default function Outfit(): VNode {
  const wears = useContext(WearsContext);
  return useMemo(
    () => (
      <>
        {THINGS.filter((thing) => isWorn(wears, thing)).map(({ id, place }) => (
          <ThingPicture key={id} id={id} class={`worn on-${place}`} />
        ))}
      </>
    ),
    [wears],
  );
}
