import { type SVGAttributes, type VNode, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { useThings } from '../tutor/later.ts';

const FACES = {
  happy: 'M38 66q12 13 24 0',
  cheering: 'M36 63h28a14 15 0 01-28 0z',
  thinking: 'M42 71h14',
};

/** Child.wears, of whoever is playing. */
export const WearsContext = createContext('');

interface MascotProps extends SVGAttributes<SVGSVGElement> {
  mood?: keyof typeof FACES;
}

/** The player's yellow tile, out of the maze. */
export function Mascot({ mood = 'happy', ...box }: MascotProps): VNode {
  const wears = useContext(WearsContext);
  const things = useThings(wears !== '');
  const isCheering = mood === 'cheering';
  return (
    <svg class={`mascot ${mood}`} viewBox="-10 0 120 112" aria-hidden="true" {...box}>
      <path
        class="limbs"
        d={`M36 90v15h-8M64 90v15h8M14 62l${isCheering ? '-16-24' : '-14 14'}M86 62l16-24`}
      />
      <rect x="11" y="24" width="78" height="72" rx="20" fill="#d99400" />
      <rect x="11" y="18" width="78" height="71" rx="20" fill="#ffc933" />
      <g fill="#fff" stroke="#2b2453" stroke-width="3">
        <circle cx="35" cy="41" r="12" />
        <circle cx="65" cy="41" r="12" />
      </g>
      <g fill="#2b2453" transform={mood === 'thinking' ? 'translate(2 -5)' : undefined}>
        <circle cx="37" cy="42" r="5.5" />
        <circle cx="63" cy="42" r="5.5" />
      </g>
      <g fill="#ff8f70">
        <circle cx="23" cy="63" r="6" />
        <circle cx="77" cy="63" r="6" />
      </g>
      <path class="mouth" d={FACES[mood]} />
      {things && <things.Worn wears={wears} />}
    </svg>
  );
}
