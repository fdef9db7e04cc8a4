import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface Props {
  kind: 'list' | 'backups' | 'class';
  onFiles: (files: File[]) => unknown;
  children: ComponentChildren;
}

/** Dragged text goes on to the field under it. */
function claimsFiles(event: DragEvent): boolean {
  const hasFiles = !!event.dataTransfer?.types.includes('Files');
  if (hasFiles) event.preventDefault();
  return hasFiles;
}

function kindOf(files: File[], target: Element): string {
  const card = target.closest<HTMLElement>('[data-takes]')?.dataset.takes ?? 'list';
  if (card === 'class' || /\.class\b.*\.json$/i.test(files[0].name)) return 'class';
  return files.some(({ name }) => /\.json$/i.test(name)) ? 'backups' : card;
}

/** Takes its kind of file wherever that is dropped: after a miss, the browser would leave the page. */
export function useDrops(kind: Props['kind'], onFiles: Props['onFiles']): void {
  useLayoutEffect(() => {
    const drop = (event: DragEvent): void => {
      const files = claimsFiles(event) ? Array.from(event.dataTransfer!.files) : [];
      if (files.length && kindOf(files, event.target as Element) === kind) onFiles(files);
    };
    const stop = new AbortController();
    addEventListener('dragover', claimsFiles, { signal: stop.signal });
    addEventListener('drop', drop, { signal: stop.signal });
    return () => stop.abort();
  });
}

export function DropCard({ kind, onFiles, children }: Props): VNode {
  const card = useRef<HTMLElement>(null);
  const [isOver, setOver] = useState(false);
  useDrops(kind, (files) => {
    onFiles(files);
    card.current!.scrollIntoView({ block: 'nearest' });
  });
  return (
    <section
      ref={card}
      data-takes={kind}
      class={isOver ? 'card teach-over' : 'card'}
      onDragOver={(event) => setOver(claimsFiles(event))}
      onDragLeave={() => setOver(false)}
      onDrop={() => setOver(false)}
    >
      {children}
    </section>
  );
}
