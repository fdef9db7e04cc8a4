/** Uses the teacher's page as a person would. */
import { unpackClass } from '../../shared/classroom/class-link.ts';
import { parcelOf } from '../../shared/classroom/hand-in.ts';
import { dayOf } from '../../web/daily.ts';

export const TODAY = dayOf(new Date());

/** In any language. */
export const classLink = (page) => page.locator('a[href*="#class="]').getAttribute('href');

export async function classOn(page) {
  return unpackClass(/#class=([\w-]+)/.exec(await classLink(page))[1]);
}

/** A link for each of these children of the page's class, on a line each. `games` is by the child's number. */
export async function handInFor(page, games) {
  const [site, { id }] = [page.url().split('#')[0], await classOn(page)];
  return Object.entries(games)
    .map(([number, own]) => `${site}#results=${parcelOf(id, [{ number: +number, games: own }])}`)
    .join('\n');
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
