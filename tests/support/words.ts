import { readdirSync } from 'node:fs';

/** Every part of a language, by the name that it exports. */
export async function wordsOf(language) {
  const files = readdirSync(`words/${language}`).map((file) => file.replace('.ts', ''));
  const parts = await Promise.all(files.map((file) => import(`../../words/${language}/${file}.ts`)));
  return Object.assign({}, ...parts);
}
