import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { firstChoice } from '../input/focus.ts';
import type { Session } from '../session.ts';
import { useWords } from '../words.ts';
import { Icon } from './icon.tsx';

/** A screen's heading. A new screen takes the focus: to its first choice for keys, or else to here. */
export function Heading({ children, name }: { children: ComponentChildren; name?: string }): VNode {
  const ref = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const isByKeys = document.documentElement.classList.contains('by-keys');
    scrollTo(0, 0);
    ((isByKeys && firstChoice()) || ref.current)?.focus();
  }, []);
  return (
    <h1 id="heading" ref={ref} tabIndex={-1} aria-label={name}>
      {children}
    </h1>
  );
}

export function BackButton({ session }: { session: Session }): VNode {
  const t = useWords();
  return (
    <button class="round" data-back aria-label={t('back')} onClick={() => session.up()}>
      <Icon name="back" />
    </button>
  );
}
