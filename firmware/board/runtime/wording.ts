/** Puts the catalogue's words together. firmware/host/lay-out-words.ts has prepared them. */
import { byte } from '../../../shared/engine/bytes.ts';

/** The values go in the order in which the English text names its gaps. */
export function fill(text: string, values: (string | number)[]): string {
  values.forEach((value, gap) => (text = text.split(byte(gap + 1)).join('' + value)));
  return text;
}

export function itemsOf(list: WordList): string[] {
  return list.split('|');
}
