import { chanceFrom } from '../../shared/engine/chance.ts';
import { NUMBERED_TOPICS, parseLevel } from '../../shared/topics/level-names.ts';
import { coverableFacts } from '../../shared/mazes/fact-lists.ts';
import { factFrom } from '../../shared/mazes/facts.ts';
import { tableTopics } from './table-measures.ts';

/** The topics with the code numbers 0 to 8, which were frozen together. */
const FIRST_TOPICS = Array.from(
  { length: 9 },
  (_, number) => NUMBERED_TOPICS.find(({ code }) => code === number).name,
);

/** Lists of up to this many facts that a maze can hold. None has a 1 in it, or is 2x2, which plus would do too. */
export function factLists(count, length) {
  const draw = chanceFrom(length);
  return Array.from({ length: count }, () => {
    const facts = new Set();
    while (facts.size < length) facts.add(factFrom(2 + draw(11), 3 + draw(10)));
    return coverableFacts([...facts]);
  });
}

/** Every topic, and lists of one to five facts, on boards of every size that they take. */
export function recipesOfVersion3() {
  const draw = chanceFrom(3);
  const between = (low, high) => low + draw(high - low + 1);
  const lists = [1, 2, 3, 4, 5].flatMap((length) => factLists(16, length));
  return [
    ...Array(16).fill(FIRST_TOPICS).flat(),
    ...Array(5).fill(tableTopics(1)).flat(),
    ...tableTopics(2),
    ...tableTopics(3),
    ...[...lists, ['1x2', '2x2'], ['1x12']].map((facts) => `facts-${facts.join('-')}`),
  ].map((name) => {
    const topic = parseLevel(name);
    const [width, height] = ['width', 'height'].map((side) =>
      between(topic.smallest[side], topic.largest[side]),
    );
    return { topic, seed: draw(923_521), width, height };
  });
}
