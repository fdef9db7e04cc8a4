// Bundles the page into dist/site/: the static site, and the same page as one file.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** @typedef {Record<string, string | Uint8Array>} Files */

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const WEB = join(ROOT, 'web');
const MAIN = join(WEB, 'main.tsx');
/** Only the teacher's and the installer's panels need these, and they are most of the site's bytes. */
const PANELS_ONLY = /^web\/(teach|install)\/|-ili9341\.json$/;

/** @satisfies {import('esbuild').BuildOptions} */
const COMMON = {
  absWorkingDir: ROOT,
  entryPoints: { page: MAIN },
  outdir: 'site',
  bundle: true,
  minify: true,
  write: false,
  charset: 'utf8',
  target: ['chrome111', 'firefox121', 'safari16.4'],
  logLevel: 'warning',
};

/**
 * esbuild makes a file for each set of parts that share some code, which cut the game into twenty. If every
 * later part imports all of the game, the game stays one file, which is smaller and starts sooner.
 * @type {import('esbuild').Plugin}
 */
const GAME_IN_ONE_PIECE = {
  name: 'game-in-one-piece',
  setup(bundler) {
    const later = new Set();
    bundler.onResolve({ filter: /^\..*\.tsx?$/ }, ({ kind, path, resolveDir }) => {
      if (kind === 'dynamic-import') later.add(join(resolveDir, path));
      return undefined;
    });
    bundler.onLoad({ filter: /\.tsx?$/ }, ({ path }) =>
      later.has(path)
        ? { contents: `${readFileSync(path, 'utf8')}\nimport ${JSON.stringify(MAIN)};`, loader: 'default' }
        : undefined,
    );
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

/**
 * The files that a part needs, itself first.
 * @param {import('esbuild').Metafile['outputs']} outputs
 * @param {string} first
 * @param {(path: string, kind: string) => boolean} follows
 */
function neededBy(outputs, first, follows) {
  const paths = new Set([first]);
  for (const from of paths)
    for (const { path, kind } of outputs[from].imports)
      if (outputs[path] && follows(path, kind)) paths.add(path);
  return [...paths].map((path) => basename(path));
}

/** @type {(files: Files, ahead: string[]) => Promise<string>} */
async function serviceWorker(files, ahead) {
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: [join(WEB, 'worker/worker.ts')],
    define: {
      KEPT_AHEAD: JSON.stringify(
        ahead.map((url) => ({ url, revision: /-\w{8}\.\w+$/.test(url) ? null : hashOf(files[url]) })),
      ),
      KEPT_ON_USE: JSON.stringify(Object.keys(files).filter((name) => !ahead.includes(name))),
    },
  });
  return outputFiles[0].text;
}

/**
 * The licences of the packages that went in, which ask to go with every copy.
 * @param {import('esbuild').Metafile} metafile
 */
function licencesOf({ inputs }) {
  const folders = Object.keys(inputs).flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const texts = ['.', ...new Set(folders.sort())].map((folder) => {
    const read = (/** @type {string} */ name) => readFileSync(join(ROOT, folder, name), 'utf8');
    const { name, license } = JSON.parse(read('package.json'));
    const files = readdirSync(join(ROOT, folder)).filter((file) => /^licen[cs]e/i.test(file));
    return [`${name} (${license})`, ...files.map(read)].join('\n\n');
  });
  return texts.join('\n\n========\n\n');
}

async function staticSite() {
  const { outputFiles, metafile } = await build({
    ...COMMON,
    format: 'esm',
    splitting: true,
    plugins: [GAME_IN_ONE_PIECE],
    metafile: true,
    entryNames: '[name]-[hash]',
    chunkNames: 'part-[hash]',
    loader: { '.woff2': 'file', '.ttf': 'file' },
  });
  const { outputs } = metafile;
  const [[page, { cssBundle = '' }]] = Object.entries(outputs).filter(([, { entryPoint }]) =>
    entryPoint?.endsWith('/main.tsx'),
  );
  const [script, ...parts] = neededBy(outputs, page, (_, kind) => kind === 'import-statement');
  const [style, font] = neededBy(outputs, cssBundle, () => true);
  const appFiles = readdirSync(join(WEB, 'app')).filter((name) => name !== 'icon.svg');
  /** @type {Files} */
  const files = Object.fromEntries([
    // The page's own style sheet already holds those of its parts.
    ...outputFiles
      .map(({ path, contents }) => [basename(path), contents])
      .filter(([name]) => !/^part-.*css$/.test(String(name))),
    ...appFiles.map((name) => [name, readFileSync(join(WEB, 'app', name))]),
  ]);
  files['index.html'] = pageWith("'self'", [
    '<link rel="manifest" href="manifest.json" />',
    '<link rel="apple-touch-icon" href="icon-192.png" />',
    `<link rel="stylesheet" href="${style}" />`,
    `<script type="module" src="${script}"></script>`,
    ...parts.map((part) => `<link rel="modulepreload" href="${part}" />`),
    `<link rel="preload" href="${font}" as="font" crossorigin />`,
  ]);
  const game = neededBy(outputs, page, (path) => !PANELS_ONLY.test(outputs[path].entryPoint ?? ''));
  return {
    ...files,
    'licences.txt': licencesOf(metafile),
    'worker.js': await serviceWorker(files, ['index.html', style, font, ...appFiles, ...game]),
  };
}

async function singleFile() {
  const { outputFiles, metafile } = await build({
    ...COMMON,
    format: 'iife',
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
