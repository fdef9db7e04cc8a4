import { FIGURE_1, directionBetween } from '../support/player.ts';

/** The maze scrolls, so its route cannot be read off the panel. */
export const FIGURE_1_STEPS = Array.from(FIGURE_1.route.slice(1), (cell, step) =>
  directionBetween(FIGURE_1, FIGURE_1.route[step], cell),
);
