/** French, model-translated. */
import type { intervals as english } from '../en/intervals.ts';

export const intervals: typeof english = {
  hooray: 'Hourra !',
  skip: 'Passer',
  leave: 'Quitter ce labyrinthe',
  askLeave: 'Quitter ce labyrinthe ?',
  leaveNote: 'Tu ne pourras plus le continuer.',
  gemsWon: 'Joyaux : {count} sur {total}',
  taskSoFar: '{done} sur {total} terminés',
  helped: 'Avec autant d’aide, celui-ci ne compte pas.',
  easierMaze: 'Un labyrinthe plus facile',
};
