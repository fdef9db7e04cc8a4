import { Workbox } from 'workbox-window';
import type { Session } from './session.ts';

/** Keeps the page for offline use, and offers a new release once all of it has come. */
export async function watchUpdates(session: Session): Promise<void> {
  const worker = new Workbox('worker.js');
  let isWanted = false;
  // Leaving the page saves the game.
  const reload = (): void => location.reload();
  worker.addEventListener('waiting', () =>
    session.offerUpdate(() => {
      isWanted = true;
      worker.messageSkipWaiting();
    }),
  );
  let hadWorker = Boolean(navigator.serviceWorker.controller);
  worker.addEventListener('controlling', () => {
    if (isWanted) reload();
    // Another tab took the update. This one reloads when its player says so.
    else if (hadWorker) session.offerUpdate(reload);
    hadWorker = true;
  });
  await worker.register();
  // An installed app can stay open for weeks, and browsers look for a new worker only at a navigation.
  document.addEventListener(
    'visibilitychange',
    () => document.hidden || worker.update().catch(() => undefined),
  );
}
