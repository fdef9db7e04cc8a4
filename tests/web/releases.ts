/** Real builds of other releases than this one, and a host on which one can take the place of another. */
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import sirv from 'sirv';

export const RELEASE = 'cc87d3a';
export const HAS_RELEASE = spawnSync('git', ['cat-file', '-e', RELEASE]).status === 0;
export const THIS_SITE = resolve('dist/site');

function emptyCheckout(name) {
  const cwd = resolve('build', name);
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd, { recursive: true });
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'));
  return cwd;
}

/** The last release's site, built once from this repository's history, with today's packages. */
export function releasedSite() {
  const site = resolve('build', RELEASE, 'dist/site');
  if (existsSync(site)) return site;
  const cwd = emptyCheckout(RELEASE);
  execSync(`git archive ${RELEASE} | tar -x -C build/${RELEASE}`);
  for (const script of ['build', 'build-site'])
    execFileSync(process.execPath, [`scripts/${script}.js`], { cwd });
  return site;
}

/** This source with another title and another word in its first script, which renames every part. */
export function nextSite() {
  const cwd = emptyCheckout('next-release');
  const folders = 'web words shared paper firmware simulator hardware mazes scripts dist/programs'.split(' ');
  for (const path of [...folders, 'package.json', 'tsconfig.base.json', 'LICENSE'])
    cpSync(path, join(cwd, path), { recursive: true });
  const edit = (path, from, to) =>
    writeFileSync(join(cwd, path), readFileSync(path, 'utf8').replace(from, to));
  edit('web/index.html', '<title>', '<title>Next ');
  edit('words/en/page.ts', "tagline: '", "tagline: 'Next: ");
  execFileSync(process.execPath, ['scripts/build-site.js'], { cwd });
  return join(cwd, 'dist/site');
}

/** Serves a site under a sub-path, as GitHub Pages does: what an earlier release had is gone, and gives 404.html. */
export async function hostOf(folder) {
  const path = '/school/maze';
  const server = createServer((request, response) => {
    if (!host.isOnline) return request.socket.destroy();
    const onNoMatch = () => {
      const page = join(host.folder, '404.html');
      response
        .writeHead(404, { 'content-type': 'text/html' })
        .end(existsSync(page) ? readFileSync(page) : '');
    };
    request.url = request.url.slice(path.length) || '/';
    return sirv(host.folder, { dev: true, onNoMatch })(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${server.address().port}${path}/`;
  const host = { folder, address, isOnline: true, stop: () => server.close().closeAllConnections() };
  return host;
}
