/** The names of levels and topics in commands, links and class lists. */
import { Level } from '../engine/recipe.ts';
import { UsageError } from '../text/errors.ts';
import { quote } from '../text/quote.ts';

const STEPS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

const FIRST_LEVELS = ['starter', 'easy', 'classic', 'hard', 'expert'];

export const LEVEL_NAMES = [...FIRST_LEVELS, 'master'];
export const TOPIC_NAMES = [
  ...STEPS.map((step) => `count-${step}`),
  ...STEPS.map((step) => `table-${step}`),
  'tens',
  'crossing-ten',
  'doubles',
];
export const TOPIC_CHOICES = 'count-2 to count-12, table-2 to table-12, tens, crossing-ten or doubles';

const LEVELS = new Map<string, Level>([
  ...FIRST_LEVELS.map((name, place) => [name, place] as const),
  ['master', Level.Master],
  ...TOPIC_NAMES.map((name, place) => [name, Level.FirstTopic + place] as const),
]);

/** Nothing for freely chosen factors. */
export function levelName(level: Level): string | undefined {
  return level === Level.Tricky ? 'tricky sums' : [...LEVELS].find(([, named]) => named === level)?.[0];
}

/** "Table 7" and "table7" are table-7. */
function levelNamed(text: string): Level | undefined {
  const words = text.toLowerCase().match(/\d+|[^\d\s\p{Pd}_]+/gu);
  return LEVELS.get(words?.join('-') ?? '');
}

/** Takes the name of a level or of a topic, as people type it. */
export function parseLevel(text: string): Level {
  const level = levelNamed(text);
  if (level !== undefined) return level;
  throw new UsageError(
    `${quote(text)} is not a level or a topic. Choose ${LEVEL_NAMES.join(', ')}, ${TOPIC_CHOICES}.`,
  );
}

export function parseTopic(text: string): Level {
  const level = levelNamed(text);
  if (level !== undefined && level >= Level.FirstTopic) return level;
  throw new UsageError(`${quote(text)} is not a topic. Choose ${TOPIC_CHOICES}.`);
}
