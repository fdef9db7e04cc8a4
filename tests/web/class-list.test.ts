import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { accessFaults, visit } from './browser.ts';

test('the teacher sees how a list is read, overrules a column and a row, and can undo that', async () => {
  const page = await visit('#teach', { viewport: { width: 320, height: 568 } });
  const names = async () => (await page.locator('.list-name').allTextContents()).filter(Boolean);
  await page.locator('textarea').first().fill(readFileSync('tests/fixtures/class-lists/sims.csv', 'utf8'));
  await expect.poll(names).toEqual(['Mira Holt', 'Toby Renner', 'June Adeyemi']);

  await page.getByLabel('Column 3 Legal Forename').selectOption('First name');
  await page.getByLabel('Row 4 is a child').uncheck();
  await page.getByText(/Read 2 children.*First name: column 3 "Legal Forename"\./).waitFor();
  expect(await accessFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await expect.poll(names).toEqual(['Miranda Holt', 'Tobias Renner']);
  await page.getByRole('button', { name: 'Undo my changes' }).click();
  await expect.poll(names).toEqual(['Mira Holt', 'Toby Renner', 'June Adeyemi']);
});
