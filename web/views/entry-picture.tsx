/** A picture for each menu entry, for children who do not read yet. An entry with none gets a plain mark. */
import type { VNode } from 'preact';
import type { MenuDescription } from '../../simulator/device/description.ts';
import { Icon, type IconName } from './icon.tsx';

/** By screen and place, since released entries never move. */
const ICONS: Record<string, IconName[] | undefined> = {
  title: ['plus', 'stairs', 'code', 'trophy', 'sliders', 'help'],
  levels: ['one', 'two', 'three', 'four', 'five', 'joystick', 'pencil'],
  more: ['play', 'book', 'target', 'crown', 'pencil', 'chart'],
  pause: ['play', 'bulb', 'undo', 'restart', 'route', 'plus', 'sliders'],
  finish: ['play', 'home'],
  'best-times': ['next', 'back', 'bin'],
};
const TOPICS = ['×', '+', '10', '›10', '×2'];
const SETTINGS: IconName[] = ['sound', 'bulb', 'small', 'contrast', 'help', 'handheld', 'tick'];
const SIZES: IconName[] = ['small', 'tiles', 'large'];
/** Counted from the last entry but one, since the players come before them. */
const PLAYER_ACTIONS: IconName[] = ['bin', 'pencil', 'plus'];

export const isPlayer = ({ name, entries }: MenuDescription, index: number): boolean =>
  name === 'players' && (!index || /^[A-Z]{1,3}$/.test(entries[index].label));

export function EntryPicture({ screen, index }: { screen: MenuDescription; index: number }): VNode | null {
  const { name, entries } = screen;
  if (name === 'topics') {
    if (entries[index].note) return <Icon name={SIZES[index]} />;
    const step = entries.length > TOPICS.length + 1 && /\d+/.exec(entries[index].label)?.[0];
    return <i class="icon" aria-hidden="true" data-text={step || TOPICS[index]} />;
  }
  // Its side pages have the same name, and fewer entries.
  if (name === 'settings' && entries.length > SETTINGS.length) return <Icon name={SETTINGS[index]} />;
  if (isPlayer(screen, index)) return <Icon name="face" />;
  const icon = name === 'players' ? PLAYER_ACTIONS[entries.length - 2 - index] : ICONS[name]?.[index];
  return icon ? <Icon name={icon} /> : null;
}
