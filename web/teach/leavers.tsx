/** Children who are no longer in the class. Their results wait until the teacher brings them back or erases them. */
import type { VNode } from 'preact';
import { idsOf, nameOf } from '../../shared/classroom/class.ts';
import { joined, withChange, withoutLeavers } from '../../shared/classroom/roster.ts';
import { EraseButton } from '../views/confirm.tsx';
import { Fold } from '../views/fields.tsx';
import type { Desk } from './desk.ts';
import { eraseFolders } from './folders.ts';
import { Question, eachChild } from './results-questions.tsx';

export function Leavers({ t, klass, edit, onErased }: Desk & { onErased: () => void }): VNode | null {
  const left = klass.pupils.filter(({ hasLeft }) => hasLeft);
  if (!left.length) return null;
  async function erase(): Promise<void> {
    await eraseFolders(klass.id, left.flatMap(idsOf));
    edit(withoutLeavers(klass));
    onErased();
  }
  return (
    <Fold summary={t('leftHeading', { count: left.length })}>
      <div class="stack" translate={false}>
        <p class="quiet">{t('leftHint')}</p>
        {left.map((pupil) => (
          <div key={pupil.id} class="row results-question">
            <button onClick={() => edit(withChange(klass, [pupil.id], { hasLeft: undefined }))}>
              {t('bringBack', { name: nameOf(pupil) })}
            </button>
            <Question
              t={t}
              label={t('nowCalled', { name: nameOf(pupil) })}
              answers={eachChild(klass, (id) => edit(joined(klass, pupil.id, id)))}
            />
          </div>
        ))}
        <div class="row">
          <EraseButton question={t('eraseLeft')} note={t('sure')} onYes={erase} />
        </div>
      </div>
    </Fold>
  );
}
