import type { VNode } from 'preact';
import type { MenuDescription } from '../../simulator/device/description.ts';
import { tapsToChoose } from '../../simulator/device/steering.ts';
import type { Handheld } from '../host/handheld.ts';
import { useWords } from '../words.ts';
import { EntryPicture, isPlayer } from './entry-picture.tsx';
import { Icon, type IconName } from './icon.tsx';
import { Phrase } from './phrase.tsx';

interface MenuProps {
  screen: MenuDescription;
  handheld: Handheld;
}

const SIDE_ICONS: Record<string, IconName | undefined> = {
  'title left': 'people',
  'title right': 'tiles',
  'pause right': 'home',
};

interface EntriesProps extends MenuProps {
  hasFirst?: boolean;
  /** How many to show, if not all. */
  count?: number;
}

export function Entries({ screen, handheld, hasFirst = true, count }: EntriesProps): VNode {
  const t = useWords();
  return (
    <div class="entries" role="group" aria-labelledby="heading" aria-describedby="paragraphs">
      {screen.entries.slice(0, count).map(({ label, value, note }, index) => {
        const isBack = label === t('back');
        const isSelected = index === screen.selected;
        return (
          <button
            key={index}
            class={isBack ? 'way-back' : undefined}
            aria-pressed={isPlayer(screen, index) ? isSelected : undefined}
            data-first={(hasFirst && isSelected) || undefined}
            data-back={isBack || (screen.name === 'pause' && !index) || undefined}
            onClick={() => handheld.steer(() => tapsToChoose(screen, index))}
          >
            {isBack ? <Icon name="back" /> : <EntryPicture screen={screen} index={index} />}
            <span class="words">
              <span class="label">{label}</span>{' '}
              {note && (
                <small>
                  <Phrase text={note} />
                </small>
              )}
            </span>{' '}
            {value && (
              <span class="value">
                <Phrase text={value} />
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}

/** The pages that one push to the side opens. */
export function Sides({ screen, handheld }: MenuProps): VNode | null {
  const sides = (['left', 'right'] as const).filter((side) => screen[side]);
  if (!sides.length) return null;
  return (
    <div class="sides">
      {sides.map((side) => (
        <button key={side} class={side} onClick={() => handheld.steer(() => [side])}>
          <Icon name={SIDE_ICONS[`${screen.name} ${side}`] ?? (side === 'left' ? 'back' : 'next')} />
          {screen[side]}
        </button>
      ))}
    </div>
  );
}
