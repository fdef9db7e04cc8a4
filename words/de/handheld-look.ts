/** German, model-translated. */
import type { handheldLook as english } from '../en/handheld-look.ts';

export const handheldLook: typeof english = {
  misfit:
    'Dieses Labyrinth passt nicht auf die Konsole: Sie zeigt Zahlen bis 99 und hat keine Türen, Edelsteine oder Schlüssel.',
};
