// Bundles the page into dist/site/: the static site, and the same page as one file.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, transform } from 'esbuild';
import { withFirstFont } from './first-font.js';
import { licencesOf } from './licences.js';

/** @typedef {Record<string, string | Uint8Array>} Files */

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const WEB = join(ROOT, 'web');
const MAIN = join(WEB, 'main.tsx');

/** @satisfies {import('esbuild').BuildOptions} */
const COMMON = {
  absWorkingDir: ROOT,
  entryPoints: { page: MAIN },
  outdir: 'site',
  bundle: true,
  minify: true,
  write: false,
  charset: 'utf8',
  target: ['chrome104', 'firefox98', 'safari15.4'],
  logLevel: 'warning',
};

/**
 * esbuild would put the styles of all the later parts in the first style sheet.
 * @type {import('esbuild').Plugin}
 */
const STYLES_WITH_THEIR_PART = {
  name: 'styles-with-their-part',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      if (dirname(path) === join(WEB, 'styles')) return undefined;
      const { code } = await transform(readFileSync(path), {
        loader: 'css',
        minify: true,
        target: COMMON.target,
      });
      return {
        contents: `document.head.appendChild(document.createElement('style')).textContent = ${JSON.stringify(code)};`,
      };
    });
  },
};

/** @type {(content: string | Uint8Array) => string} */
const hashOf = (content) => createHash('sha256').update(content).digest('base64');

/**
 * The policy keeps the page to its own origin. The virtual board runs the game through `eval`.
 * @type {(scripts: string, head: string[], body?: string) => string}
 */
function pageWith(scripts, head, body = '') {
  const policy = `default-src 'self' data: blob:; script-src ${scripts} 'unsafe-eval'; style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'none'`;
  const icon = `data:image/svg+xml,${encodeURIComponent(readFileSync(join(WEB, 'app/icon.svg'), 'utf8'))}`;
  const tags = [
    `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
    `<link rel="icon" href="${icon}" />`,
    ...head,
  ];
  return readFileSync(join(WEB, 'index.html'), 'utf8')
    .replace('<!-- head -->', () => tags.join('\n    '))
    .replace('<!-- body -->', () => body);
}

/** What the worker keeps, as Workbox lists it. A name with a hash in it needs no revision. */
function releaseOf(/** @type {Files} */ files) {
  return Object.entries(files).map(([url, content]) => ({
    url,
    revision: /-[A-Z\d]{8}\.\w+$/.test(url) ? null : hashOf(content),
  }));
}

async function staticSite() {
  const { outputFiles, metafile } = await build({
    ...COMMON,
    format: 'esm',
    splitting: true,
    // esbuild makes a file for each set of parts that share some code, which would cut the first script into dozens.
    // If every part imports all of that script, it stays one file, which is smaller and starts sooner.
    inject: [MAIN],
    plugins: [STYLES_WITH_THEIR_PART],
    metafile: true,
    entryNames: '[name]-[hash]',
    chunkNames: 'part-[hash]',
    loader: { '.woff2': 'file', '.ttf': 'file' },
  });
  const { outputs } = metafile;
  const [[page, { cssBundle = '', imports }]] = Object.entries(outputs).filter(([, { entryPoint }]) =>
    entryPoint?.endsWith('/main.tsx'),
  );
  const built = new Map(outputFiles.map((file) => [basename(file.path), file]));
  const contentOf = (/** @type {string} */ path) => built.get(basename(path))?.contents ?? new Uint8Array();
  const font = contentOf(outputs[cssBundle].imports[0].path);
  const worker = await build({ ...COMMON, entryPoints: [join(WEB, 'worker/worker.ts')], metafile: true });
  const appFiles = readdirSync(join(WEB, 'app')).filter((name) => name !== 'icon.svg');
  /** @type {Files} */
  const files = Object.fromEntries([
    ...[...built].filter(([name]) => !name.endsWith('.css')).map(([name, { contents }]) => [name, contents]),
    ...appFiles.map((name) => [name, readFileSync(join(WEB, 'app', name))]),
    ['licences.txt', licencesOf(metafile, worker.metafile)],
    ['404.html', readFileSync(join(WEB, '404.html'))],
  ]);
  files['index.html'] = pageWith("'self'", [
    '<link rel="manifest" href="manifest.json" />',
    '<link rel="apple-touch-icon" href="icon-192.png" />',
    // In the page itself, which saves a request before the first paint.
    `<style>${await withFirstFont(new TextDecoder().decode(contentOf(cssBundle)), font)}</style>`,
    `<script type="module" src="${basename(page)}"></script>`,
    ...imports
      .filter(({ kind }) => kind === 'import-statement')
      .map(({ path }) => `<link rel="modulepreload" href="${basename(path)}" />`),
  ]);
  const script = `const RELEASE=${JSON.stringify(releaseOf(files))};${worker.outputFiles[0].text}`;
  return { ...files, 'worker.js': script };
}

async function singleFile() {
  const { outputFiles, metafile } = await build({
    ...COMMON,
    format: 'iife',
    plugins: [STYLES_WITH_THEIR_PART],
    metafile: true,
    // HTML rewrites some raw characters, which would change the script from what was hashed.
    charset: 'ascii',
    // pdfkit will not load without it, and only a module has it.
    define: { 'import.meta.url': 'location.href' },
    loader: { '.woff2': 'dataurl', '.ttf': 'dataurl' },
  });
  const [script, style] = outputFiles.map(({ text }) => text);
  const page = pageWith(
    `'sha256-${hashOf(script)}'`,
    [`<style>${style}</style>`],
    `<script>${script}</script>\n<script type="text/plain">${licencesOf(metafile)}</script>`,
  );
  return { 'number-maze.html': page };
}

/** @type {Files} */
const files = Object.assign({}, ...(await Promise.all([staticSite(), singleFile()])));
// Moved into place whole, since `web` takes a folder that exists for one that is ready.
const [draft, site] = [join(ROOT, `dist/site-${process.pid}`), join(ROOT, 'dist/site')];
mkdirSync(draft, { recursive: true });
for (const [name, content] of Object.entries(files)) writeFileSync(join(draft, name), content);
rmSync(site, { recursive: true, force: true });
renameSync(draft, site);
