// Bundles the page into dist/site/: the static site, and the same page as one file.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, transform } from 'esbuild';
import { rolldown } from 'rolldown';
import { viteDynamicImportVarsPlugin, viteImportGlobPlugin } from 'rolldown/experimental';
import { withFirstFont } from './first-font.js';
import { licencesOf } from './licences.js';

/** @typedef {Record<string, string | Uint8Array>} Files */

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const WEB = join(ROOT, 'web');
const MAIN = join(WEB, 'main.tsx');
const TARGET = ['chrome104', 'firefox98', 'safari15.4'];

/** @satisfies {import('esbuild').BuildOptions} */
const COMMON = {
  absWorkingDir: ROOT,
  outdir: 'site',
  bundle: true,
  minify: true,
  write: false,
  metafile: true,
  charset: 'utf8',
  target: TARGET,
  logLevel: 'warning',
};

/** A part's style sheet as a script, so that it comes with the part. */
async function styleScript(/** @type {string} */ path) {
  const { code } = await transform(readFileSync(path), { loader: 'css', minify: true, target: TARGET });
  return `document.head.appendChild(document.createElement('style')).textContent = ${JSON.stringify(code)};`;
}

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
    revision: /-\w{8}\.\w+$/.test(url) ? null : hashOf(content),
  }));
}

/** esbuild cannot be told what belongs together, and cuts the first maze into so many files that it is a tenth larger. */
async function parts() {
  const bundle = await rolldown({
    input: { page: MAIN },
    // Its `paths` are only for the type checker.
    tsconfig: false,
    transform: { target: TARGET, jsx: { runtime: 'automatic', importSource: 'preact' } },
    moduleTypes: { '.ttf': 'asset', '.css': 'js' },
    plugins: [
      { name: 'styles', load: { filter: { id: /\.css$/ }, handler: styleScript } },
      // These two find the handheld's programs, whose names web/programs.ts puts together.
      viteDynamicImportVarsPlugin({ include: [/programs\.ts$/] }),
      viteImportGlobPlugin(),
    ],
  });
  const { output } = await bundle.generate({
    minify: true,
    comments: false,
    // Chromium then compiles the first script off the main thread as it arrives, and not call by call.
    postBanner: ({ isEntry }) => (isEntry ? '//# allFunctionsCalledOnLoad' : ''),
    hashCharacters: 'base36',
    entryFileNames: '[name]-[hash].js',
    chunkFileNames: 'part-[hash].js',
    assetFileNames: '[name]-[hash][extname]',
    codeSplitting: {
      // Each group takes with it all that it imports.
      groups: [
        { name: 'first', tags: ['$initial'] },
        // Apart, or a maze with gems would fetch all of the home screen for it.
        { name: 'drawing', test: /[\\/]drawing\.tsx$/ },
        { name: 'home', test: /[\\/](home|path-map)\.tsx$/ },
      ],
    },
  });
  return output;
}

/** @type {(loader: 'file' | 'dataurl') => Promise<import('esbuild').BuildResult<typeof COMMON>>} */
const firstStyles = (loader) =>
  build({ ...COMMON, entryPoints: [join(WEB, 'styles/first.css')], loader: { '.woff2': loader } });

/** @type {(licences: string, worker: string) => Promise<Files>} */
async function staticSite(licences, worker) {
  const [output, { outputFiles }] = await Promise.all([parts(), firstStyles('file')]);
  const [[page], [font, style]] = [output, outputFiles];
  const [helpers] = output.filter(({ name }) => name === 'rolldown-runtime');
  const appFiles = readdirSync(join(WEB, 'app')).filter((name) => name !== 'icon.svg');
  /** @type {Files} */
  const files = Object.fromEntries([
    ...output.map((file) => [file.fileName, file.type === 'chunk' ? file.code : file.source]),
    ...appFiles.map((name) => [name, readFileSync(join(WEB, 'app', name))]),
    [basename(font.path), font.contents],
    ['licences.txt', licences],
    ['404.html', readFileSync(join(WEB, '404.html'))],
  ]);
  files['index.html'] = pageWith("'self'", [
    '<link rel="manifest" href="manifest.json" />',
    '<link rel="apple-touch-icon" href="icon-192.png" />',
    `<script type="module" src="${page.fileName}"></script>`,
    // The generators import the bundler's helpers, which would otherwise cost a maze one more round trip.
    `<link rel="modulepreload" href="${helpers.fileName}" />`,
    // In the page itself, which saves a request before the first paint.
    `<style>${await withFirstFont(style.text, font.contents)}</style>`,
  ]);
  return { ...files, 'worker.js': `const RELEASE=${JSON.stringify(releaseOf(files))};${worker}` };
}

const [worker, style, whole] = await Promise.all([
  build({ ...COMMON, entryPoints: [join(WEB, 'worker/worker.ts')] }),
  firstStyles('dataurl'),
  build({
    ...COMMON,
    entryPoints: [MAIN],
    plugins: [
      {
        name: 'styles',
        setup: (bundler) =>
          bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await styleScript(path) })),
      },
    ],
    // HTML rewrites some raw characters, which would change the script from what was hashed.
    charset: 'ascii',
    // pdfkit will not load without it, and only a module has it.
    define: { 'import.meta.url': 'location.href' },
    loader: { '.ttf': 'dataurl' },
  }),
]);
const licences = licencesOf(whole.metafile, style.metafile, worker.metafile);
const script = whole.outputFiles[0].text;
const files = {
  ...(await staticSite(licences, worker.outputFiles[0].text)),
  'number-maze.html': pageWith(
    `'sha256-${hashOf(script)}'`,
    [`<style>${style.outputFiles[0].text}</style>`],
    `<script>${script}</script>\n<script type="text/plain">${licences}</script>`,
  ),
};
// Moved into place whole, since `web` takes a folder that exists for one that is ready.
const [draft, site] = [join(ROOT, `dist/site-${process.pid}`), join(ROOT, 'dist/site')];
mkdirSync(draft, { recursive: true });
for (const [name, content] of Object.entries(files)) writeFileSync(join(draft, name), content);
rmSync(site, { recursive: true, force: true });
renameSync(draft, site);
