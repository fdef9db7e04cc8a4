import type { VNode } from 'preact';
import { WINS_A_STAGE } from '../../shared/tutor/path.ts';
import { Mascot } from '../views/mascot.tsx';
import { Prize } from './drawn-things.tsx';
import { THINGS, isWorn, toggled } from './things.ts';
import './wardrobe.css';
import { Present } from './wins.tsx';
import { useTutorWords } from './words.ts';

interface WardrobeProps {
  /** Of each stage. */
  wins: number[];
  wears: string;
  onWear: (wears: string) => void;
}

export function Wardrobe({ wins, wears, onWear }: WardrobeProps): VNode {
  const t = useTutorWords();
  const names = t('things').split('|');
  const earned = [...THINGS.keys()].filter((place) => wins[place] === WINS_A_STAGE);
  return (
    <section class="card wardrobe">
      <h2>{t('wardrobe')}</h2>
      <Mascot />
      <div>
        {earned.map((place) => (
          <button
            key={place}
            aria-label={names[place]}
            aria-pressed={isWorn(wears, THINGS[place])}
            onClick={() => onWear(toggled(wears, THINGS[place]))}
          >
            <Prize place={place} />
          </button>
        ))}
      </div>
      {earned.length < THINGS.length && (
        <p class="quiet">
          <Present /> {t('moreThings')}
        </p>
      )}
    </section>
  );
}
