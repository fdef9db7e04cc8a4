import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { Typeface } from '../paper/typeface.ts';
import { UsageError } from '../shared/text/errors.ts';
import { quote } from '../shared/text/quote.ts';

function fontFile(path: string): Promise<Uint8Array> {
  return readFile(createRequire(import.meta.url).resolve(`@expo-google-fonts/${path}`));
}

/** Refuses a title whose letters the fonts lack. */
export async function loadTypeface(title = ''): Promise<Typeface> {
  const typeface = new Typeface({
    regular: await fontFile('andika/Andika_400Regular.ttf'),
    bold: await fontFile('andika/Andika_700Bold.ttf'),
    standIn: await fontFile('didact-gothic/400Regular/DidactGothic_400Regular.ttf'),
  });
  if (typeface.canPrint(title)) return typeface;
  throw new UsageError(
    `Cannot print the title ${quote(title)}: the font has only Latin, Greek and Cyrillic letters.`,
  );
}
