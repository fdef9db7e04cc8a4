/** The path, in the order of school years. docs/play/tutor.md sets it against two curricula. */
import { type Size, sizesIn } from '../mazes/size.ts';
import { TOPIC_ROWS } from './table.ts';

export interface Stage {
  /** Also its id in the journal. */
  topic: string;
  /** England's, and 5 for what comes after Year 4. */
  year: number;
  /** The board of the first win, the second and the third. The last stands for any that follow. */
  sizes: Size[];
  /** The levels and topics whose stars count for it: its own, and the handheld's equivalents. */
  released: string[];
  /** The id of the thing that it earns. */
  prize: string;
}

export const STAGES: Stage[] = TOPIC_ROWS.flatMap(({ name, year, stage, handheld = [] }) =>
  stage
    ? { topic: name, year, sizes: sizesIn(stage[0]), released: [name, ...handheld], prize: stage[1] }
    : [],
);

export function stageOf(topic: string | undefined): Stage | undefined {
  return STAGES.find((stage) => stage.topic === topic);
}
