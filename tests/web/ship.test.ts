import { once } from 'node:events';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { expect, onTestFinished, test } from 'vitest';
import { numberMaze, scratchFolder } from '../support/cli.ts';
import { SITE, visit } from './browser.ts';
import { button, choose, numbers, position, sample, slips, walk } from './player.ts';

const { code, route } = sample();

function writtenSite() {
  const root = scratchFolder();
  const folder = join(root, 'school/maze');
  expect(numberMaze(['web', '--out', folder]).status).toBe(0);
  return { root, folder };
}

/** The written site under a sub-path of a plain web server, once its worker has kept it. */
async function installed(hash) {
  const { root, folder } = writtenSite();
  const server = createServer(sirv(root, { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  const site = `http://127.0.0.1:${server.address().port}/school/maze/`;
  const page = await visit(hash, { site, serviceWorkers: 'allow' });
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  return { page, site, folder, stop };
}

test('the server is on the loopback address, and a port that is taken says so', () => {
  const { hostname, port } = new URL(SITE);
  expect(hostname).toBe('127.0.0.1');
  const { status, stdout, stderr } = numberMaze(['web', '--port', port, '--no-open']);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain('Choose another with --port');
});

test('the site works under a sub-path, can be installed, and then works offline in every language', async () => {
  const { page, site, stop } = await installed('');
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect((await browser.send('Page.getAppManifest')).manifest.startUrl).toBe(site);
  await page.goto(`${site}#install`);
  await page.locator('.card').first().waitFor();
  stop();
  await page.reload();
  await page.locator('.card').first().waitFor();
  await page.goto(`${site}?from=mail#code=${code}&lang=fr`);
  await walk(page, route);
  await choose(page, 'Partager');
  await page.getByRole('img', { name: 'Code QR' }).waitFor();
  await page.goto(`${site}#teach&lang=en`);
  expect(await page.getByRole('alert').innerText()).toContain('Check the connection');
});

test('after a new build the next visit offers it, and taking it keeps the game', async () => {
  const { page, folder } = await installed(`#code=${code}`);
  await walk(page, route.slice(0, 3));
  const edit = (name, from, to) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), 'utf8').replace(from, to));
  edit('index.html', '<title>', '<title>New ');
  edit('worker.js', /(?<="index.html",revision:")/, 'new');
  await page.reload();
  await walk(page, route.slice(2, 5));
  await choose(page, 'Pause');
  await button(page, 'Update').waitFor();
  expect(await page.title()).toBe('Number Maze');
  await choose(page, 'Update');
  await expect.poll(() => page.title().catch(() => '')).toBe('New Number Maze');
  expect(await position(page)).toBe(route[4]);
});

test('number-maze.html plays from a file, with nothing beside it', async () => {
  const file = join(scratchFolder(), 'number-maze.html');
  copyFileSync(join(writtenSite().folder, 'number-maze.html'), file);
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
