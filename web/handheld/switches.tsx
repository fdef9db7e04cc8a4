import type { VNode } from 'preact';
import { SWITCHES } from '../../simulator/script/script.ts';
import type { Handheld } from './handheld.ts';
import { useMenuWords } from '../screens/words.ts';
import { Icon } from '../views/icon.tsx';

/** The stick and the fire button, held for as long as a finger is on them. */
export function Switches({ handheld }: { handheld: Handheld }): VNode {
  const t = useMenuWords();
  const [up, down, left, right, fire] = SWITCHES.map((name) => (
    <button
      key={name}
      class={`switch ${name}`}
      aria-label={t(name)}
      onPointerDown={(event) => event.button || handheld.press(name)}
      onPointerUp={() => handheld.release(name)}
      onPointerLeave={() => handheld.release(name)}
      // Or the focus would stay here, and Enter would push the stick.
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      // Keys and screen readers click with no pointer.
      onClick={(event) => event.detail || handheld.steer(() => [name])}
    >
      {name !== 'fire' && <Icon name="next" />}
    </button>
  ));
  return (
    <>
      <div class="stick">{[up, down, left, right]}</div>
      {fire}
    </>
  );
}
