import type { Language } from './languages.ts';

export type Gaps = Record<string, string | number>;

/** Gives the sentence under a key, with its gaps filled in. */
export type Translate<Words> = (key: keyof Words, gaps?: Gaps) => string;

/** `{count}` is the value. `{count|step|steps}` is the first wording if the value is 1, and otherwise the second. */
export function fill(text: string, gaps: Gaps = {}): string {
  return text.replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, name: string, one?: string, many = '') =>
    one === undefined ? `${gaps[name]}` : gaps[name] === 1 ? one : (many as string),
  );
}

export function translator<Words extends Record<string, string>>(
  words: Record<Language, Words>,
  language: Language,
): Translate<Words> {
  return (key, gaps) => fill(words[language][key], gaps);
}
