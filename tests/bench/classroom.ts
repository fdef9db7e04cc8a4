/** A class in Chromium: a tablet held up to the fake camera, and a year's results opened. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encode } from 'uqr';
import { encodeClassFile } from '../../shared/classroom/class-file.ts';
import { FRAME_CHARACTERS, piecesOf } from '../../shared/classroom/hand-in-pieces.ts';
import { NEWEST_GAMES, packHandIn } from '../../shared/classroom/hand-in.ts';
import { classOf } from '../support/classroom.ts';
import { entriesFor, taskIdOf } from '../support/results.ts';
import { SIZES, launchChromium } from '../web/chromium.ts';
import { filmTablets, pictureOfQr } from '../web/photograph.ts';
import { startServer } from '../web/serve.ts';
import { TODAY, showTab } from '../web/teacher.ts';
import { type Measurement, atMost, median } from './measurement.ts';

const RUNS = 5;
const KLASS = classOf();
const LINK_START = 'https://primary-school.example.org/number-maze/#results=';

/** Notes when the results were painted: a task posted from a frame runs after that frame. */
const OPENED = `window.opened = new Promise((done) => new MutationObserver((_, observer) => {
  if (!document.querySelector('.report-rows')) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => done(performance.now())));
}).observe(document, { subtree: true, childList: true }));`;

/** From the last look at the empty room, which is all one grey, until the tick. */
const UNTIL_TICK = `new Promise((done) => {
  const context = new OffscreenCanvas(16, 9).getContext('2d', { willReadFrequently: true });
  let empty = performance.now();
  (function look() {
    const video = document.querySelector('video');
    if (document.querySelector('.results-ticks .report-secure')) return done(performance.now() - empty);
    if (video?.videoWidth) context.drawImage(video, 0, 0, 16, 9);
    const greys = context.getImageData(0, 0, 16, 9).data.filter((_, at) => at % 4 === 0);
    if (!look.hasSeen && Math.max(...greys) - Math.min(...greys) < 30) empty = performance.now();
    else look.hasSeen = true;
    requestAnimationFrame(look);
  })();
})`;

/** The teacher's page, with so many games for each child over a school year. */
async function pageWith(browser, address, folder, count) {
  const folders = [];
  for (const { id, number } of KLASS.pupils) {
    // Playing 70,000 mazes would take minutes, so each child's 20 come again on other days.
    const played = await entriesFor(number, 20, { weak: number % 4 ? [] : ['7x8'], task: taskIdOf(KLASS) });
    const entries = Array.from({ length: count }, (_, place) => {
      const day = TODAY - 287 + Math.floor((280 * place) / count);
      return { ...played[place % 20], id: `${number}-${place}`, day, at: day * 86_400_000 + place };
    });
    folders.push({ number: id, entries });
  }
  const file = join(folder, 'owls.class.json');
  writeFileSync(file, encodeClassFile({ klass: KLASS, folders }));
  const page = await browser.newPage({ ...SIZES.desktop, locale: 'en-GB', serviceWorkers: 'block' });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(OPENED);
  await page.goto(`${address}#teach`);
  await page.locator('[data-takes=class] input').setInputFiles(file);
  await page.locator('.teach-children').waitFor();
  await showTab(page, 'Results');
  await page.getByText('Teach again').waitFor();
  return page;
}

async function medianAfterReload(page, measure) {
  const times = [];
  while (times.length < RUNS) {
    await page.reload();
    times.push(await measure());
  }
  return median(times);
}

export async function measureClassroom(): Promise<Measurement[]> {
  const folder = mkdtempSync(join(tmpdir(), 'number-maze-'));
  // A hand-in goes by count, so from the second week on it is as long as this.
  const entries = await entriesFor(99, NEWEST_GAMES, {
    lastDay: TODAY,
    aDay: 3,
    pool: 900,
    task: taskIdOf(KLASS),
  });
  const week = packHandIn(KLASS.id, { number: KLASS.pupils[0].id, entries });
  const frames = piecesOf([week], FRAME_CHARACTERS - LINK_START.length).map((parcel) =>
    pictureOfQr(encode(LINK_START + parcel, { border: 4, boostEcc: true }).data),
  );
  const { address, stop } = await startServer();
  const browser = await launchChromium(filmTablets(join(folder, 'week.y4m'), [frames], 12));
  try {
    const year = await pageWith(browser, address, folder, 200);
    const yearMs = await medianAfterReload(year, () => year.evaluate('opened'));
    const readMs = await medianAfterReload(year, async () => {
      await year.locator('.report-rows').waitFor();
      await year.getByRole('button', { name: 'Use the camera' }).click();
      return year.evaluate(UNTIL_TICK);
    });
    await year.close();
    const tenfold = await pageWith(browser, address, folder, 2000);
    const tenfoldMs = await medianAfterReload(tenfold, () => tenfold.evaluate('opened'));
    return [
      atMost(
        `A week's hand-in (${NEWEST_GAMES} games, ${frames.length} QR codes), from coming into view to its tick`,
        readMs,
        3000,
      ),
      atMost("Opening a year's results: 35 children, 200 games each", yearMs, 1000),
      atMost('Opening ten times that, against the year', tenfoldMs / yearMs, 12, 'times'),
    ];
  } finally {
    await browser.close();
    stop();
    rmSync(folder, { recursive: true });
  }
}
