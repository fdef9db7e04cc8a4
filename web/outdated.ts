/**
 * For when a part of the page did not load. If no worker has kept this release, and the host has a newer one, the part
 * has gone for good. The tab then reloads, and its address brings it back to the same screen.
 */
export async function reloadIfOutdated(): Promise<void> {
  const script = document.querySelector('script[src]')?.getAttribute('src');
  const response = script && (await fetch(location.pathname, { cache: 'reload' }).catch(() => undefined));
  if (response && response.ok && !(await response.text()).includes(script)) location.reload();
}
