/** The service worker keeps one release, whole, so that a tab never needs a file that the host has since replaced. */
import { cacheNames, clientsClaim } from 'workbox-core';
import { createHandlerBoundToURL, getCacheKeyForURL, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;
/** The build puts this list of files ahead of the script. The page itself is last in it. */
declare const RELEASE: { url: string; revision: string | null }[];

/** The tab that took the update, which reloads by itself. */
let taker: string | undefined;

/**
 * Any project on the same origin can empty the caches. It stops at a file that has gone from the host, so that a newer
 * page is never kept beside this release's scripts.
 */
async function refill(): Promise<void> {
  const cache = await caches.open(cacheNames.precache);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  for (const { url } of RELEASE) {
    const key = getCacheKeyForURL(url)!;
    if (kept.has(key)) continue;
    const response = await fetch(url, { cache: 'no-cache' });
    if (!response.ok) return;
    // A copy, since a browser refuses to show a page that is marked as redirected.
    await cache.put(key, new Response(response.body, response));
  }
}

/**
 * The release that had this second cache leaves its other tabs running, although their files have now gone. A worker
 * knows only the address at which a tab was first opened, so they go home, where "Carry on" has their game.
 */
async function reloadEarlierTabs(): Promise<void> {
  const { scope } = self.registration;
  if (!(await caches.delete(`number-maze-parts-${scope}`))) return;
  for (const tab of await self.clients.matchAll({ type: 'window' }))
    if (tab.id !== taker) tab.navigate(scope).catch(() => undefined);
}

// A link that has been through a mail or chat program comes with a query, or with its # escaped.
precacheAndRoute(RELEASE, { ignoreURLParametersMatching: [/./] });
registerRoute(new NavigationRoute(createHandlerBoundToURL('404.html'), { allowlist: [/^[^?]*%(25)*23/] }));
clientsClaim();
self.addEventListener('activate', (event) => event.waitUntil(reloadEarlierTabs()));
self.addEventListener('message', (event) => {
  const { type } = event.data as { type?: string };
  if (type === 'REFILL') event.waitUntil(refill().catch(() => undefined));
  if (type !== 'SKIP_WAITING') return;
  taker = (event.source as Client | null)?.id;
  void self.skipWaiting();
});
