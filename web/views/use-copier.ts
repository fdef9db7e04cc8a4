import { useState } from 'preact/hooks';

type Outcome = 'copied' | 'notCopied';

/** How copying this text went, and the means to copy it. */
export function useCopier(text: string): [Outcome | undefined, () => Promise<void>] {
  const [last, setLast] = useState<{ text: string; outcome: Outcome }>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, outcome: 'copied' });
    } catch {
      setLast({ text, outcome: 'notCopied' });
    }
  }
  return [last?.text === text ? last.outcome : undefined, copy];
}
