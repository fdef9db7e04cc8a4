/** Remakes the page's pictures: the README's, and the app's icons from their SVG. */
import { readFileSync } from 'node:fs';
import { launchChromium } from './chromium.ts';
import { sample, walk } from './player.ts';
import { startServer } from './serve.ts';

const APP = 'web/app';

const PHONE = { width: 375, height: 680 };
const TABLET = { width: 960, height: 680 };
const FRAMES = `
  body { display: inline-flex; gap: 24px; margin: 0 }
  img { border: 12px solid #494170; border-radius: 36px }`;

const { address, stop } = await startServer();
const browser = await launchChromium();

/** The page as an image tag, with its clock held so that every run gives the same picture. */
async function screen(options, { code, route } = {}, moves = 0) {
  const page = await browser.newPage({ locale: 'en-GB', reducedMotion: 'reduce', ...options });
  await page.clock.install({ time: new Date('2026-03-14T11:00') });
  await page.clock.pauseAt(new Date('2026-03-14T12:00'));
  await page.goto(code ? `${address}#code=${code}` : address);
  await page.getByRole('main').waitFor();
  for (let move = 0; move < moves; move++) {
    await page.clock.runFor(2500);
    await walk(page, route.slice(move, move + 2));
  }
  if (!code) {
    await page.clock.resume();
    await page.waitForLoadState('networkidle');
    await page.locator('.map-room svg').first().waitFor();
  }
  await page.dispatchEvent('body', 'pointerdown');
  await page.evaluate('document.fonts.ready');
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`;
}

const screens = [
  await screen({ viewport: PHONE }),
  await screen({ viewport: TABLET }, sample('starter', 1984), 7),
  await screen({ viewport: PHONE, colorScheme: 'dark' }, sample('easy', 1984), 16),
];
stop();
const page = await browser.newPage({ viewport: { width: 2000, height: 800 } });
await page.setContent(`<style>${FRAMES}</style>${screens.join('')}`);
await page.locator('body').screenshot({ path: 'docs/images/page.png', omitBackground: true });
for (const size of [192, 512]) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<body style="margin: 0; display: grid">${readFileSync(`${APP}/icon.svg`, 'utf8')}`);
  await page.screenshot({ path: `${APP}/icon-${size}.png` });
}
await browser.close();
