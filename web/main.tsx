import { render } from 'preact';
import { afterPaint } from './after-paint.ts';
import { watchDoubleTaps } from './input/double-taps.ts';
import { watchDrops } from './input/drops.ts';
import { watchGamepads } from './input/gamepad.ts';
import { watchKeys } from './input/keys.ts';
import { partOf } from './links.ts';
import { Session } from './session.ts';
import { piezo } from './sound.ts';
import { hasReleasedStorage } from './storage/released.ts';
import './styles/base.css';
import './styles/frame.css';
import './styles/page.css';
import './styles/home.css';
import './styles/play.css';
import './styles/board.css';
import { App, Interval } from './views/app.tsx';

/** Lets the first screen and the first taps go ahead of all that can wait. */
const LATER_MS = 1500;

const session = new Session();
const { store } = session;

function draw(): void {
  const { documentElement: root, body } = document;
  if (root.lang !== session.language) root.lang = session.language;
  root.classList.toggle('high-contrast', Boolean(store.settings.isHighContrast));
  if (body.dataset.view !== session.screen) body.dataset.view = session.screen;
  render(<App session={session} />, document.getElementById('app')!);
}

/** A link within the page keeps the tab's child, and its language. */
function followLink(event: MouseEvent): void {
  const href = (event.target as Element).closest('a')?.getAttribute('href');
  if (!href?.startsWith('#') || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  void session.go(href.slice(1));
}

function switchLook(): void {
  const { screen, round } = session;
  void session.go(screen === 'handheld' ? '' : `handheld${round ? `&${partOf(round.hand)}` : ''}`);
}

async function startUp(): Promise<void> {
  // It is in the page, but comes a moment late, and the maze would be laid out twice.
  const font = document.fonts.load('1em Fredoka').catch(() => undefined);
  // If that part does not load, the old keys wait for the next visit.
  if (hasReleasedStorage(store))
    await import('./storage/migrate.ts').then(({ migrateInto }) => migrateInto(store), console.error);
  await font;
  await session.begin();
  document.getElementById('needs')?.remove();
  session.onChange = draw;
  draw();
  watchDoubleTaps();
  watchKeys(switchLook);
  watchDrops(session);
  addEventListener('click', followLink);
  addEventListener('pagehide', () => session.round?.save());
  document.addEventListener('visibilitychange', () => session.setHidden(document.hidden));
  afterPaint(watchGamepads);
  setTimeout(() => {
    void store.emptyOutbox();
    if (!store.settings.isMuted) piezo.prepare();
    // So that a connection that drops in mid-game cannot keep the finish away.
    Interval.load().catch(() => undefined);
    // Only the site links a manifest: the single file has no worker beside it.
    if (!('serviceWorker' in navigator) || !document.querySelector('link[rel=manifest]')) return;
    // The game is whole without it, and the next visit tries again.
    import('./updates.ts').then(({ watchUpdates }) => watchUpdates(session)).catch(() => undefined);
  }, LATER_MS);
}

void startUp();
