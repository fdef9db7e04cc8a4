/** German, model-translated. */
import type { intervals as english } from '../en/intervals.ts';

export const intervals: typeof english = {
  hooray: 'Hurra!',
  skip: 'Überspringen',
  leave: 'Labyrinth verlassen',
  askLeave: 'Labyrinth verlassen?',
  leaveNote: 'Du kannst es danach nicht weiterspielen.',
  gemsWon: 'Edelsteine: {count} von {total}',
  taskSoFar: '{done} von {total} geschafft',
  helped: 'Mit so viel Hilfe zählt dieses nicht.',
  easierMaze: 'Ein leichteres Labyrinth',
};
