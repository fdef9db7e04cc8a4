/** Runs on Espruino: prints the maze of each of CODES, once the console is open. */
import { decodeRecipe, encodeRecipe } from '../../shared/engine/code.ts';
import { generateMaze } from '../../shared/mazes/generate.ts';
import { fingerprint } from './fingerprint.ts';

declare const CODES: string;
declare function print(line: string): void;

setTimeout(() => {
  CODES.split(' ').forEach((code) => {
    const recipe = decodeRecipe(code);
    print(`= ${encodeRecipe(recipe)} ${fingerprint(generateMaze(recipe))}`);
  });
}, 1300);
