/** French, model-translated. */
import type { intervals as english } from '../en/intervals.ts';

export const intervals: typeof english = {
  hooray: 'Hourra !',
  skip: 'Passer',
  leave: 'Quitter ce labyrinthe',
  askLeave: 'Quitter ce labyrinthe ?',
  leaveNote: 'Tu ne pourras plus le continuer.',
};
