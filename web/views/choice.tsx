import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from './icon.tsx';

interface ChoiceProps {
  icon: IconName;
  label: string;
  note?: string;
  /** An address within the page, or what to do. */
  go: string | (() => unknown);
  look?: string;
  /** The one that keys and gamepads start on. */
  isFirst?: boolean;
  /** The one that Escape and a gamepad's second button press. */
  isBack?: boolean;
  children?: ComponentChildren;
}

/** An entry of a menu, with a picture for children who do not read yet. */
export function Choice({ icon, label, note, go, look = '', isFirst, isBack, children }: ChoiceProps): VNode {
  const common = { class: `button choice ${look}`, 'data-first': isFirst || undefined, 'data-back': isBack };
  const content = (
    <>
      <Icon name={icon} />
      <span class="words">
        {label} {note && <small>{note}</small>}
      </span>
      {children}
    </>
  );
  return typeof go === 'string' ? (
    <a {...common} href={`#${go}`}>
      {content}
    </a>
  ) : (
    <button {...common} onClick={go}>
      {content}
    </button>
  );
}
