import type { VNode } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { ThingPicture } from '../tutor/drawn-things.tsx';
import { THINGS, type Thing, isWorn } from '../tutor/things.ts';
import { WearsContext } from '../views/mascot.tsx';

/**
 * Where the middle of each thing goes, and its size. One em is the smaller side of a cell. Things stand at the piece's
 * edges, to hide no number, and what is worn on the face has the size that puts it on the piece's eyes.
 */
const PLACES: Record<Thing['place'], string> = {
  head: 'left: calc(50% - .33em); top: -.09em; width: .52em; rotate: -30deg',
  face: 'left: 50%; top: .085em; width: .8em',
  neck: 'left: 50%; top: 92%; width: .42em',
  hand: 'left: calc(100% - .08em); top: .05em; width: .5em',
  feet: 'left: 84%; top: 94%; width: .42em',
  side: 'left: .1em; top: 90%; width: .42em',
};

/** The child's things, on the piece in the maze. */
export default function Outfit(): VNode[] {
  const wears = useContext(WearsContext);
  const drawn = ({ id, place }: Thing): VNode => (
    <ThingPicture key={id} id={id} class="worn" style={PLACES[place]} />
  );
  return useMemo(() => THINGS.filter((thing) => isWorn(wears, thing)).map(drawn), [wears]);
}
