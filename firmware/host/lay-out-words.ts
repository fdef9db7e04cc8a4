/** Turns a catalogue into the strings that the board draws, and refuses one that would not fit. */
import { Room } from '#profile/layout.ts';
import { Failure } from '../../shared/text/errors.ts';
import { GAP_WIDTHS } from '../../words/catalogue.ts';
import { type Catalogue, handheld as en } from '../../words/en/handheld.ts';
import type { Alphabet } from './alphabet.ts';

type Text = string | Text[];
type Group = keyof Catalogue;

/** The characters that a line may have, and how many lines. */
const PLACES: Record<Group, [width: number, lines: number]> = {
  titles: [Room.BigLine, 1],
  sides: [Room.Side, 1],
  entries: [Room.Entry, 1],
  texts: [Room.Line, 3],
  lines: [Room.Line, 1],
  labels: [Room.BigLine, 1],
  messages: [Room.Message, 1],
  questions: [Room.Line - ' Y [N]'.length, 1],
  answers: ['Y [N]'.length, 1],
  settings: [Room.Label - 1, 1],
};
/** Between the items of a list, and of a list inside it. */
const SEPARATORS = '|\t';

const gapsIn = (text: string): string[] => [...new Set(text.match(/\{\w+\}/g))];

function widthOf(text: string): number {
  return text.replace(/\{(\w+)\}/g, (gap, name: string) => '0'.repeat(GAP_WIDTHS[name] ?? gap.length)).length;
}

/** A no-break space keeps its neighbours together. */
function wrap(text: string, width: number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    for (const word of paragraph.split(' ')) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length && widthOf(longer) <= width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines.map((line) => line.replaceAll('\xa0', ' '));
  });
}

function layOutText(text: string, english: string, group: Group, where: string): string {
  const [width, most] = PLACES[group];
  const lines = wrap(text, most > 1 ? width : Infinity);
  if (lines.length > most || lines.some((line) => widthOf(line) > width))
    throw new Failure(
      `${where}: "${text}" does not fit in ${most > 1 ? `${most} lines of ` : ''}${width} characters.`,
    );
  const gaps = gapsIn(english);
  if (gapsIn(text).sort().join() !== gaps.toSorted().join())
    throw new Failure(`${where}: "${text}" must have the same gaps as "${english}".`);
  return lines.join('\n').replace(/\{\w+\}/g, (gap) => String.fromCharCode(gaps.indexOf(gap) + 1));
}

/** Gives esbuild's `define` for every `words.group.name`. What a translation lacks stays English. */
export function layOutWords(catalogue: Catalogue, alphabet: Alphabet, file: string): Record<string, string> {
  const layOut = (text: Text | undefined, english: Text, group: Group, where: string, depth = 0): string =>
    typeof english === 'string'
      ? alphabet.encode(layOutText(String(text ?? english), english, group, where), where)
      : english.map((item, at) => layOut(text?.[at], item, group, where, depth + 1)).join(SEPARATORS[depth]);
  return Object.fromEntries(
    (Object.keys(en) as Group[]).flatMap((group) =>
      Object.entries<Text>(en[group]).map(([name, english]) => {
        const texts: Partial<Record<string, Text>> = catalogue[group] ?? {};
        return [`words.${group}.${name}`, layOut(texts[name], english, group, `${file}: ${group}.${name}`)];
      }),
    ),
  );
}
