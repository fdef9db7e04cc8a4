/** What edits of the list did to the children, and the means to overrule it. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Roster, nameOf, numbersOf, present } from '../../shared/classroom/class.ts';
import { joined, parted, renamed } from '../../shared/classroom/roster.ts';
import { Confirmed } from '../class/confirmed.tsx';
import { Select, options } from '../views/fields.tsx';
import type { CardProps } from './desk.ts';
import { eraseFolders } from './folders.ts';

/** More come from another choice of columns, and are the same children. */
const MOST_RESPELT = 5;

export function RosterChanges({ desk: { t }, klass, edit, before }: CardProps & { before: Roster }): VNode {
  const [nowCalled, setNowCalled] = useState<Record<number, string>>({});
  const listed = present(klass);
  const left = klass.pupils.filter(({ hasLeft }) => hasLeft);
  const respelt = renamed(before, klass);
  const mayBeRenamed =
    klass.lastNumber > before.lastNumber &&
    left.some(({ number }) => present(before).some((pupil) => pupil.number === number));
  function join(): void {
    const named = left.filter(({ number }) =>
      listed.some((pupil) => `${pupil.number}` === nowCalled[number]),
    );
    edit(named.reduce<Roster>((roster, pupil) => joined(roster, pupil, +nowCalled[pupil.number]), klass));
  }
  async function eraseLeft(): Promise<void> {
    await eraseFolders(klass.id, left.flatMap(numbersOf));
    edit({ pupils: listed });
  }
  return (
    <>
      {(respelt.length > MOST_RESPELT ? [] : respelt).map(({ was, now }) => (
        <p key={now.number} class="note row" translate={false}>
          {t('respelt', { was: nameOf(was), now: nameOf(now) })}
          <button onClick={() => edit(parted(klass, was))}>{t('notSame', { now: nameOf(now) })}</button>
        </p>
      ))}
      {left.length > 0 && (
        <details class="teach-details" open={mayBeRenamed}>
          <summary>{t('leftHeading', { count: left.length })}</summary>
          <div class="stack">
            <p class="quiet">{t('leftHint')}</p>
            <div class="teach-grid" translate={false}>
              {left.map((pupil) => (
                <Select
                  key={pupil.number}
                  label={t('nowCalled', { name: nameOf(pupil) })}
                  value={nowCalled[pupil.number] ?? ''}
                  onChange={(number) => setNowCalled({ ...nowCalled, [pupil.number]: number })}
                >
                  <option value="">{t('hasLeft')}</option>
                  {options(listed.map((other) => [`${other.number}`, nameOf(other)]))}
                </Select>
              ))}
            </div>
            <div class="row">
              <button disabled={!left.some(({ number }) => nowCalled[number])} onClick={join}>
                {t('join')}
              </button>
              <Confirmed label={t('eraseLeft')} warning={t('sure')} onYes={eraseLeft} />
            </div>
          </div>
        </details>
      )}
    </>
  );
}
