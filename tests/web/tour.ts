/** Goes through every screen of the game, with no list of them, so that a new screen is met too. */
import { legalMoves } from '../../shared/mazes/solver.ts';
import { Setting } from '../../shared/saves/settings.ts';
import { SITE, visit } from './browser.ts';
import { sample, walk, wrongStep } from './player.ts';

/** These would change the panel's colours or turn it over, so they are set back at once. */
const PANEL_SETTINGS = [Setting.Theme, Setting.Inverted, Setting.UpsideDown, Setting.BlueFirst];

/** A one-way maze, and the way to a cell that no move leaves. */
function trap() {
  for (let seed = 1; ; seed++) {
    const { code, maze, route } = sample('hard', seed);
    for (const [place, from] of route.slice(0, 12).entries()) {
      const end = legalMoves(maze, from).find(
        (next) => !route.includes(next) && !legalMoves(maze, next).length,
      );
      if (end) return { code, way: [...route.slice(0, place + 1), end] };
    }
  }
}

/** Runs in the page, which saves a thousand round trips. The device's time stands still, and axe-core's goes on. */
function installGuide(panelSettings) {
  const CHOICES = 'main :is(.entries, .sides, .yes-no, .choices) button, main .speller [data-back]';
  const MOST_STALE_CHOICES = 150;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const nameNow = () => document.querySelector('main').dataset.screen;
  const [seen, clicks] = [new Set(), new Map()];
  let now = 0;
  performance.now = () => now;
  crypto.getRandomValues = (values) => values.fill(1984);

  const kindNow = () =>
    JSON.stringify([
      nameNow(),
      all('main [role=gridcell]').length,
      all('main .speller').length,
      all('main :is(.entries .label, #question, .choices, .refused)').map((at) => at.textContent),
    ]);

  function takeLeastTaken() {
    const [kind, choices] = [kindNow(), all(CHOICES)];
    if (!choices.length) {
      document.querySelector('main :is([data-back], .switch.fire)').click();
      return false;
    }
    const counts = clicks.get(kind) ?? choices.map(() => 0);
    const least = counts.indexOf(Math.min(...counts));
    clicks.set(kind, counts);
    const isPanelSetting = panelSettings.some((name) => choices[least].textContent.startsWith(name));
    for (let times = isPanelSetting ? 2 : 1; times--;) all(CHOICES)[least].click();
    return !counts[least]++;
  }

  window.guide = {
    async awaitQuestion() {
      const realTimeout = setTimeout;
      const isAsking = () => document.getElementById('question');
      window.setTimeout = (work, ms) =>
        realTimeout(() => {
          if (!isAsking()) now += ms;
          work();
        });
      while (!isAsking()) await new Promise((done) => realTimeout(done));
      window.setTimeout = realTimeout;
    },
    /** The screen's name, if none like it has been shown. */
    news: () => (seen.has(kindNow()) ? undefined : seen.add(kindNow()) && nameNow()),
    async wander() {
      for (let stale = 0; stale < MOST_STALE_CHOICES; stale++) {
        if (!seen.has(kindNow())) return true;
        if (takeLeastTaken()) stale = 0;
        await Promise.resolve();
      }
      return false;
    },
  };
}

/** Calls `check` once on each kind of screen, and gives their names. */
export async function tour(options, words, check) {
  const { code, maze, route } = sample();
  const panelSettings = PANEL_SETTINGS.map((setting) => words.settings.all[setting][0]);
  const before = `(${String(installGuide)})(${JSON.stringify(panelSettings)})`;
  const page = await visit(`#code=${code}`, { ...options, before });
  const names = new Set();
  const look = async () => {
    const name = await page.evaluate(() => window.guide.news());
    if (!name) return;
    names.add(name);
    await check(page);
  };
  await look();
  await walk(page, route.slice(0, 4));
  await walk(page, [route[3], wrongStep(maze, route[3])]);
  await look();
  await page.reload();
  await page.getByRole('grid').waitFor();
  await look();
  await walk(page, route.slice(3, 5));
  await page.evaluate(() => window.guide.awaitQuestion());
  await look();
  await walk(page, route.slice(4));
  await look();

  const { code: trapCode, way } = trap();
  await page.goto(`${SITE}#code=${trapCode}`);
  await page.locator('[role=row]').nth(15).waitFor();
  await walk(page, way);
  while (await page.evaluate(() => window.guide.wander())) await look();
  return names;
}
