/** The names of levels and topics in commands, links and class lists. It loads no generator. */
import { ORIGIN_ROWS, Trait } from '../engine/origin-table.ts';
import { Level } from '../engine/recipe.ts';
import { PLUS_TOPICS, type Topic, topicNamed } from '../mazes/generator-3/topics.ts';
import { UsageError } from '../text/errors.ts';
import { quote } from '../text/quote.ts';
import { type Refusal, isRefusal } from '../mazes/refusal.ts';

const STEPS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** Those that the handheld makes itself. */
const ROWS = ORIGIN_ROWS.filter(({ level, traits }) => level !== Level.None && traits & Trait.Stars);

export const LEVEL_NAMES = ROWS.filter(({ level }) => level < Level.FirstTopic).map(({ name }) => name);
export const TOPIC_NAMES = ROWS.filter(({ level }) => level >= Level.FirstTopic).map(({ name }) => name);
/** The topics to offer in a list. Any other two or three tables can be named too. */
export const TOPICS: { name: string; onHandheld: boolean }[] = [
  ...PLUS_TOPICS,
  ...STEPS.map((step) => `times-${step}`),
  'times-2-5-10',
  'times-3-4-8',
  'times-6-7-9',
  ...TOPIC_NAMES,
].map((name) => ({ name, onHandheld: TOPIC_NAMES.includes(name) }));
export const TOPIC_CHOICES =
  `${PLUS_TOPICS.join(', ')}, times-2 to times-12, two or three tables as in times-2-5-10, ` +
  'count-2 to count-12, table-2 to table-12, tens, crossing-ten or doubles';

const LEVELS = new Map(ROWS.map(({ name, level }) => [name, level]));

/** A level or topic of the handheld, or a topic of generator 3. */
export type Subject = Level | Topic;

/** Nothing for freely chosen factors. */
export function levelName(level: Subject): string | undefined {
  if (typeof level === 'object') return level.name;
  return level === Level.Tricky ? 'tricky sums' : [...LEVELS].find(([, named]) => named === level)?.[0];
}

/** "Table 7" and "table7" are table-7, "Times 10, 5, 2" is times-2-5-10, and "facts 8x7" or "8x7" is facts-7x8. */
export function subjectNamed(text: string): { level: Subject } | Refusal {
  const lower = text.trim().toLowerCase();
  const words = lower.match(/\d+|[^\d\s\p{Pd}_,&+]+/gu) ?? [];
  const isFacts = /^(facts\b|\d+ ?[x×*·] ?\d)/.test(lower);
  const name = isFacts ? lower.replace(/^(facts:?)?/, 'facts-') : words.join('-');
  const level = LEVELS.get(name) ?? topicNamed(name);
  if (typeof level !== 'object' || !isRefusal(level)) return { level };
  return level.why === 'unknownName' ? { ...level, text } : level;
}

/** The proper name of a level or topic as people type it, or nothing if it is none. */
export function properName(text: string): string | undefined {
  const named = subjectNamed(text);
  return isRefusal(named) ? undefined : levelName(named.level);
}

/** Takes the name of a level or of a topic, as people type it. */
export function parseLevel(text: string): Subject {
  const named = subjectNamed(text);
  if (!isRefusal(named)) return named.level;
  throw new UsageError(
    `${quote(text)} is not a level or a topic. Choose ${LEVEL_NAMES.join(', ')}, ${TOPIC_CHOICES}.`,
  );
}
