import { resolve } from 'node:path';
import { type BuildFailure, type CommonOptions, build, transform } from 'esbuild';
import { Failure } from '../../../shared/text/errors.ts';
import { PACKAGE_ROOT } from '../package-root.ts';
import { withSingleCallsInlined } from '../squeeze/inline.ts';
import { withHelpersNested } from '../squeeze/nest.ts';
import { renamed } from '../squeeze/rename.ts';
import { BEST_NAMES, OUTER_NAMES, SHORT_METHODS } from '../squeeze/short-names.ts';
import { type BoardName, DEFAULT_BOARD } from '../../profiles/boards.ts';
import { BUILDS } from '../../profiles/builds.ts';
import { declaredNames } from './builtins.ts';
import { withoutConstants } from './constants.ts';
import type { Names } from './names.ts';
import { TABLES } from './tables.ts';

export interface Bundle {
  code: string;
  sourceMap: string;
  /** Absolute paths of all that went into it. */
  sources: string[];
  names: Names;
}

/** Lowered, these would need builtins that Espruino lacks. Left as written, the check can point at them. */
const REFUSED_LATER = ['async-await', 'class-private-field', 'exponent-operator', 'object-rest-spread'];

const SETTINGS = {
  target: 'es2015',
  minify: true,
  charset: 'ascii',
  legalComments: 'none',
  tsconfigRaw: { compilerOptions: { useDefineForClassFields: false, alwaysStrict: false } },
  supported: {
    // The minifier would make template literals that Espruino misreads.
    'template-literal': false,
    'nullish-coalescing': true,
    ...Object.fromEntries(REFUSED_LATER.map((feature) => [feature, true])),
  },
  sourcesContent: false,
  logLevel: 'silent',
} satisfies CommonOptions;

const READABLE = { ...SETTINGS, minify: false, sourcemap: 'inline' } satisfies CommonOptions;

/** The minifier keeps clear of any global that the code mentions, even in a branch that it drops. */
function reservationFor(board: BoardName): string {
  const { PIN_NAMES, BOARD_GLOBALS } = BUILDS[board];
  return `if (0) ${[...PIN_NAMES, ...BOARD_GLOBALS, ...BEST_NAMES].filter((name) => name.length < 4).join()};`;
}

function asFailure(failure: BuildFailure): never {
  const lines = failure.errors.map(({ location, text }) =>
    location ? `${location.file}:${location.line}: ${text}` : text,
  );
  throw new Failure(lines.join('\n'));
}

/** Bundles and minifies board code into the syntax that Espruino 2v29 reads. */
export async function compile(
  entryPath: string,
  define: Record<string, string> = {},
  board: BoardName = DEFAULT_BOARD,
): Promise<Bundle> {
  const { globals, properties } = declaredNames(board);
  const { outputFiles, metafile } = await build({
    ...READABLE,
    bundle: true,
    // Chooses what `#profile/` stands for.
    conditions: [board],
    // No wrapper: a function at the top level needs no link to its scope, which saves a variable each.
    format: 'esm',
    absWorkingDir: PACKAGE_ROOT,
    stdin: { contents: `import ${JSON.stringify(entryPath)};`, resolveDir: PACKAGE_ROOT },
    define: { ...define, ...OUTER_NAMES },
    plugins: [TABLES],
    metafile: true,
    write: false,
  }).catch(asFailure);
  const plain = withoutConstants(outputFiles[0].text);
  const inlined = await transform(plain.code, { ...READABLE, sourcemap: 'external', define: plain.define });
  const nested = withHelpersNested(withSingleCallsInlined(inlined.code), inlined.map);
  // A pass of its own, since esbuild stops inlining once it may rename properties.
  const { code, map, mangleCache } = await transform(nested + reservationFor(board), {
    ...SETTINGS,
    format: 'esm',
    mangleProps: /./,
    reserveProps: new RegExp(`^(${[...properties].join('|')})$`),
    mangleCache: Object.fromEntries(
      [...BEST_NAMES, ...SHORT_METHODS.map(({ letter }) => letter)].map((name) => [name, false]),
    ),
    sourcemap: 'external',
  });
  const longNames = new Map(
    Object.entries(mangleCache).flatMap(([long, short]) => (short ? [[short, long]] : [])),
  );
  const inputs = Object.keys(metafile.inputs).filter((path) => path !== '<stdin>');
  return {
    ...renamed(code, map),
    sources: inputs.map((path) => resolve(PACKAGE_ROOT, path)),
    names: { board, declaredGlobals: globals, longNames },
  };
}
