/** French, model-translated. */
import type { together as english } from '../en/together.ts';

export const together: typeof english = {
  title: 'Jouer ensemble',
  stars: 'Étoiles',
  moons: 'Lunes',
  turn: '{team}, à vous !',
  steps: '{count} {count|pas|pas}',
  soFar: 'Calculs déjà faits',
  done: 'Vous avez réussi ensemble !',
  next: 'Labyrinthe suivant',
};
