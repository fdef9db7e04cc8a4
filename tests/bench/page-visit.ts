import { SIZES } from '../web/chromium.ts';

/** Notes when the first maze and each tap have been painted: a task posted from a frame runs after that frame. */
export const STOPWATCH = `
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
export async function onVisit({ browser, address }, hash, work, { slowdown = 1, steer } = {}) {
  const context = await browser.newContext({ ...SIZES.phone, serviceWorkers: 'block' });
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await page.addInitScript(STOPWATCH);
  await page.goto(address + hash);
  await steer?.(page);
  const playableMs = await page.evaluate('playable');
  const result = await work({ page, devTools, playableMs });
  await context.close();
  return result;
}
