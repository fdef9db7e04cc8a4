import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const PROGRAM = fileURLToPath(new URL('../../dist/number-maze.js', import.meta.url));

/** Starts `number-maze web` on a free port. */
export async function startServer(program = PROGRAM) {
  const server = spawn(process.execPath, [program, 'web', '--port', '0', '--no-open']);
  let messages = '';
  server.stderr.on('data', (text) => (messages += text));
  const failed = once(server, 'close').then(() => [undefined]);
  const [address] = await Promise.race([once(createInterface(server.stdout), 'line'), failed]);
  if (!address) throw new Error(messages);
  return { address, stop: () => void server.kill() };
}

/** One build and one server for all the tests. */
export default async function setUp(project) {
  const { address, stop } = await startServer();
  project.provide('site', address);
  return stop;
}
