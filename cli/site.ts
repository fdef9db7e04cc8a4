import { once } from 'node:events';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { PACKAGE_ROOT } from '../firmware/host/package-root.ts';
import { Failure } from '../shared/text/errors.ts';
import { printable } from '../shared/text/quote.ts';
import { fileProblem } from '../shared/files/file-problem.ts';
import { writeFolder } from '../shared/files/write.ts';

const LOOPBACK = '127.0.0.1';
/** Fixed, since a browser keeps each port's records apart. */
const USUAL_PORT = 1984;

/** The package ships the site. A checkout builds it only here, which keeps it out of `npm start`. */
async function siteFolder(): Promise<string> {
  const folder = join(PACKAGE_ROOT, 'dist/site');
  if (!existsSync(folder)) await import(pathToFileURL(join(PACKAGE_ROOT, 'scripts/build-site.js')).href);
  return folder;
}

export async function writeSite(out: string): Promise<void> {
  const folder = await siteFolder();
  writeFolder(
    out,
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]),
  );
  console.error(`Wrote the site to ${printable(out)}. Its number-maze.html also plays by itself.`);
}

/** Gives the address. If no port was asked for and the usual one is taken, any free one will do. */
export async function serveSite(port?: number): Promise<string> {
  const folder = await siteFolder();
  // `dev` looks each file up when it is asked for, so that a rebuild under a running server is served.
  const serve = sirv(folder, {
    dev: true,
    etag: true,
    onNoMatch: (_, response) =>
      response.writeHead(404, { 'content-type': 'text/html' }).end(readFileSync(join(folder, '404.html'))),
  });
  const server = createServer((request, response) => {
    // sirv throws on a range that runs backwards. No file here needs ranges, and a server may ignore them.
    delete request.headers.range;
    serve(request, response);
  });
  try {
    await once(server.listen(port ?? USUAL_PORT, LOOPBACK), 'listening');
  } catch (error) {
    if (port !== undefined)
      throw new Failure(`Cannot listen on port ${port}: ${fileProblem(error)}. Choose another with --port.`);
    console.error(`Port ${USUAL_PORT} is taken. Records that were set there will not show at this address.`);
    return serveSite(0);
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
