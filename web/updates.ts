import { Workbox } from 'workbox-window';

/** Keeps the page for offline use, and offers a new release once all of it has come. */
export async function watchUpdates(offer: (update: () => void) => void): Promise<void> {
  const worker = new Workbox('worker.js');
  worker.addEventListener('waiting', () => offer(() => worker.messageSkipWaiting()));
  // Whichever tab took the update, this one's parts have now left the cache. Its game is in the store.
  let hadWorker = Boolean(navigator.serviceWorker.controller);
  worker.addEventListener('controlling', () => {
    if (hadWorker) location.reload();
    hadWorker = true;
  });
  await worker.register();
  // An installed app can stay open for weeks, and browsers look for a new worker only at a navigation.
  document.addEventListener(
    'visibilitychange',
    () => document.hidden || worker.update().catch(() => undefined),
  );
}
