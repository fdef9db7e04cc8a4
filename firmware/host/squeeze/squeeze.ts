import type { Bytes } from '../../../shared/engine/bytes.ts';
import { UNPACKERS, unsqueeze } from '../../../shared/bundle/unsqueeze.ts';
import { abbreviate } from './abbreviate.ts';
import { withArrows } from './arrows.ts';
import { pack } from './pack.ts';
import { tokenise } from './tokenise.ts';

/** From minified code to the bytes that are flashed. Nothing is lost, so the guards and the source map hold. */
export function squeeze(minified: string): Bytes {
  const { before, code, after } = abbreviate(minified);
  const squeezed = tokenise(UNPACKERS + before + pack(withArrows(code)) + after);
  const readBack = unsqueeze(squeezed);
  if (readBack !== minified) {
    const at = minified.split('').findIndex((character, place) => character !== readBack[place]);
    throw new Error(
      `The squeezed game does not read back, at: ${minified.slice(Math.max(0, at - 30), at + 30)}`,
    );
  }
  return squeezed;
}
