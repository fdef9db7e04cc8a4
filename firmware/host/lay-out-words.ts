/** Turns a catalogue into the strings that the board draws, and refuses one that would not fit. */
import { Failure } from '../../shared/text/errors.ts';
import { GAP_WIDTHS } from '../../words/catalogue.ts';
import { type Catalogue, handheld as en } from '../../words/en/handheld.ts';
import type { Rewording } from '../../words/en/small-screen.ts';
import { BOARDS, DEFAULT_BOARD, type Layout } from '../profiles/boards.ts';
import type { Alphabet } from './alphabet.ts';

type Text = string | Text[];
type Group = keyof Rewording;
type Texts = Partial<Record<Group, Partial<Record<string, Text | Record<number, string>>>>>;

/** The characters that a line may have, and how many lines. */
type Place = [width: number, lines: number];

const HALF_A_LINE = 14;
const LONGEST_ON_LEDS = 24;

const placesIn = (Room: Layout['Room']): Record<Group, Place> => ({
  titles: [Room.BigLine, 1],
  sides: [Room.Side, 1],
  entries: [Room.Entry, 1],
  texts: [Room.Line, Room.TextLines],
  lines: [Room.Line, 1],
  labels: [HALF_A_LINE, 1],
  messages: [Room.Message, 1],
  questions: [Room.Line - ' Y [N]'.length, 1],
  answers: ['Y [N]'.length, 1],
  settings: [Room.Label - 1, 1],
  leds: [LONGEST_ON_LEDS, 1],
});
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

function layOutText(text: string, english: string, [width, most]: Place, where: string): string {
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

function reworded(group: Group, usual: Texts, rewording: Texts = {}): Record<string, Text> {
  const texts = { ...usual[group] } as Record<string, Text>;
  for (const [name, text] of Object.entries(rewording[group] ?? {}))
    texts[name] = typeof text === 'string' ? text : Object.assign([], texts[name], text);
  return texts;
}

/** A setting's name and its choice share an entry. */
function checkSettings(all: string, width: number, where: string): void {
  for (const [name, ...choices] of all.split(SEPARATORS[0]).map((setting) => setting.split(SEPARATORS[1]))) {
    const text = choices.map((choice) => `${name} ${choice}`).find(({ length }) => length > width);
    if (text) throw new Failure(`${where}: "${text}" does not fit in ${width} characters.`);
  }
}

/**
 * Gives esbuild's `define` for every `words.group.name`. What a translation lacks stays English.
 * A board's rewording comes before the usual words of its language.
 */
export function layOutWords(
  catalogue: Catalogue,
  alphabet: Alphabet,
  source: string,
  Room = BOARDS[DEFAULT_BOARD].layout.Room,
  rewording?: { english: Texts; translated: Texts },
): Record<string, string> {
  const places = placesIn(Room);
  const layOut = (text: Text | undefined, english: Text, group: Group, where: string, depth = 0): string =>
    typeof english === 'string'
      ? alphabet.encode(layOutText(String(text ?? english), english, places[group], where), where)
      : english.map((item, at) => layOut(text?.[at], item, group, where, depth + 1)).join(SEPARATORS[depth]);
  const file = rewording ? `${source}, in smallScreen or else handheld` : source;
  const laidOut = Object.fromEntries(
    (Object.keys(places) as Group[]).flatMap((group) => {
      const texts = reworded(group, catalogue, rewording?.translated);
      return Object.entries(reworded(group, en, rewording?.english)).map(([name, english]) => [
        `words.${group}.${name}`,
        layOut(english && texts[name], english, group, `${file}: ${group}.${name}`),
      ]);
    }),
  );
  checkSettings(laidOut['words.settings.all'], Room.Entry, `${file}: settings.all`);
  return laidOut;
}
