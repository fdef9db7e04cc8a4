import type { VNode } from 'preact';
import { achievements } from '../../paper/progress/achievements.ts';
import type { Pupil } from '../../paper/progress/pupils.ts';
import type { Desk } from './desk.ts';

/** What the map has no room for. */
export function Achievements({ desk: { t, language }, pupils }: { desk: Desk; pupils: Pupil[] }): VNode {
  return (
    <details class="teach-details" translate={false}>
      <summary>{t('achievements')}</summary>
      <dl>
        {pupils.map((pupil) => {
          const lists = achievements(pupil, language);
          return (
            lists.length > 0 && (
              <div key={pupil.label}>
                <dt>{pupil.label}</dt>
                {lists.map(([heading, list]) => (
                  <dd key={heading}>{`${heading}: ${list}`}</dd>
                ))}
              </div>
            )
          );
        })}
      </dl>
    </details>
  );
}
