/** What the page is measured beside: its first release, and a grid that does nothing. */
import { execFileSync, execSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { startServer } from '../web/serve.ts';

export const RELEASE = '03e406b';

/** Built once from this repository's history, with today's packages. */
export function serveRelease() {
  const cwd = resolve('build', RELEASE);
  if (!existsSync(cwd)) {
    mkdirSync(cwd, { recursive: true });
    execSync(`git archive ${RELEASE} | tar -x -C build/${RELEASE}`);
    symlinkSync(resolve('node_modules'), resolve(cwd, 'node_modules'));
  }
  if (!existsSync(resolve(cwd, 'dist'))) execFileSync(process.execPath, ['scripts/build.js'], { cwd });
  return startServer(resolve(cwd, 'dist/number-maze.js'));
}

/** The same numbers in plain HTML, with no font, where a tap only colours its cell. No page can beat it. */
export async function serveBareGrid({ width, height, cells }) {
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from(
      cells.slice(row * width, (row + 1) * width),
      (value) => `<div role="gridcell">${Number(value)}</div>`,
    ),
  );
  const html = `<!doctype html><meta name="viewport" content="width=device-width">
    <style>[role=row] { display: flex; height: 5vh } [role=gridcell] { flex: 1 }</style>
    <div role="grid" onpointerup="event.target.style.background = 'gold'">
    ${rows.map((row) => `<div role="row">${row.join('')}</div>`).join('')}</div>`;
  const server = createServer((_, reply) => reply.setHeader('content-type', 'text/html').end(html));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { address: `http://127.0.0.1:${server.address().port}/`, stop: () => void server.close() };
}
