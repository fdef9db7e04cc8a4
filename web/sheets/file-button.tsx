import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { decodeText } from '../../shared/text/decode-text.ts';
import type { Session } from '../session.ts';
import type { Notice } from '../words.ts';

interface FileButtonProps {
  label: string;
  session: Session;
  onText: (text: string, name: string) => void;
  onProblem: (problem: Notice) => void;
}

/** The same as the commands take, for a maze and for a backup. */
export const LARGEST_FILE_BYTES = 2 ** 20;

/** Reads a file that is chosen here, or was dropped on the page. */
export function FileButton({ label, session, onText, onProblem }: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const read = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    const gaps = { file: file.name };
    if (file.size > LARGEST_FILE_BYTES) return onProblem({ key: 'tooLarge', gaps });
    const bytes = await file.arrayBuffer().catch(() => undefined);
    // Or the same file, mended, could not be chosen again.
    if (input.current) input.current.value = '';
    if (bytes) onText(decodeText(new Uint8Array(bytes)), file.name);
    else onProblem({ key: 'unreadable', gaps });
  };
  useLayoutEffect(() => {
    void read(session.dropped);
    session.dropped = undefined;
  });
  return (
    <>
      <button onClick={() => input.current?.click()}>{label}</button>
      <input ref={input} type="file" hidden onChange={(event) => read(event.currentTarget.files?.[0])} />
    </>
  );
}
