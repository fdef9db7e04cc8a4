import { mazeSeries } from '../../shared/mazes/maze-series.ts';

/** The maze of this seed, or of the next seed that has one. */
export const mazeFor = (wish, seed) => mazeSeries(wish, seed).next().value;
