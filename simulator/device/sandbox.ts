import { FileName } from '#profile/flash-map.ts';
import { OUTER_NAMES } from '../../firmware/host/squeeze/short-names.ts';
import { decompress } from '../../shared/bundle/heatshrink.ts';
import { unsqueeze } from '../../shared/bundle/unsqueeze.ts';

// Node and browsers both have this, but TypeScript's plain library does not declare it.
declare function atob(base64: string): string;

/** The JavaScript globals that the board and the host have in common. */
const LANGUAGE = {
  Error,
  Math,
  String,
  Uint8Array,
  Int8Array,
  Uint16Array,
  Int16Array,
  Int32Array,
  parseInt,
  parseFloat,
  atob,
};

/** Each power-on runs the same file again. */
let latest = { stored: '', plain: '' };

/** Rewrites the game before it runs, to catch what the host's JavaScript would let pass. */
export interface Instrument {
  rewrite(code: string): string;
  /** What the rewritten code calls. Asked for anew at each power-on. */
  globals(): Record<string, unknown>;
}

/**
 * Runs the loader, and through its `eval` the game, with the host's globals hidden behind the board's.
 * `probe` is code that runs after the game, in its scope.
 */
export function runLoader(
  loader: string,
  board: Record<string, unknown>,
  probe: string,
  instrument?: Instrument,
): void {
  // A page has a global named by a number for each of its frames.
  const hidden = Object.getOwnPropertyNames(globalThis)
    .filter((name) => /^[A-Z_]\w*$/i.test(name) && name !== 'eval')
    .join();
  const globals = { ...LANGUAGE, [OUTER_NAMES.unpack]: decompress, ...board };
  // An inner eval, so that stack traces count lines and columns from the start of the file.
  const evaluate = (scope: Record<string, unknown>, code: string, fileName: string): void => {
    // `var` leaves a parameter of the same name as it is.
    // oxlint-disable-next-line no-implied-eval -- running the board's program is this file's job
    const run = new Function(...Object.keys(scope), `var ${hidden};eval(arguments[arguments.length - 1])`);
    run(...Object.values(scope), `${code}\n//# sourceURL=${fileName}`);
  };
  const runGame = (stored: string): void => {
    if (stored !== latest.stored) latest = { stored, plain: unsqueeze(stored) };
    const code = stored && `${latest.plain};${probe}`;
    evaluate({ ...globals, ...instrument?.globals() }, instrument?.rewrite(code) ?? code, FileName.Game);
  };
  evaluate({ ...globals, runGame }, `(function (eval) {${loader}})(runGame)`, FileName.Loader);
}
