/** The topics to offer in a list. */
import { LEVEL_NAMES } from './level-names.ts';
import { TOPIC_ROWS } from './table.ts';

const LAST_YEAR = 4;

/** For Years 1 to 4. What comes later only mixes Year 4's tables, so it is listed with them. */
export const TOPICS_BY_YEAR = Array.from({ length: LAST_YEAR }, (_, place) =>
  TOPIC_ROWS.filter(({ year }) => Math.min(year, LAST_YEAR) === place + 1)
    .map(({ name }) => name)
    .filter((name) => !LEVEL_NAMES.includes(name)),
);
