/** What a first visit fetches before its first maze is painted. A busy machine does not change it. */
import { gzipSync } from 'node:zlib';
import { LANGUAGES } from '../../words/languages.ts';
import { launchChromium } from '../web/chromium.ts';
import { sample } from '../web/player.ts';
import { startServer } from '../web/serve.ts';
import { type Measurement, atMost } from './measurement.ts';
import { onVisit } from './page-visit.ts';

const MOST_KB = 75;

const pressPlay = (page) => page.locator('[data-first]').click();

async function kilobytesUntilPlay(site, hash, steer?) {
  const sizeOfAll = async ({ page, playableMs }) => {
    const fetched = await page.evaluate(
      (ms) =>
        performance
          .getEntriesByType('resource')
          .flatMap(({ name, startTime }) => (startTime < ms ? name : [])),
      playableMs,
    );
    const bodies = [site.address, ...new Set(fetched)].map(async (address) =>
      (await fetch(address)).arrayBuffer(),
    );
    return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  };
  return (await onVisit(site, hash, sizeOfAll, { steer })) / 1000;
}

export async function measurePageSize(): Promise<Measurement[]> {
  const { address, stop } = await startServer();
  const site = { browser: await launchChromium(), address };
  const ways = {
    'by way of home, to the first lesson': '',
    'by a link to a level': `&code=${sample('expert').code}`,
    'by a link to a table with doors': '&topic=times-7&twist=doors',
  };
  try {
    const measurements = [];
    for (const [way, part] of Object.entries(ways)) {
      const sizes = [];
      for (const lang of LANGUAGES)
        sizes.push(await kilobytesUntilPlay(site, `#lang=${lang}${part}`, part ? undefined : pressPlay));
      measurements.push(
        atMost(
          `Page: gzipped until a maze, ${way}, in the largest language`,
          Math.max(...sizes),
          MOST_KB,
          'KB',
        ),
      );
    }
    return measurements;
  } finally {
    await site.browser.close();
    stop();
  }
}
