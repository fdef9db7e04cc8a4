/** German, model-translated. */
import type { intervals as english } from '../en/intervals.ts';

export const intervals: typeof english = {
  hooray: 'Hurra!',
  skip: 'Überspringen',
  leave: 'Labyrinth verlassen',
  askLeave: 'Labyrinth verlassen?',
  leaveNote: 'Du kannst es danach nicht weiterspielen.',
};
