import type { ComponentChildren, VNode } from 'preact';
import './table.css';

interface Props {
  label: string;
  /** False leaves a column out. */
  headings: ComponentChildren[];
  look?: string;
  children: ComponentChildren;
}

/** A table of children, under headings that stay in view. The browser's translator would send the names to a server. */
export function Scroller({ label, headings, look = '', children }: Props): VNode {
  return (
    <div class={`list-scroller ${look}`} translate={false} tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>{headings.map((heading) => heading !== false && <th scope="col">{heading}</th>)}</tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
