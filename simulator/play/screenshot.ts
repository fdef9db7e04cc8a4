import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { writeFolder } from '../../shared/files/write.ts';
import { load } from '../libraries.ts';
import { type Pixels, toTrueColour } from '../pictures/picture.ts';

/** Saves STEM-1.png, or the first number that is free, and returns its path. */
export function saveScreenshot(stem: string, pixels: Pixels): string {
  let number = 1;
  while (existsSync(`${stem}-${number}.png`)) number++;
  const path = `${stem}-${number}.png`;
  writeFolder(dirname(path), [[basename(path), load('fast-png').encode(toTrueColour(pixels))]]);
  return path;
}
