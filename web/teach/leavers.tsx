/** Children who are no longer in the class. Their results wait until the teacher brings them back or erases them. */
import type { VNode } from 'preact';
import { idsOf, nameOf, present } from '../../shared/classroom/class.ts';
import { joined, withChange, withoutLeavers } from '../../shared/classroom/roster.ts';
import { Confirmed } from '../class/confirmed.tsx';
import { options } from '../views/fields.tsx';
import type { CardProps } from './desk.ts';
import { eraseFolders } from './folders.ts';

export function Leavers({
  desk: { t },
  klass,
  edit,
  onErased,
}: CardProps & { onErased: () => void }): VNode | null {
  const left = klass.pupils.filter(({ hasLeft }) => hasLeft);
  if (!left.length) return null;
  async function erase(): Promise<void> {
    await eraseFolders(klass.id, left.flatMap(idsOf));
    edit(withoutLeavers(klass));
    onErased();
  }
  return (
    <details class="teach-details">
      <summary>{t('leftHeading', { count: left.length })}</summary>
      <div class="stack" translate={false}>
        <p class="quiet">{t('leftHint')}</p>
        {left.map((pupil) => (
          <div key={pupil.id} class="row">
            <button onClick={() => edit(withChange(klass, [pupil.id], { hasLeft: undefined }))}>
              {t('bringBack', { name: nameOf(pupil) })}
            </button>
            <select
              aria-label={t('nowCalled', { name: nameOf(pupil) })}
              value=""
              onChange={({ currentTarget }) => edit(joined(klass, pupil.id, +currentTarget.value))}
            >
              <option value="">{t('nowCalled', { name: nameOf(pupil) })}</option>
              {options(present(klass).map((other) => [`${other.id}`, nameOf(other)]))}
            </select>
          </div>
        ))}
        <div class="row">
          <Confirmed label={t('eraseLeft')} warning={t('sure')} onYes={erase} />
        </div>
      </div>
    </details>
  );
}
