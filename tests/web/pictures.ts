/** Remakes the page's pictures: the README's, and the app's icons from their SVG. */
import { readFileSync, writeFileSync } from 'node:fs';
import { decode } from 'fast-png';
import gifenc from 'gifenc';
import { makeMaze } from '../../shared/topics/make-maze.ts';
import { launchChromium } from './chromium.ts';
import { answerBox, keyTo, walk } from './player.ts';
import { startServer } from './serve.ts';

const APP = 'web/app';

const PHONE = { width: 375, height: 680 };
const TABLET = { width: 960, height: 680 };
const FRAMES = `
  body { display: inline-flex; gap: 24px; margin: 0 }
  img { border: 12px solid #494170; border-radius: 36px }`;

const { address, stop } = await startServer();
const browser = await launchChromium();

/** The page as an image tag, on the same date in every run. */
async function screen(options, { code, twist, maze } = {}, moves = 0) {
  const page = await browser.newPage({ locale: 'en-GB', reducedMotion: 'reduce', ...options });
  await page.clock.install({ time: new Date('2026-03-14T11:00') });
  await page.clock.pauseAt(new Date('2026-03-14T12:00'));
  await page.goto(code ? `${address}#code=${code}&twist=${twist}` : address);
  await page.getByRole('main').waitFor();
  await page.clock.resume();
  await page.waitForLoadState('networkidle');
  for (let move = 0; move < moves; move++) {
    await page.clock.fastForward(2500);
    await walk(page, maze.route.slice(move, move + 2), maze);
  }
  if (!code) await page.locator('.map-room svg').first().waitFor();
  await page.dispatchEvent('body', 'pointerdown');
  await page.evaluate('document.fonts.ready');
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`;
}

function twisted(name, twist, size) {
  return { ...makeMaze({ name, twist, size, seed: 1984 }), twist };
}

/** A whole maze with doors, a frame for each press. */
async function film({ code, maze }) {
  const page = await browser.newPage({
    locale: 'en-GB',
    reducedMotion: 'reduce',
    viewport: { width: 330, height: 580 },
  });
  await page.clock.install();
  await page.goto(`${address}#code=${code}&twist=doors`);
  await page.waitForLoadState('networkidle');
  const gif = gifenc.GIFEncoder();
  const frame = async (delay) => {
    await page.clock.fastForward(1500);
    await page.dispatchEvent('body', 'pointerdown');
    const { width, height, data, channels } = decode(await page.screenshot());
    const rgba = Uint8Array.from({ length: width * height * 4 }, (_, at) =>
      at % 4 < 3 ? data[(at >> 2) * channels + (at % 4)] : 255,
    );
    const palette = gifenc.quantize(rgba, 64);
    gif.writeFrame(gifenc.applyPalette(rgba, palette), width, height, { palette, delay });
  };
  for (let step = 1; step < maze.route.length; step++) {
    await frame(700);
    await page.keyboard.press(keyTo(maze.route[step - 1], maze.route[step]));
    if (!maze.doors.some(({ cell }) => cell === maze.route[step])) continue;
    await answerBox(page).waitFor();
    await page.keyboard.type(`${maze.cells[maze.route[step]]}`);
    await frame(1200);
    await page.keyboard.press('Enter');
  }
  await page.locator('[data-screen=finish]').waitFor();
  await frame(2500);
  gif.finish();
  return gif.bytes();
}

writeFileSync(
  'docs/images/page-played.gif',
  await film(twisted('times-4', 'doors', { width: 5, height: 6 })),
);
const screens = [
  await screen({ viewport: PHONE }),
  await screen({ viewport: TABLET }, twisted('within-20', 'gems'), 4),
  await screen(
    { viewport: PHONE, colorScheme: 'dark' },
    twisted('times-3-4-8', 'key', { width: 6, height: 8 }),
    7,
  ),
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
