import { render } from 'preact';
import { afterPaint } from './after-paint.ts';
import { watchDoubleTaps } from './input/double-taps.ts';
import { watchDrops } from './input/drops.ts';
import { watchGamepads } from './input/gamepad.ts';
import { watchKeys } from './input/keys.ts';
import { linkIn, partOf, wantedBy } from './links.ts';
import { puzzleOf } from './puzzles.ts';
import { Tab } from './session/tab.ts';
import { piezo } from './sound.ts';
import { recoverLostWrites } from './storage/copies.ts';
import './storage/lasting.ts';
import { Shelf } from './storage/shelf.ts';
import { Store } from './storage/store.ts';
import { App, Home, Interval } from './views/app.tsx';

/** Lets the first screen and the first taps go ahead of all that can wait. */
const LATER_MS = 1500;
/** Safari has been known never to answer a request for IndexedDB, and the page must start all the same. */
const LONGEST_RECOVERY_MS = 5000;

function draw(tab: Tab): void {
  const { documentElement: root, body } = document;
  if (root.lang !== tab.language) root.lang = tab.language;
  root.classList.toggle('high-contrast', Boolean(tab.store.settings.isHighContrast));
  if (body.dataset.view !== tab.screen) body.dataset.view = tab.screen;
  render(<App tab={tab} />, document.getElementById('app')!);
}

/** A link within the page keeps the tab's child, and its language. */
function followLink(session: Tab, event: MouseEvent): void {
  const href = (event.target as Element).closest('a')?.getAttribute('href');
  if (!href?.startsWith('#') || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  void session.go(href.slice(1));
}

function switchLook(session: Tab): void {
  const { screen, round } = session;
  void session.go(screen === 'handheld' ? '' : `handheld${round ? `&${partOf(round.hand)}` : ''}`);
}

async function openStore(): Promise<Store> {
  const patience = new Promise((giveUp) => setTimeout(giveUp, LONGEST_RECOVERY_MS));
  await Promise.race([recoverLostWrites().catch(() => undefined), patience]);
  const store = new Store();
  // These keys are the first release's. If the part that reads them does not load, they wait for the next visit.
  if (!store.settings.isMigrated && ['log', 'daily', 'preferences'].some((name) => new Shelf(name).get()))
    await import('./storage/migrate.ts').then(({ migrateInto }) => migrateInto(store)).catch(console.error);
  return store;
}

async function startUp(): Promise<void> {
  // The code that the first screen needs is fetched while the storage opens.
  const wanted = wantedBy(linkIn(location.hash));
  const ahead = wanted ? puzzleOf(wanted) : location.hash ? undefined : Home.load();
  const [store] = await Promise.all([
    openStore(),
    ahead?.catch(() => undefined),
    // The font is in the page, but comes a moment late, and the maze would be laid out twice.
    document.fonts.load('1em Fredoka').catch(() => undefined),
  ]);
  const tab = new Tab(store);
  await tab.begin(() => draw(tab));
  document.getElementById('needs')?.remove();
  watchDoubleTaps();
  watchKeys(() => switchLook(tab));
  watchDrops(tab);
  addEventListener('click', (event) => followLink(tab, event));
  addEventListener('pagehide', () => tab.round?.save());
  document.addEventListener('visibilitychange', () => tab.setHidden(document.hidden));
  afterPaint(watchGamepads);
  setTimeout(() => {
    void store.emptyOutbox();
    if (!store.settings.isMuted) piezo.prepare();
    // A connection that drops in mid-game, before the worker has the release, must not keep the finish away.
    for (const screen of [Interval, Home]) screen.load().catch(() => undefined);
    // Only the site links a manifest: the single file has no worker beside it.
    if (!('serviceWorker' in navigator) || !document.querySelector('link[rel=manifest]')) return;
    // The game is whole without it, and the next visit tries again.
    import('./updates.ts').then(({ watchUpdates }) => watchUpdates(tab)).catch(() => undefined);
  }, LATER_MS);
}

void startUp();
