/** The page in Chromium, beside the last release and a bare grid. */
import { setTimeout as sleep } from 'node:timers/promises';
import { SIZES, launchChromium } from '../web/chromium.ts';
import { choose, keyTo, middleOf, routeShown, sample } from '../web/player.ts';
import { startServer } from '../web/serve.ts';
import { RELEASE, THIS_SITE, hostOf, releasedSite } from '../web/releases.ts';
import { serveBareGrid } from './page-bare-grid.ts';
import { STOPWATCH, onVisit } from './page-visit.ts';
import { type Measurement, atMost, median } from './measurement.ts';

const SLOWDOWN = 4;
const STARTS = 21;
const TAP_GAMES = 3;
const Crowd = { Children: 40, Games: 500 };
const TAP_GAP_MS = 250;
/** Both together end before the game asks about help. */
const SETTLING_MS = 8000;
const IDLE_MS = 15_000;
const WARM_UP_GAMES = 5;
const GAMES = 100;

/** Fills the storage with copies of the one game that it holds. */
function crowd({ Children, Games }) {
  return new Promise((done) => {
    indexedDB.open('number-maze-journal').onsuccess = ({ target: { result: database } }) => {
      const store = database.transaction('entries', 'readwrite').objectStore('entries');
      store.transaction.oncomplete = done;
      store.getAll().onsuccess = ({
        target: {
          result: [entry],
        },
      }) => {
        for (let number = 0; number < Children; number++) {
          const id = number ? `child${number}` : entry.child;
          localStorage[`number-maze:player:${id}`] = JSON.stringify({
            version: 2,
            id,
            at: 1,
            name: `Child ${number}`,
            picture: number,
          });
          for (let game = 0; game < Games; game++)
            store.put({ ...entry, id: `${id}-${game}`, child: id, at: game });
        }
      };
    };
  });
}

/** Starts of a maze that a child has in hand, on a crowded tablet and on one of their own, in turn. */
async function returnVisits({ browser, address }, link) {
  const pages = [];
  for (const isCrowded of [false, true]) {
    const page = await (await browser.newContext({ ...SIZES.phone, serviceWorkers: 'block' })).newPage();
    await page.goto(`${address}#level=easy`);
    await playAndGoOn(page);
    await page.goto(address + link);
    await sleep(TAP_GAP_MS * 4);
    if (isCrowded) await page.evaluate(crowd, Crowd);
    await page.addInitScript(STOPWATCH);
    await (
      await page.context().newCDPSession(page)
    ).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    pages.push(page);
  }
  const times = await inTurn(STARTS, pages, async (page) => {
    await page.reload();
    const ms = await page.evaluate('playable');
    await sleep(SETTLING_MS / 4);
    return ms;
  });
  for (const page of pages) await page.context().close();
  return times.map(median);
}

/** Each one's results. They take turns, so that a busy spell of the machine falls on all alike. */
async function inTurn(rounds, rivals, measure) {
  const results = rivals.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [place, rival] of rivals.entries()) results[place].push(await measure(rival));
  return results;
}

async function tapTimes({ page }, route) {
  const points = await Promise.all(route.slice(1).map((cell) => middleOf(page, cell)));
  for (const [x, y] of points) {
    await page.touchscreen.tap(x, y);
    await sleep(TAP_GAP_MS);
  }
  return page.evaluate('taps');
}

function slowTap(games) {
  const taps = games.flat().sort((a, b) => a - b);
  return taps[Math.ceil(0.95 * taps.length) - 1];
}

/** Of all the browser's processes. */
async function idlePercent(browser) {
  const devTools = await browser.newBrowserCDPSession();
  const cpuSeconds = async () =>
    (await devTools.send('SystemInfo.getProcessInfo')).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime,
      0,
    );
  await sleep(SETTLING_MS);
  const before = await cpuSeconds();
  await sleep(IDLE_MS);
  return (100_000 * ((await cpuSeconds()) - before)) / IDLE_MS;
}

async function playAndGoOn(page) {
  const path = await routeShown(page);
  await page.evaluate(
    (keys) => {
      for (const key of keys) dispatchEvent(new KeyboardEvent('keydown', { key }));
    },
    path.slice(1).map((cell, at) => keyTo(path[at], cell)),
  );
  // Unless it is over already, the mascot's run is skipped.
  await page.locator('.skip, .finish').first().dispatchEvent('click');
  await choose(page, 'Next maze');
  await page.getByRole('grid').waitFor();
}

/** In DOM nodes. */
async function growth({ page, devTools }) {
  const after = async (games) => {
    for (let game = 0; game < games; game++) await playAndGoOn(page);
    await sleep(SETTLING_MS);
    await devTools.send('HeapProfiler.collectGarbage');
    return (await devTools.send('Memory.getDOMCounters')).nodes;
  };
  const first = await after(WARM_UP_GAMES);
  return (await after(GAMES)) - first;
}

export async function measurePage(): Promise<Measurement[]> {
  const { code, maze, route } = sample('expert');
  // `web` builds the site if the source has changed. Both releases are then served alike.
  (await startServer()).stop();
  const servers = [await hostOf(THIS_SITE), await hostOf(releasedSite()), await serveBareGrid(maze)];
  const browser = await launchChromium();
  const sites = servers.map(({ address }) => ({ browser, address }));
  const [site] = sites;
  const [link, slowed] = [`#code=${code}`, { slowdown: SLOWDOWN }];
  try {
    const starts = await inTurn(STARTS, sites, (at) =>
      onVisit(at, link, ({ playableMs }) => playableMs, slowed),
    );
    const games = await inTurn(TAP_GAMES, sites, (at) =>
      onVisit(at, link, (visit) => tapTimes(visit, route), slowed),
    );
    const [alone, crowded] = await returnVisits(site, link);
    const beside = (measure, [now, released, bare]) => [
      atMost(`Page: ${measure}, slowed four times`, now, released),
      atMost(`The same in ${RELEASE}`, released, undefined),
      atMost('The same in a bare grid', bare, undefined),
    ];
    return [
      ...beside('playable', starts.map(median)),
      ...beside('95% of taps painted', games.map(slowTap)),
      atMost(
        `Page: playable again, with ${Crowd.Children} children of ${Crowd.Games} games`,
        crowded,
        1.2 * alone,
      ),
      atMost('The same with one child of one game', alone, undefined),
    ];
  } finally {
    await browser.close();
    for (const { stop } of servers) stop();
  }
}

export async function measurePageAtRest(): Promise<Measurement[]> {
  const { address, stop } = await startServer();
  const browser = await launchChromium();
  const site = { browser, address };
  try {
    const idle = await onVisit(site, `#code=${sample('expert').code}`, () => idlePercent(browser));
    const nodes = await onVisit(site, '#level=starter', growth);
    return [
      atMost('Page: CPU while the player thinks', idle, 2, '%'),
      atMost('Page: growth in DOM nodes over 100 games', nodes, 0, ''),
    ];
  } finally {
    await browser.close();
    stop();
  }
}
