/** The service worker: the game is kept ahead of need, and each large panel, whole, from its first visit. */
import { precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. A name with a hash in it needs no revision. */
declare const KEPT_AHEAD: { url: string; revision: string | null }[];
declare const KEPT_ON_VISIT: Record<string, string[]>;

const cacheName = `number-maze-parts-${self.registration.scope}`;
const addressOf = (name: string): string => new URL(name, self.location.href).href;
const parts = Object.values(KEPT_ON_VISIT).flat().map(addressOf);

async function keepPartsOf(screen: string): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const part of KEPT_ON_VISIT[screen] ?? []) if (!(await cache.match(part))) await cache.add(part);
}

async function dropOldParts(): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const request of await cache.keys()) if (!parts.includes(request.url)) await cache.delete(request);
}

// A link that has been through a mail or chat program comes with a query.
precacheAndRoute(KEPT_AHEAD, { ignoreURLParametersMatching: [/./] });
registerRoute(({ url }) => parts.includes(url.href), new CacheFirst({ cacheName }));
self.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([self.clients.claim(), dropOldParts()])),
);
self.addEventListener('message', (event) => {
  const { type, screen = '' } = event.data as { type?: string; screen?: string };
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  else event.waitUntil(keepPartsOf(screen));
});
