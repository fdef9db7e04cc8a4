import type { Entry, Played } from '../../../shared/journal/journal.ts';
import { STAGES, stageOf } from '../../../shared/topics/stages.ts';
import { WORLDS, type World } from './worlds.ts';

export interface Look {
  world: World;
  /** Which of the world's hues, patterns of tiles and pairs of sprites it has. */
  variant: number;
}

/**
 * A maze is in the world of its school year, and each of a child's games takes the next look of that world, so no
 * two in a row are alike. Other mazes tour the worlds. So does a task, whose level is not for a neighbour to see.
 */
export function lookOf(game: Pick<Played, 'id' | 'topic' | 'stage' | 'task'>, entries: Entry[]): Look {
  const played = entries.filter(({ type, id }) => type === 'game' && id !== game.id).length;
  const stage = game.task
    ? undefined
    : (stageOf(game.stage) ?? STAGES.find(({ released }) => released.includes(game.topic!)));
  const world = WORLDS[stage ? stage.year - 1 : played % WORLDS.length];
  return { world, variant: played % world.hues.length };
}
