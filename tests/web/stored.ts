/** What a browser has stored, as a user would put it in and get it out. */
import { decodeAnyBackup } from '../../shared/journal/backup-format.ts';
import { recordTitle } from '../../shared/journal/kind.ts';
import { SITE, downloaded } from './browser.ts';
import { choose } from './player.ts';

/** By a backup, made in a tab of its own. */
export async function journalOf(context) {
  const page = await context.newPage();
  await page.goto(`${SITE}#progress`);
  const journal = await journalIn(page);
  await page.close();
  return journal;
}

/** The page must be at #progress. */
export async function journalIn(page) {
  const { bytes } = await downloaded(page, () => choose(page, 'Save a backup'));
  return decodeAnyBackup(String(bytes), 'the backup');
}

/** The titles of each child's finished games, by name. */
export function finishedBy({ children, entries }) {
  const titles = ({ id }) =>
    entries.filter((entry) => entry.child === id && entry.isFinished).map(recordTitle);
  return Object.fromEntries(
    children.filter(({ isRemoved }) => !isRemoved).map((child) => [child.name, titles(child).sort()]),
  );
}

export async function addPlayers(page, ...names) {
  await page.goto(`${SITE}#players`);
  for (const name of names) {
    await choose(page, 'New player');
    await page.getByRole('textbox', { name: 'Name' }).fill(name);
    await page.keyboard.press('Enter');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
}
