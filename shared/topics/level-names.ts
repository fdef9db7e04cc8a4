/** The names of levels and topics in commands, links and class lists. It loads no generator. */
import { Level } from '../engine/recipe.ts';
import { LAST_TABLE } from '../mazes/facts.ts';
import { tablesTopic, topicOf } from '../mazes/generator-3/topics.ts';
import { HANDHELD_ROWS, type Subject, levelName } from '../mazes/recipes.ts';
import { type Refusal, isRefusal } from '../mazes/refusal.ts';
import { UsageError } from '../text/errors.ts';
import { quote } from '../text/quote.ts';
import { TOPIC_ROWS } from './table.ts';

export { levelName };

const namesOf = (rows: { name: string }[]): string[] => rows.map(({ name }) => name);

export const LEVEL_NAMES = namesOf(HANDHELD_ROWS.filter(({ level }) => level < Level.FirstTopic));
/** The topics that the handheld makes itself. */
export const TOPIC_NAMES = namesOf(HANDHELD_ROWS.filter(({ level }) => level >= Level.FirstTopic));
export const NUMBERED_TOPICS = TOPIC_ROWS.filter(({ code }) => code !== undefined).map(topicOf);

const SUBJECTS = new Map<string, Subject>([
  ...HANDHELD_ROWS.map(({ name, level }) => [name, level] as const),
  ...NUMBERED_TOPICS.map((topic) => [topic.name, topic] as const),
]);

/** Every topic that has a row, and then the handheld's. Any other two or three tables can be named too. */
export const TOPICS = [
  ...namesOf(TOPIC_ROWS).filter((name) => !namesOf(HANDHELD_ROWS).includes(name)),
  ...TOPIC_NAMES,
].map((name) => ({ name }));
export const TOPIC_CHOICES =
  `${namesOf(NUMBERED_TOPICS).join(', ')}, times-2 to times-12, two or three tables as in times-2-5-10, ` +
  'three of any more as in times-all-2-3-4-5, count-2 to count-12, table-2 to table-12, tens, crossing-ten or doubles';

/** "Table 7" and "table7" are table-7, "Times 10, 5, 2" is times-2-5-10, and "facts 8x7" or "8x7" is facts-7x8. */
export function subjectNamed(text: string): { level: Subject } | Refusal {
  const lower = text.trim().toLowerCase();
  const words = lower.match(/\d+|[^\d\s\p{Pd}_,&+]+/gu) ?? [];
  const isFacts = /^(facts\b|\d+ ?[x×*·] ?\d)/.test(lower);
  const name = isFacts ? lower.replace(/^(facts:?)?/, 'facts-') : words.join('-');
  const level = SUBJECTS.get(name) ?? tablesTopic(name);
  if (typeof level !== 'object') return { level };
  // Ticking every table is times-all itself.
  if (!isRefusal(level))
    return { level: level.tables.length === LAST_TABLE - 1 ? SUBJECTS.get('times-all')! : level };
  return level.why === 'unknownName' ? { ...level, text } : level;
}

/** The proper name of a level or topic as people type it, or nothing if it is none. */
export function properName(text: string): string | undefined {
  const named = subjectNamed(text);
  return isRefusal(named) ? undefined : levelName(named.level);
}

/** The topic that practises these tables, or nothing if there are none. */
export function topicOfTables(tables: number[]): string | undefined {
  return tables.length ? properName(`times-all-${tables.join('-')}`) : undefined;
}

/** Empty unless the name is that of whole tables, such as times-7 or times-all. */
export function tablesOf(name: string): number[] {
  const named = subjectNamed(name);
  return 'level' in named && typeof named.level === 'object' && !named.level.facts.length
    ? named.level.tables
    : [];
}

/** Takes the name of a level or of a topic, as people type it. */
export function parseLevel(text: string): Subject {
  const named = subjectNamed(text);
  if (!isRefusal(named)) return named.level;
  throw new UsageError(
    `${quote(text)} is not a level or a topic. Choose ${LEVEL_NAMES.join(', ')}, ${TOPIC_CHOICES}.`,
  );
}
