import { Workbox } from 'workbox-window';
import type { Tab } from './session/tab.ts';

/** Keeps the page for offline use, and offers a new release once all of it has come. */
export async function watchUpdates(tab: Tab): Promise<void> {
  const worker = new Workbox('worker.js');
  // The first worker of all brings no new release with it.
  let isReplacing = Boolean(navigator.serviceWorker.controller);
  worker.addEventListener('waiting', () => {
    isReplacing = true;
    tab.offerUpdate(() => worker.messageSkipWaiting());
  });
  // Whichever tab took the update, this one's files have now left the cache. Its game is in the store.
  worker.addEventListener('controlling', () => {
    if (isReplacing) location.reload();
    isReplacing = true;
  });
  const refill = (): void => navigator.serviceWorker.controller?.postMessage({ type: 'REFILL' });
  refill();
  await worker.register();
  // An installed app can stay open for weeks, and browsers look for a new worker only at a navigation.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) return;
    refill();
    worker.update().catch(() => undefined);
  });
}
