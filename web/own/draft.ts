/** What was typed, kept for as long as the tab is open. */
import { useState } from 'preact/hooks';

interface Draft {
  text: string;
  rules: string;
}

const keyOf = (field: string): string => `number-maze-own-1-${field}`;

function stored(): Draft {
  try {
    return {
      text: sessionStorage.getItem(keyOf('text')) ?? '',
      rules: sessionStorage.getItem(keyOf('rules')) ?? '',
    };
  } catch {
    return { text: '', rules: '' };
  }
}

let draft = stored();

export function useDraft(): [Draft, (changed: Partial<Draft>) => void] {
  const [shown, show] = useState(draft);
  const change = (changed: Partial<Draft>): void => {
    show((draft = { ...draft, ...changed }));
    try {
      for (const [field, value] of Object.entries(changed)) sessionStorage.setItem(keyOf(field), value);
    } catch {
      // With storage blocked or full, it lasts until the page is loaded again.
    }
  };
  return [shown, change];
}
