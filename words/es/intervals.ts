/** Spanish, model-translated. */
import type { intervals as english } from '../en/intervals.ts';

export const intervals: typeof english = {
  hooray: '¡Hurra!',
  skip: 'Saltar',
  leave: 'Dejar este laberinto',
  askLeave: '¿Dejar este laberinto?',
  leaveNote: 'Después no podrás continuarlo.',
  gemsWon: 'Gemas: {count} de {total}',
  taskSoFar: '{done} de {total} hechos',
  helped: 'Ese llevó mucha ayuda, así que no cuenta.',
  easierMaze: 'Un laberinto más fácil',
};
