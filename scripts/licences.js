import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { create } from 'fontkit';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * The licences of the packages that went in, which ask to go with every copy.
 * @param {import('esbuild').Metafile[]} metafiles
 */
export function licencesOf(...metafiles) {
  const inputs = metafiles.flatMap((metafile) => Object.keys(metafile.inputs));
  const folderOf = (/** @type {string} */ path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? '.';
  const texts = [...new Set(['.', ...inputs.map(folderOf).sort()])].map((folder) => {
    const read = (/** @type {string} */ name) => readFileSync(join(ROOT, folder, name), 'utf8');
    const { name, license } = JSON.parse(read('package.json'));
    const files = readdirSync(join(ROOT, folder)).filter((file) => /^licen[cs]e/i.test(file));
    const font = inputs.find((path) => path.endsWith('.ttf') && folderOf(path) === folder);
    if (!font || files.length) return [`${name} (${license})`, ...files.map(read)].join('\n\n');
    // Such a package names the licence of its code, of which none is used. The font's own is inside it.
    const face = /** @type {{ getName(key: string): string }} */ (
      /** @type {unknown} */ (create(readFileSync(join(ROOT, font))))
    );
    return `${name} (OFL-1.1)\n\n${face.getName('license')}`;
  });
  return texts.join('\n\n========\n\n');
}
