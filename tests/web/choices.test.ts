/** What More mazes and Me show to whom. */
import { expect, test } from 'vitest';
import { SITE, visit } from './browser.ts';
import { button, choose, routeShown, walk } from './player.ts';

async function aged(age) {
  const page = await visit('#me');
  if (age) await page.getByRole('button', { name: `${age}`, exact: true }).click();
  return page;
}

const inView = (page) =>
  page
    .locator('main :is(button, a, summary, select)')
    .evaluateAll((all) => all.filter((one) => one.checkVisibility()).map((one) => one.textContent.trim()));

test.each([0, 5, 7, 9])(
  'at age %i More mazes shows at most 15 choices, and each table once in all',
  async (age) => {
    const page = await aged(age);
    await page.goto(`${SITE}#more`);
    await page.getByText('More ways to play').waitFor();
    expect((await inView(page)).length).toBeLessThanOrEqual(15);
    for (const fold of await page.locator('summary').all()) await fold.evaluate((summary) => summary.click());
    const all = await inView(page);
    expect(all.filter((text) => /\d times table$/.test(text))).toHaveLength(11);
    expect(all.filter((text) => text.startsWith('Whole'))).toEqual([]);
    expect(all.includes('Enter a code')).toBe(age === 0 || age === 9);
  },
);

test('a young child sees no empty grid and no times, and a hidden clock hides the best times', async () => {
  for (const age of [5, 9]) {
    const page = await aged(age);
    await page.goto(`${SITE}#level=starter`);
    await walk(page, await routeShown(page));
    await button(page, 'Next maze').waitFor();
    await page.goto(`${SITE}#me`);
    await page.getByText('Games: 1').waitFor();
    expect(await page.getByRole('table', { name: 'My times tables' }).count()).toBe(0);
    expect(await page.getByText('Best times').count()).toBe(age === 9 ? 1 : 0);
    await page.goto(`${SITE}#grown-ups`);
    await page.getByRole('checkbox', { name: 'Show the clock' }).uncheck();
    await page.goto(`${SITE}#me`);
    await page.getByText('Games: 1').waitFor();
    expect(await page.getByRole('main').textContent()).not.toMatch(/\d:\d\d|Best times/);
  }
});

test('stars add up to a pick, which is worn at once and stays the child’s', async () => {
  const page = await aged(9);
  for (let game = 0; game < 2; game++) {
    await page.goto(`${SITE}#level=starter`);
    await walk(page, await routeShown(page));
    await button(page, 'Next maze').waitFor();
  }
  await page.goto(`${SITE}#me`);
  await page.getByRole('group', { name: 'Pick one!' }).waitFor();
  await choose(page, 'Lollipop');
  await page.reload();
  expect(await button(page, 'Lollipop').getAttribute('aria-pressed')).toBe('true');
  expect(await page.getByRole('button', { name: 'Fish' }).count()).toBe(0);
  await page.getByText('Stars: 6').waitFor();
});
