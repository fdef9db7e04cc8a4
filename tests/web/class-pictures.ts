/** Remakes the pictures in the teachers' guide, from an invented class. */
import { gamesOf } from '../support/classroom.ts';
import { launchChromium } from './chromium.ts';
import { startServer } from './serve.ts';
import { TODAY, classLink, classOn, fillIn, handInFor, showTab, useList } from './teacher.ts';

const NAMES = [
  'Ada Holt',
  'Sam Baker',
  'Leo Marsh',
  'Sofya Wrona',
  'Sam Okafor',
  'Maryam Nair',
  'Theo Finch',
];
const LIST = NAMES.map((name, place) => `${name},${'AAB'[place % 3]}`);
const WEAK = [['7x8'], [], [], ['7x8', '6x7'], ['7x9', '7x8'], ['+7c']];

/** From the top of the page to the foot of an element. */
async function picture(page, name, last) {
  await page.evaluate('document.activeElement.blur(), scrollTo(0, 0)');
  const { y, height } = await last.boundingBox();
  const clip = { x: 0, y: 0, width: page.viewportSize().width, height: y + height + 10 };
  await page.screenshot({ path: `docs/images/teach-${name}.png`, clip, fullPage: true });
}

const { address, stop } = await startServer();
const browser = await launchChromium();
try {
  const page = await browser.newPage({
    locale: 'en-GB',
    viewport: { width: 1100, height: 800 },
    serviceWorkers: 'block',
  });
  // Under this name the page looks as it does when published.
  await page.goto(`${address.replace('127.0.0.1', 'maze.localhost')}#teach`);
  await useList(page, ['Name,Group', ...LIST].join('\n'));
  await fillIn(page, { 'Name of the class': 'Owls' });
  await picture(page, 'class', page.locator('.card').first());

  await showTab(page, 'Task');
  await page.getByLabel('Level or topic').selectOption('times-7');
  await page.getByRole('button', { name: 'Add a topic' }).click();
  await page.getByLabel('Level or topic').last().selectOption('times-6-7-9');
  await page.getByLabel('Group B', { exact: true }).selectOption('within-20');
  await picture(page, 'task', page.locator('.teach-task'));

  const { seats } = await classOn(page);
  const games = WEAK.map((weak, place) => [
    seats.find(({ label }) => NAMES[place].startsWith(label.replace('.', ''))).label,
    gamesOf(place, place === 2 ? 2 : 18, { weak, lastDay: TODAY }),
  ]);
  const links = await handInFor(page, Object.fromEntries(games));
  await showTab(page, 'Results');
  await page.getByLabel('Paste hand-in links').fill(links);
  await page.getByText('Teach again').waitFor();
  await picture(page, 'results', page.getByRole('button', { name: 'Set these as the next task' }));

  await page.goto(await classLink(page));
  await picture(page, 'names', page.locator('.class-names'));
} finally {
  await browser.close();
  stop();
}
