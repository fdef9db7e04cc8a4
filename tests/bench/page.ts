/** The page in Chromium, as `number-maze web` serves it. */
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { LANGUAGES } from '../../words/languages.ts';
import { SIZES, launchChromium } from '../web/chromium.ts';
import { choose, keyTo, middleOf, routeShown, sample } from '../web/player.ts';
import { startServer } from '../web/serve.ts';
import { RELEASE, serveBareGrid, serveRelease } from './page-sites.ts';
import { type Measurement, atMost, median } from './measurement.ts';

const SLOWDOWN = 4;
const STARTS = 9;
const TAP_GAMES = 3;
const Crowd = { Children: 40, Games: 500 };
const TAP_GAP_MS = 250;
/** Both together end before the game asks about help. */
const SETTLING_MS = 8000;
const IDLE_MS = 15_000;
const MOST_GROWTH_KB = 20;
const WARM_UP_GAMES = 50;
const GAMES = 100;

/** Notes when the first maze and each tap have been painted: a task posted from a frame runs after that frame. */
const STOPWATCH = `
  const afterPaint = (note) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = note;
    port2.postMessage(0);
  });
  window.playable = new Promise((done) => new MutationObserver((_, observer) => {
    if (!document.querySelector('[role=grid]')) return;
    observer.disconnect();
    afterPaint(() => done(performance.now()));
  }).observe(document, { subtree: true, childList: true }));
  window.taps = [];
  addEventListener('pointerup', ({ timeStamp }) => afterPaint(() => taps.push(performance.now() - timeStamp)));`;

/** Runs `work` on a first visit: nothing is cached or stored. */
async function onVisit(
  { browser, address },
  hash,
  work,
  { slowdown = 1, onResponse = () => {}, steer } = {},
) {
  const context = await browser.newContext({ ...SIZES.phone, serviceWorkers: 'block' });
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await page.addInitScript(STOPWATCH);
  page.on('response', onResponse);
  await page.goto(address + hash);
  await steer?.(page);
  const playableMs = await page.evaluate('playable');
  const result = await work({ page, devTools, playableMs });
  await context.close();
  return result;
}

/** All that was asked for before the maze was painted. */
async function kilobytesUntilPlay(site, hash, steer?) {
  const bodies = new Map();
  const sizeOfAll = async ({ page, playableMs }) => {
    const later = await page.evaluate(
      (ms) =>
        performance
          .getEntriesByType('resource')
          .flatMap(({ name, startTime }) => (startTime > ms ? name : [])),
      playableMs,
    );
    for (const address of later) bodies.delete(address);
    return (await Promise.all(bodies.values())).reduce((sum, body) => sum + gzipSync(body).length, 0);
  };
  const onResponse = (response) =>
    bodies.set(
      response.url(),
      response.body().catch(() => ''),
    );
  return (await onVisit(site, hash, sizeOfAll, { onResponse, steer })) / 1000;
}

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
          localStorage[`number-maze:child:${id}`] = JSON.stringify({
            version: 1,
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
  await choose(page, 'Next maze');
  await page.getByRole('grid').waitFor();
}

/** Without the browser's own: machine code for whatever has become hot, and its buffers of timings. */
async function bytesInObjects(devTools) {
  const chunks = [];
  const collect = ({ chunk }) => chunks.push(chunk);
  devTools.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await devTools.send('HeapProfiler.takeHeapSnapshot');
  devTools.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (!['code', 'native'].includes(types[0][nodes[at]])) bytes += nodes[at + fields.indexOf('self_size')];
  return bytes;
}

async function growth({ page, devTools }) {
  const after = async (games) => {
    for (let game = 0; game < games; game++) await playAndGoOn(page);
    // Sounds that are still playing hold on to their nodes.
    await sleep(SETTLING_MS);
    const objects = await bytesInObjects(devTools);
    const { usedSize } = await devTools.send('Runtime.getHeapUsage');
    return [objects / 1000, usedSize / 1000, (await devTools.send('Memory.getDOMCounters')).nodes];
  };
  const [first, last] = [await after(WARM_UP_GAMES), await after(GAMES)];
  return last.map((figure, place) => figure - first[place]);
}

export async function measurePage(): Promise<Measurement[]> {
  const { code, maze, route } = sample('expert');
  const servers = [await startServer(), await serveRelease(), await serveBareGrid(maze)];
  const browser = await launchChromium();
  const sites = servers.map(({ address }) => ({ browser, address }));
  const [site] = sites;
  const [link, slowed] = [`#code=${code}`, { slowdown: SLOWDOWN }];
  try {
    const [linked, fromHome] = [[], []];
    for (const lang of LANGUAGES) {
      linked.push(await kilobytesUntilPlay(site, `#level=starter&lang=${lang}`));
      fromHome.push(
        await kilobytesUntilPlay(site, `#lang=${lang}`, (page) => page.locator('[data-first]').click()),
      );
    }
    const starts = await inTurn(STARTS, sites, (at) =>
      onVisit(at, link, ({ playableMs }) => playableMs, slowed),
    );
    const games = await inTurn(TAP_GAMES, sites, (at) =>
      onVisit(at, link, (visit) => tapTimes(visit, route), slowed),
    );
    const [alone, crowded] = await returnVisits(site, link);
    const beside = (measure, [now, released, bare], share) => [
      atMost(`Page: ${measure}, slowed four times`, now, share * released),
      atMost(`The same in ${RELEASE}`, released, undefined),
      atMost('The same in a bare grid', bare, undefined),
    ];
    return [
      atMost('Page: gzipped until a linked maze, in the largest language', Math.max(...linked), 60, 'KB'),
      atMost('Page: the same by way of home, to the first lesson', Math.max(...fromHome), 60, 'KB'),
      ...beside('playable', starts.map(median), 0.5),
      ...beside('95% of taps painted', games.map(slowTap), 0.6),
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
    const [objects, heap, nodes] = await onVisit(site, '#level=starter', growth);
    return [
      atMost('Page: CPU while the player thinks', idle, 2, '%'),
      atMost('Page: growth of its objects over 100 games', objects, MOST_GROWTH_KB, 'KB'),
      atMost('Page: growth of the whole heap, with compiled code', heap, undefined, 'KB'),
      atMost('Page: growth in DOM nodes', nodes, 0, ''),
    ];
  } finally {
    await browser.close();
    stop();
  }
}
