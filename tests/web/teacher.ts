/** Uses the teacher's page as a person would. */
import { unpackClass } from '../../shared/classroom/class-link.ts';
import { packHandIn } from '../../shared/classroom/hand-in.ts';
import { dayOf } from '../../web/daily.ts';

export const TODAY = dayOf(new Date());

const TABS = ['Class', 'Task', 'Results', 'Print'];

/** By its English name, in any language. */
export const showTab = (page, name) => page.getByRole('tab').nth(TABS.indexOf(name)).click();

/** Pastes a list, and leaves it to be looked at. */
export async function pasteList(page, text) {
  await showTab(page, 'Class');
  const opener = page.getByRole('button', { name: 'Paste a list' });
  if (await opener.count()) await opener.click();
  await page.locator('.teach-import textarea').fill(text);
}

/** In any language for a first list. It answers no question. */
export async function useList(page, text) {
  await pasteList(page, text);
  await page.locator('.teach-import button.primary').click();
}

/** In any language. The tab that was open stays so. */
export async function classLink(page) {
  const open = await page.getByRole('tab', { selected: true }).getAttribute('id');
  await showTab(page, 'Task');
  const link = await page.locator('a[href*="#class="]').getAttribute('href');
  await page.locator(`#${open}`).click();
  return link;
}

export async function classOn(page) {
  return unpackClass(/#class=([\w-]+)/.exec(await classLink(page))[1]);
}

/** A link for each of these children of the page's class, on a line each. `games` is by label, for the first topic. */
export async function handInFor(page, games) {
  const [site, { id, seats }] = [page.url().split('#')[0], await classOn(page)];
  const links = Object.entries(games).map(([label, own]) => {
    const seat = seats.find((some) => some.label === label);
    const entries = own.map((game) => ({ ...game, task: seat.parts[0].id }));
    return `${site}#results=${packHandIn(id, { number: seat.id, entries })}`;
  });
  return links.join('\n');
}

/** By label. A list's value is the text of its entry. */
export async function fillIn(page, fields) {
  for (const [label, value] of Object.entries(fields)) {
    const field = page.getByLabel(label, { exact: true });
    if (await field.evaluate(({ tagName }) => tagName === 'SELECT'))
      await field.selectOption({ label: value });
    else await field.fill(value);
  }
}

/** `files` holds contents by name. Throws if the page lets the browser open them in its place. */
export async function drop(target, files) {
  const encoded = Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString('latin1')]);
  await target.evaluate((element, entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of entries)
      dataTransfer.items.add(new File([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))], name));
    for (const type of ['dragover', 'drop']) {
      const event = new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true });
      if (element.dispatchEvent(event)) throw new Error(`The page ignored ${type}.`);
    }
  }, encoded);
}
