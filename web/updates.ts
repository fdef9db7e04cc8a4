import { Workbox } from 'workbox-window';
import type { Session } from './session.ts';

/** Keeps the page for offline use, and offers a new release once all of it has come. */
export async function watchUpdates(session: Session): Promise<void> {
  const worker = new Workbox('worker.js');
  const offer = (update: () => void): void => {
    session.update = update;
    session.onChange();
  };
  let isWanted = false;
  const reload = (): void => location.reload();
  worker.addEventListener('waiting', () =>
    offer(() => {
      isWanted = true;
      worker.messageSkipWaiting();
    }),
  );
  let hadWorker = Boolean(navigator.serviceWorker.controller);
  worker.addEventListener('controlling', () => {
    if (isWanted) reload();
    // Another tab took the update. This one reloads when its player says so.
    else if (hadWorker) offer(reload);
    hadWorker = true;
  });
  await worker.register();
  // The first visit to a panel comes before there is a worker to see what it loads.
  const { active } = await navigator.serviceWorker.ready;
  const keep = (screen: string): void =>
    active?.postMessage({ screen: screen === 'results' ? 'teach' : screen });
  session.visited.forEach(keep);
  session.onFirstVisit = keep;
  // An installed app can stay open for weeks, and browsers look for a new worker only at a navigation.
  document.addEventListener(
    'visibilitychange',
    () => document.hidden || worker.update().catch(() => undefined),
  );
}
