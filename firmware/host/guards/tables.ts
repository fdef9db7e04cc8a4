/** A file named *-table.ts is run by the build. The board gets only the bytes and the named numbers that it exports. */
import { runInNewContext } from 'node:vm';
import { type Plugin, build } from 'esbuild';
import { constantFor } from '../../../shared/bundle/tokens.ts';

type Exported = string | Record<string, number> | unknown[];

function sourceOf(value: string | Record<string, number>): string {
  if (typeof value === 'string') return constantFor(value);
  return `{${Object.entries(value)
    .map(([name, number]) => `${name}:${number}`)
    .join()}}`;
}

async function workedOut(path: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    globalName: 'table',
    write: false,
  });
  const table = runInNewContext(`${outputFiles[0].text};table`) as Record<string, Exported>;
  return Object.entries(table)
    .flatMap(([name, value]) => (Array.isArray(value) ? [] : `export const ${name}=${sourceOf(value)};`))
    .join('\n');
}

export const TABLES: Plugin = {
  name: 'tables',
  setup: (bundler) =>
    bundler.onLoad({ filter: /-table\.ts$/ }, async ({ path }) => ({ contents: await workedOut(path) })),
};
