/** The page in Chromium, as `number-maze web` serves it. */
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { LANGUAGES } from '../../words/languages.ts';
import { SIZES, launchChromium } from '../web/chromium.ts';
import { keyTo, middleOf, routeShown, sample } from '../web/player.ts';
import { startServer } from '../web/serve.ts';
import { type Measurement, atMost, median } from './measurement.ts';

const SLOWDOWN = 4;
const STARTS = 5;
const TAP_GAP_MS = 250;
/** Both together end before the game asks about help. */
const SETTLING_MS = 8000;
const IDLE_MS = 15_000;
/** The recording, which has a limit, takes about 100 bytes a game. */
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
async function onVisit({ browser, address }, hash, work, { slowdown = 1, onResponse = () => {} } = {}) {
  const context = await browser.newContext({ ...SIZES.phone, serviceWorkers: 'block' });
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.addInitScript(STOPWATCH);
  page.on('response', onResponse);
  await page.goto(address + hash);
  const playableMs = await page.evaluate('playable');
  const result = await work({ page, devTools, playableMs });
  await context.close();
  return result;
}

async function kilobytesUntilPlay(site, lang) {
  const bodies = [];
  const sizeOfAll = async () =>
    (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  const onResponse = (response) => bodies.push(response.body());
  return (await onVisit(site, `#level=starter&lang=${lang}`, sizeOfAll, { onResponse })) / 1000;
}

/** The main thread's own time, which other work on the machine hardly changes. */
async function busyMs({ devTools }) {
  const { metrics } = await devTools.send('Performance.getMetrics');
  return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
}

async function slowTapMs({ page }, route) {
  const points = await Promise.all(route.slice(1).map((cell) => middleOf(page, cell)));
  for (const [x, y] of points) {
    await page.touchscreen.tap(x, y);
    await sleep(TAP_GAP_MS);
  }
  await page.locator('[data-screen=finish]').waitFor();
  const taps = (await page.evaluate('taps')).sort((a, b) => a - b);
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
      document.querySelector('[data-screen=finish] .entries button').click();
      return new Promise(requestAnimationFrame);
    },
    path.slice(1).map((cell, at) => keyTo(path[at], cell)),
  );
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
  const { address, stop } = await startServer();
  const browser = await launchChromium();
  const site = { browser, address };
  const { code, route } = sample('expert');
  const [link, slowed] = [`#code=${code}`, { slowdown: SLOWDOWN }];
  try {
    const [sizes, starts, work] = [[], [], []];
    for (const lang of LANGUAGES) sizes.push(await kilobytesUntilPlay(site, lang));
    while (starts.length < STARTS)
      starts.push(await onVisit(site, link, ({ playableMs }) => playableMs, slowed));
    while (work.length < STARTS) work.push(await onVisit(site, link, busyMs));
    const tapMs = await onVisit(site, link, (visit) => slowTapMs(visit, route), slowed);
    const idle = await onVisit(site, link, () => idlePercent(browser));
    const [objects, heap, nodes] = await onVisit(site, '#level=starter', growth);
    return [
      atMost('Page: gzipped until play, in the largest language', Math.max(...sizes), 100, 'KB'),
      atMost('Page: playable, with the CPU slowed four times', median(starts), 600),
      atMost('Page: CPU time of its main thread until then, not slowed', median(work), undefined),
      atMost('Page: 95% of taps painted, with the CPU slowed four times', tapMs, 50),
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
