import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { transform } from 'esbuild';

/** @type {(path: string) => Promise<Record<string, unknown>>} */
async function catalogueAt(path) {
  const { code } = await transform(readFileSync(path), { loader: 'ts' });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

/**
 * A language is one file, and esbuild never divides a file. This makes each of its parts a module, so that a screen
 * loads only its own words.
 * @type {import('esbuild').Plugin}
 */
export const WORDS_BY_PART = {
  name: 'words-by-part',
  setup(bundler) {
    /** @type {Record<string, Promise<Record<string, unknown>>>} */
    const catalogues = {};
    bundler.onResolve(
      { filter: /(words|^\.)\/(en|es|fr|de)\.ts$/, namespace: 'file' },
      ({ path, importer, resolveDir }) => {
        const lists = [
          ...readFileSync(importer, 'utf8').matchAll(/^(?:im|ex)port \{([^}]*)\} from '(.*)'/gm),
        ];
        const names = lists.flatMap(([, list, from]) => (from === path ? list.split(',') : []));
        const parts = names
          .map((name) => name.trim().split(' ')[0])
          .filter((name) => name && name !== 'type');
        return { namespace: 'words', path: `${parts.join()} ${resolve(resolveDir, path)}` };
      },
    );
    bundler.onResolve({ filter: /./, namespace: 'words' }, ({ path }) => ({ namespace: 'words', path }));
    bundler.onLoad({ filter: /./, namespace: 'words' }, async ({ path }) => {
      const [, names, file] = /** @type {string[]} */ (/(\S*) (.*)/.exec(path));
      const catalogue = await (catalogues[file] ??= catalogueAt(file));
      if (!names.includes(','))
        return { contents: `export const ${names} = ${JSON.stringify(catalogue[names])}` };
      const lines = names.split(',').map((name) => `export * from ${JSON.stringify(`${name} ${file}`)};`);
      return { contents: lines.join('') };
    });
  },
};
