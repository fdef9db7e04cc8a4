/** Remakes the pictures in the teachers' guide, from an invented class. */
import { gamesOf } from '../support/classroom.ts';
import { launchChromium } from './chromium.ts';
import { startServer } from './serve.ts';
import { TODAY, classLink, classOn, fillIn, handInFor } from './teacher.ts';

const NAMES = ['Ada', 'Emmy', 'Leonhard', 'Sofya', 'Carl', 'Maryam', 'Hypatia'];
const LIST = NAMES.map((name, place) => `${name},${'AAB'[place % 3]}`);
const WEAK = [['7x8'], [], [], ['7x8', '6x7'], ['7x9', '7x8'], ['+7c']];

/** From the top of one element to the foot of another. */
async function picture(page, name, first, last) {
  await page.evaluate('document.activeElement.blur(), scrollTo(0, 0)');
  const [top, foot] = [await first.boundingBox(), await last.boundingBox()];
  const clip = {
    x: top.x - 8,
    y: top.y - 8,
    width: top.width + 16,
    height: foot.y + foot.height - top.y + 16,
  };
  await page.screenshot({ path: `docs/images/teach-${name}.png`, clip, fullPage: true });
}

const { address, stop } = await startServer();
const browser = await launchChromium();
try {
  const page = await browser.newPage({
    locale: 'en-GB',
    viewport: { width: 1000, height: 900 },
    serviceWorkers: 'block',
  });
  // Under this name the page looks as it does when published.
  await page.goto(`${address.replace('127.0.0.1', 'maze.localhost')}#teach`);
  await fillIn(page, {
    'Class list': ['Name,Group', ...LIST].join('\n'),
    'Name of the class': 'Owls',
    'Level or topic': 'Whole 7 times table',
    'Group B': 'Sums within 20',
  });
  const cards = page.locator('.card');
  await picture(page, 'class', cards.nth(0), cards.nth(1));

  const { seats } = await classOn(page);
  const games = WEAK.map((weak, place) => [
    place + 1,
    gamesOf(place, place === 2 ? 2 : 18, { weak, lastDay: TODAY, task: seats[place].task }),
  ]);
  await page.getByLabel('Paste hand-in links').fill(await handInFor(page, Object.fromEntries(games)));
  await page.getByText('Teach again').waitFor();
  await picture(page, 'results', cards.nth(3), cards.nth(3));

  await page.goto(await classLink(page));
  await picture(page, 'names', page.locator('.sheet-head'), page.locator('.class-names'));
} finally {
  await browser.close();
  stop();
}
