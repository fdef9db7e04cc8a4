import { render } from 'preact';
import { Controls } from './input/controls.ts';
import { watchDrops } from './input/drops.ts';
import { watchGamepads } from './input/gamepad.ts';
import { watchKeys } from './input/keys.ts';
import { Session } from './session.ts';
import './styles/base.css';
import './styles/frame.css';
import './styles/page.css';
import './styles/choices.css';
import './styles/finish.css';
import './styles/title.css';
import './styles/play.css';
import './styles/board.css';
import './styles/handheld.css';
import './styles/sheets.css';
import { App } from './views/app.tsx';

/** Lets the first screen and the first taps go ahead of the download for offline play. */
const OFFLINE_AFTER_MS = 1500;

const session = new Session();
const controls = new Controls(session);

session.onChange = () => {
  if (document.documentElement.lang !== session.language) document.documentElement.lang = session.language;
  document.documentElement.classList.toggle('high-contrast', session.log.facts().isHighContrast);
  render(<App session={session} />, document.getElementById('app')!);
};
watchKeys(controls, session);
watchGamepads(controls);
watchDrops(session);
addEventListener('hashchange', () => void session.open());
addEventListener('pagehide', () => session.leave());
document.addEventListener('visibilitychange', () =>
  document.hidden ? session.leave() : session.handheld?.run(),
);

void session.open().then(() => {
  // A link that opens behind other tabs must not start the clock.
  if (document.hidden) session.leave();
  // Only the site links a manifest: the single file has no worker beside it.
  if (!('serviceWorker' in navigator) || !document.querySelector('link[rel=manifest]')) return;
  setTimeout(() => {
    // The game is whole without it, and the next visit tries again.
    import('./updates.ts').then(({ watchUpdates }) => watchUpdates(session)).catch(() => undefined);
  }, OFFLINE_AFTER_MS);
});
