/** Spanish, model-translated. */
import type { handheldLook as english } from '../en/handheld-look.ts';

export const handheldLook: typeof english = {
  misfit:
    'Este laberinto no cabe en la consola, que muestra números hasta 99 y no tiene puertas, gemas ni llaves.',
};
