/** What is being done to the board. It outlives the panel, so that leaving and coming back loses nothing. */
import { useLayoutEffect, useState } from 'preact/hooks';

/** Each job shows its news in its own card. */
export type Card = 'install' | 'records';

export interface Activity {
  card?: Card;
  isBusy: boolean;
  said: string[];
  /** The share of the game that has been written. */
  share?: number;
  question?: { text: string; answer: (isYes: boolean) => void };
  outcome?: { isGood: boolean; text: string };
}

let current: Activity = { isBusy: false, said: [] };
let watcher: ((activity: Activity) => void) | undefined;

export function report(change: Partial<Activity>): void {
  current = { ...current, ...change };
  watcher?.(current);
}

export function say(text: string): void {
  report({ said: [...current.said, text] });
}

/** With the panel closed nobody can answer, and the answer is no. */
export function ask(text: string): Promise<boolean> {
  return new Promise((resolve) => {
    if (!watcher) return resolve(false);
    const answer = (isYes: boolean): void => {
      report({ question: undefined });
      resolve(isYes);
    };
    report({ question: { text, answer } });
  });
}

const warnBeforeLeaving = (event: Event): void => event.preventDefault();

/** One job at a time. It gives its last word, and `explain` words its failure. */
export async function perform(
  card: Card,
  job: () => Promise<string>,
  explain: (error: unknown) => string,
): Promise<void> {
  if (current.isBusy) return;
  report({ card, isBusy: true, said: [], share: undefined, outcome: undefined });
  addEventListener('beforeunload', warnBeforeLeaving);
  const outcome = await job().then(
    (text) => ({ isGood: true, text }),
    (error: unknown) => ({ isGood: false, text: explain(error) }),
  );
  removeEventListener('beforeunload', warnBeforeLeaving);
  report({ isBusy: false, share: undefined, outcome });
}

export function useActivity(): Activity {
  const [activity, setActivity] = useState(current);
  // A plain effect waits for a timer, and a job must not depend on one.
  useLayoutEffect(() => {
    watcher = setActivity;
    setActivity(current);
    return () => {
      watcher = undefined;
      current.question?.answer(false);
    };
  }, []);
  return activity;
}
