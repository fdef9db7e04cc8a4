/**
 * Plays, stores and downloads in stock Firefox and in WebKitGTK, by WebDriver, since Playwright drives only its own builds.
 * It leaves a screenshot from each in build/.
 */
import { deepEqual, match } from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { decodeAnyBackup } from '../../shared/journal/backup-format.ts';
import { sample } from './player.ts';
import { startServer } from './serve.ts';

const DRIVERS = { firefox: 'geckodriver', webkit: 'WebKitWebDriver' };
const PATIENCE_MS = 60_000;
const SETTLING_MS = 1000;
const { code, maze, route } = sample();

async function until(work) {
  let cause;
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(200)) {
    const result = await work().catch((error) => void (cause = error));
    if (result) return result;
    if (Date.now() > end) throw new Error(`Waited in vain for ${work}`, { cause });
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Both browsers save into the folder that the desktop's settings name. */
function newHome() {
  const home = mkdtempSync(join(tmpdir(), 'number-maze-'));
  for (const folder of ['.config', 'Downloads']) mkdirSync(join(home, folder));
  writeFileSync(join(home, '.config/user-dirs.dirs'), 'XDG_DOWNLOAD_DIR="$HOME/Downloads"\n');
  process.on('exit', () => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  return home;
}

async function startBrowser(command) {
  const home = newHome();
  const port = await freePort();
  const driver = spawn(command, [`--port=${port}`], {
    stdio: 'ignore',
    env: { ...process.env, HOME: home, XDG_CONFIG_HOME: join(home, '.config') },
  });
  process.on('exit', () => driver.kill());
  let address = `http://127.0.0.1:${port}/session`;
  const send = async (path, body, method = body ? 'POST' : 'GET') => {
    const reply = await fetch(address + path, {
      method,
      headers: { 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  address += `/${(await until(() => send('', { capabilities: {} }))).sessionId}`;
  return {
    downloads: join(home, 'Downloads'),
    open: (url) => send('/url', { url }),
    evaluate: (expression) => send('/execute/sync', { script: `return ${expression}`, args: [] }),
    stroke(points) {
      const [first, ...rest] = points.map(([x, y]) => ({ type: 'pointerMove', x, y }));
      const actions = [first, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 }];
      return send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    screenshot: async () => Buffer.from(await send('/screenshot'), 'base64'),
    close: () => send('', undefined, 'DELETE').finally(() => driver.kill()),
  };
}

async function play(name, { open, evaluate, stroke, screenshot, downloads }, site) {
  const all = (selector, read) =>
    until(async () => {
      const found = await evaluate(`[...document.querySelectorAll('${selector}')].map(${read})`);
      return found.length && found;
    });
  const texts = (selector) => all(selector, '(at) => at.textContent');
  const middles = (selector) =>
    all(
      selector,
      `(at) => { const { x, y, width, height } = at.getBoundingClientRect();
        return [Math.round(x + width / 2), Math.round(y + height / 2)]; }`,
    );
  await open(`${site}#code=${code}`);
  deepEqual((await texts('[role=gridcell]')).map(Number), [...maze.cells]);
  const cells = await middles('[role=gridcell]');
  for (const cell of route.slice(1, 6)) await stroke([cells[cell]]);
  await sleep(SETTLING_MS);
  writeFileSync(`build/${name}.png`, await screenshot());
  await until(() => evaluate('Boolean(navigator.serviceWorker.controller)'));
  await open('about:blank');
  await open(`${site}#code=${code}`);
  deepEqual(await texts('[aria-current]'), [`${maze.cells[route[5]]}`]);
  await stroke(route.slice(5).map((cell) => cells[cell]));
  match((await texts('[data-screen=finish]'))[0], /Slips 0/);
  // Then only IndexedDB has the game.
  await until(() => evaluate(`!Object.keys(localStorage).some((key) => /:(entry|game):/.test(key))`));
  await open('about:blank');
  await open(`${site}#progress`);
  match((await texts('.chip')).join(), /Games: 1,Stars: 3/);
  await stroke(await middles('.card .primary'));
  const saved = await until(async () => {
    const [file] = readdirSync(downloads).filter((name) => name.endsWith('.json'));
    return decodeAnyBackup(readFileSync(join(downloads, file), 'utf8'), file);
  });
  deepEqual(
    saved.entries.map((entry) => [entry.code, entry.isFinished]),
    [[code, true]],
  );
  for (const screen of ['teach', 'install', 'more', 'me', 'check', 'home']) {
    await open(`${site}#${screen}`);
    await texts(`[data-screen=${screen}] :is(.card, .menu)`);
  }
  console.log(`${name}: passed in ${await evaluate('navigator.userAgent')}`);
}

mkdirSync('build', { recursive: true });
const { address, stop } = await startServer();
process.on('exit', stop);
for (const [name, command] of Object.entries(DRIVERS)) {
  const browser = await startBrowser(command);
  await play(name, browser, address).finally(browser.close);
}
stop();
