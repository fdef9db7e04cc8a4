import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { numberMaze, scratchFolder } from '../support/cli.ts';
import { SITE, visit } from './browser.ts';
import { choose, numbers, position, sample, slips, walk } from './player.ts';
import { hostOf } from './releases.ts';

const { code, route } = sample();

function writtenSite() {
  const folder = join(scratchFolder(), 'site');
  expect(numberMaze(['web', '--out', folder]).status).toBe(0);
  return folder;
}

test('the server is on the loopback address, and a port that is taken says so', () => {
  const { hostname, port } = new URL(SITE);
  expect(hostname).toBe('127.0.0.1');
  const { status, stdout, stderr } = numberMaze(['web', '--port', port, '--no-open']);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain('Choose another with --port');
});

test('the site works under a sub-path, can be installed, and then works offline in every language', async () => {
  const host = await hostOf(writtenSite());
  onTestFinished(host.stop);
  const page = await visit('', { site: host.address, serviceWorkers: 'allow' });
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect((await browser.send('Page.getAppManifest')).manifest.startUrl).toBe(host.address);
  host.isOnline = false;
  await page.goto(`${host.address}?from=mail#code=${code}&lang=fr`);
  await walk(page, route);
  await choose(page, 'Partager');
  await page.getByRole('img', { name: 'Code QR' }).waitFor();
});

test('the server leads on from a link whose # was escaped', async () =>
  expect(await position(await visit(`%23code=${code}`))).toBe(0));

test('number-maze.html plays from a file, with nothing beside it', async () => {
  const file = join(scratchFolder(), 'number-maze.html');
  copyFileSync(join(writtenSite(), 'number-maze.html'), file);
  const page = await visit('', { site: pathToFileURL(file).href, offline: true });
  await choose(page, /^Play/);
  expect(await numbers(page)).toHaveLength(9);
  await page.goto(`${pathToFileURL(file).href}#code=${code}`);
  await page.reload();
  await walk(page, route);
  expect(await slips(page)).toBe(0);
  await choose(page, 'Share');
  expect(await page.getByRole('textbox').innerText()).toContain(`Maze code ${code}`);
});

test('the server outlives a range that runs backwards', async () => {
  for (const range of ['bytes=9-2', 'bytes=0-1'])
    expect((await fetch(SITE, { headers: { range } })).status).toBe(200);
});
