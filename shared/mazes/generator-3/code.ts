/** The codes of generator 3: Q or Z, the seed, the topic or the facts, the width, the height and a check character. */
import { CODE_ALPHABET } from '../../engine/code.ts';
import { placeOf, MOST_FACTS } from '../fact-lists.ts';
import { type Fact, factFrom } from '../facts.ts';
import { type Refusal, isRefusal } from '../refusal.ts';
import { type Recipe3, type Topic, tablesTopic, takesSize } from './topics.ts';

const BASE = CODE_ALPHABET.length;
const SEED_LENGTH = 4;
/** Numbers from here on are sets of tables. Those below are for topics to take. */
const FIRST_TABLES = 31;
const FRAME_LENGTH = SEED_LENGTH + 4;

export const CODE_LENGTHS: Record<string, number | undefined> = { Q: 10, Z: 13 };

function choose(from: number, count: number): number {
  return count ? (choose(from - 1, count - 1) * from) / count : 1;
}

/** Numbers the rising lists of a length without gaps. A shorter list has zeros in front. */
function rankOf(list: number[], length: number): number {
  const padded = [...Array<number>(length - list.length).fill(0), ...list];
  return padded.reduce((rank, item, place) => rank + choose(item + place, place + 1), 0);
}

function listOf(rank: number, length: number): number[] {
  const list: number[] = [];
  for (let place = length; place--;) {
    let item = 0;
    while (choose(item + 1 + place, place + 1) <= rank) item++;
    rank -= choose(item + place, place + 1);
    if (item) list.unshift(item);
  }
  return list;
}

function factAt(place: number): Fact {
  let high = 1;
  while (place >= high) place -= high++;
  return factFrom(place + 1, high);
}

function numberOf({ code, tables, facts }: Topic): number {
  return code ?? (facts.length ? rankOf(facts.map(placeOf), MOST_FACTS) : FIRST_TABLES + rankOf(tables, 3));
}

function topicAt(first: string, number: number, numbered: Topic[]): Topic | Refusal | undefined {
  if (first === 'Z') return tablesTopic(`facts-${listOf(number, MOST_FACTS).map(factAt).join('-')}`);
  return number < FIRST_TABLES
    ? numbered.find(({ code }) => code === number)
    : tablesTopic(`times-${listOf(number - FIRST_TABLES, 3).join('-')}`);
}

export function encodeRecipe3({ topic, seed, width, height }: Recipe3): string {
  const first = topic.facts.length ? 'Z' : 'Q';
  const digits = [CODE_ALPHABET.indexOf(first)];
  const append = (value: number, length: number): void => {
    for (; length--; value = Math.floor(value / BASE)) digits.push(value % BASE);
  };
  append(seed, SEED_LENGTH);
  append(numberOf(topic), CODE_LENGTHS[first]! - FRAME_LENGTH);
  digits.push(width, height);
  append(digits.reduce((sum, digit, place) => sum + digit * (place + 1), 1) * (BASE - 1), 1);
  return digits.map((digit) => CODE_ALPHABET[digit]).join('');
}

/** Takes capitals. Returns nothing for a mistyped code, or one of another generator. */
export function decodeRecipe3(code: string, numbered: Topic[]): Recipe3 | undefined {
  if (code.length !== CODE_LENGTHS[code[0]]) return undefined;
  const digits = Array.from(code, (character) => CODE_ALPHABET.indexOf(character));
  const read = (start: number, end: number): number =>
    digits.slice(start, end).reduceRight((value, digit) => value * BASE + digit);
  const topic = topicAt(code[0], read(1 + SEED_LENGTH, -3), numbered);
  if (!topic || isRefusal(topic)) return undefined;
  const [width, height] = digits.slice(-3);
  const recipe = { topic, seed: read(1, 1 + SEED_LENGTH), width, height };
  return takesSize(topic, recipe) && encodeRecipe3(recipe) === code ? recipe : undefined;
}
