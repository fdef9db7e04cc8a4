import type { VNode } from 'preact';

type Section = 'class' | 'task' | 'collect' | 'results' | 'print' | 'stored';

export function SectionHeading({ of, text }: { of: Section; text: string }): VNode {
  return (
    <h2 id={`teach-${of}`} tabIndex={-1}>
      {text}
    </h2>
  );
}

/** Not by a link, as the address after # belongs to the page. */
export function goTo(section: Section): void {
  const heading = document.getElementById(`teach-${section}`);
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}
