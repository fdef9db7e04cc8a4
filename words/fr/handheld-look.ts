/** French, model-translated. */
import type { handheldLook as english } from '../en/handheld-look.ts';

export const handheldLook: typeof english = {
  misfit:
    'Ce labyrinthe ne tient pas sur la console, qui affiche les nombres jusqu’à 99 et n’a ni portes, ni gemmes, ni clés.',
};
