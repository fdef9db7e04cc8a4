/** Spanish, model-translated. */
import type { together as english } from '../en/together.ts';

export const together: typeof english = {
  title: 'Jugar juntos',
  stars: 'Estrellas',
  moons: 'Lunas',
  turn: '¡{team}, os toca!',
  steps: '{count} {count|paso|pasos}',
  soFar: 'Operaciones hasta ahora',
  done: '¡Lo habéis logrado juntos!',
  next: 'Siguiente laberinto',
};
