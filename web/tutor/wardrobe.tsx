import type { VNode } from 'preact';
import type { Entry } from '../../shared/journal/journal.ts';
import { stageOf } from '../../shared/topics/stages.ts';
import { pathOf } from '../../shared/tutor/path.ts';
import type { Session } from '../session.ts';
import { Mascot } from '../views/mascot.tsx';
import { ThingPicture } from './drawn-things.tsx';
import { PrizePicker } from './prize-picker.tsx';
import { THINGS, isWorn, toggled } from './things.ts';
import './wardrobe.css';
import { thingName, useTutorWords } from './words.ts';

/** Takes the child's own entries. */
export function Wardrobe({ session, entries }: { session: Session; entries: Entry[] }): VNode {
  const t = useTutorWords();
  const { child, store, language } = session;
  const { wears = '', outfit = [] } = child ?? {};
  const prizes = pathOf(child ?? {}, entries).passed.map((topic) => stageOf(topic)?.prize);
  const owned = THINGS.filter(({ id }) => prizes.includes(id) || outfit.includes(id));
  return (
    <section class="card wardrobe">
      <h2>{t('wardrobe')}</h2>
      <Mascot />
      <PrizePicker session={session} entries={entries} />
      <div class="things">
        {owned.map((thing) => (
          <button
            key={thing.id}
            aria-label={thingName(thing.id, language)}
            aria-pressed={isWorn(wears, thing)}
            onClick={() => store.saveChild(child!.id, { wears: toggled(wears, thing) })}
          >
            <ThingPicture id={thing.id} />
          </button>
        ))}
      </div>
      {owned.length < THINGS.length && <p class="quiet">{t('moreThings')}</p>}
    </section>
  );
}
