import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { firstChoice } from '../input/focus.ts';

/** A screen's heading. A new screen takes the focus: to its first choice for keys, or else to here. */
export function Heading({ children, name }: { children: ComponentChildren; name?: string }): VNode {
  const ref = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const first = firstChoice();
    const takesFocus = first?.matches('input') || document.documentElement.classList.contains('by-keys');
    scrollTo(0, 0);
    ((takesFocus && first) || ref.current)?.focus();
  }, []);
  return (
    <h1 id="heading" ref={ref} tabIndex={-1} aria-label={name}>
      {children}
    </h1>
  );
}
