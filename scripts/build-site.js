// Bundles the page into dist/site/: the static site, and the same page as one file.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, transform } from 'esbuild';
import { withFirstFont } from './first-font.js';
import { licencesOf } from './licences.js';

/** @typedef {Record<string, string | Uint8Array>} Files */
/** @typedef {import('esbuild').Metafile} Metafile */

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const WEB = join(ROOT, 'web');
const MAIN = join(WEB, 'main.tsx');
/** These are most of the site's bytes, so each is kept for offline use only once one of its screens has been opened. */
const KEPT_ON_VISIT = { teach: /^web\/teach\//, install: /^web\/install\// };
/** The handheld look uses one panel of one board. The other programs are the installer's. */
const ONLY_TO_INSTALL = /^dist\/programs\/(?!\w\w-st7789\.json$)/;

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
 * esbuild makes a file for each set of parts that share some code, which cut the game into twenty. If every
 * later part imports all of the game, the game stays one file, which is smaller and starts sooner.
 * @type {import('esbuild').Plugin}
 */
const GAME_IN_ONE_PIECE = {
  name: 'game-in-one-piece',
  setup(bundler) {
    const sources = readdirSync(WEB, { recursive: true, encoding: 'utf8' }).filter((name) =>
      /\.tsx?$/.test(name),
    );
    const later = new Set(
      sources.flatMap((name) =>
        Array.from(readFileSync(join(WEB, name), 'utf8').matchAll(/import\('(\..*?)'\)/g), ([, path]) =>
          join(WEB, name, '..', path),
        ),
      ),
    );
    bundler.onLoad({ filter: /\.tsx?$/ }, ({ path }) =>
      later.has(path)
        ? { contents: `${readFileSync(path, 'utf8')}\nimport ${JSON.stringify(MAIN)};`, loader: 'default' }
        : undefined,
    );
  },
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

/** @type {(files: Files, ahead: string[], onVisit: Record<string, string[]>) => Promise<{ text: string, metafile: Metafile }>} */
async function serviceWorker(files, ahead, onVisit) {
  const { outputFiles, metafile } = await build({
    ...COMMON,
    entryPoints: [join(WEB, 'worker/worker.ts')],
    metafile: true,
    define: {
      KEPT_AHEAD: JSON.stringify(
        ahead.map((url) => ({ url, revision: /-\w{8}\.\w+$/.test(url) ? null : hashOf(files[url]) })),
      ),
      KEPT_ON_VISIT: JSON.stringify(onVisit),
    },
  });
  return { text: outputFiles[0].text, metafile };
}

async function staticSite() {
  const { outputFiles, metafile } = await build({
    ...COMMON,
    format: 'esm',
    splitting: true,
    plugins: [GAME_IN_ONE_PIECE, STYLES_WITH_THEIR_PART],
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
    ...outputFiles.map(({ path, contents }) => [basename(path), contents]),
    ...appFiles.map((name) => [name, readFileSync(join(WEB, 'app', name))]),
  ]);
  const [css, wholeFont] = /** @type {Uint8Array[]} */ ([files[style], files[font]]);
  files['index.html'] = pageWith("'self'", [
    '<link rel="manifest" href="manifest.json" />',
    '<link rel="apple-touch-icon" href="icon-192.png" />',
    // In the page itself, which saves a request before the first paint.
    `<style>${await withFirstFont(new TextDecoder().decode(css), wholeFont)}</style>`,
    `<script type="module" src="${script}"></script>`,
    ...parts.map((part) => `<link rel="modulepreload" href="${part}" />`),
  ]);
  delete files[style];
  const isLater = (/** @type {string} */ path) =>
    [...Object.values(KEPT_ON_VISIT), ONLY_TO_INSTALL].some((part) =>
      part.test(outputs[path].entryPoint ?? ''),
    );
  const game = neededBy(outputs, page, (path) => !isLater(path));
  const onVisit = Object.entries(KEPT_ON_VISIT).map(([screen, part]) => {
    const firsts = Object.keys(outputs).filter((path) => part.test(outputs[path].entryPoint ?? ''));
    const inGame = (/** @type {string} */ path) => game.includes(basename(path));
    const programs = Object.keys(outputs).filter(
      (path) => screen === 'install' && ONLY_TO_INSTALL.test(outputs[path].entryPoint ?? ''),
    );
    return [
      screen,
      [
        ...new Set(
          [...firsts, ...programs].flatMap((first) => neededBy(outputs, first, (path) => !inGame(path))),
        ),
      ],
    ];
  });
  const worker = await serviceWorker(
    files,
    ['index.html', font, ...appFiles, ...game],
    Object.fromEntries(onVisit),
  );
  return { ...files, 'licences.txt': licencesOf(metafile, worker.metafile), 'worker.js': worker.text };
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
