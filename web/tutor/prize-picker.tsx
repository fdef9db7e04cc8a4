import type { VNode } from 'preact';
import type { Entry } from '../../shared/journal/journal.ts';
import { standingOf } from '../../shared/journal/standing.ts';
import { Drawing } from '../maze/looks/drawing.tsx';
import type { Session } from '../session.ts';
import { Icon } from '../views/icon.tsx';
import { ThingPicture } from './drawn-things.tsx';
import { picksAt } from './picks.ts';
import { type Thing, toggled } from './things.ts';
import { PRESENT } from './wins.tsx';
import './wardrobe.css';
import { thingName, useTutorWords } from './words.ts';

/** Three things to pick from, or else how far the stars and gems have come towards the next pick. */
export function PrizePicker({ session, entries }: { session: Session; entries: Entry[] }): VNode | null {
  const t = useTutorWords();
  const { child, store, language } = session;
  if (!child) return null;
  const { starTotal, gemTotal } = standingOf(child, entries);
  const count = starTotal + gemTotal;
  const { outfit = [], wears = '' } = child;
  const { offered, last, next } = picksAt(count, outfit);
  const pick = (thing: Thing): void =>
    store.saveChild(child.id, { outfit: [...outfit, thing.id], wears: toggled(wears, thing) });
  if (offered.length)
    return (
      <div class="things pick row" role="group" aria-labelledby="pick">
        <b id="pick">{t('pickOne')}</b>
        {offered.map((thing) => (
          <button key={thing.id} aria-label={thingName(thing.id, language)} onClick={() => pick(thing)}>
            <ThingPicture id={thing.id} />
          </button>
        ))}
      </div>
    );
  if (!next) return null;
  return (
    <p class="row pick-meter" role="img" aria-label={t('toNextPick', { count, next })}>
      <Icon name="star" /> {count}
      <span style={{ '--share': `${(100 * Math.max(0, count - last)) / (next - last)}%` }} />
      <Drawing sprite={PRESENT} />
    </p>
  );
}
