/** Spanish, model-translated. */
import type { own as english } from '../en/own.ts';

export const own: typeof english = {
  how: 'Pega un laberinto o suelta su archivo en esta página: una línea de reglas y filas de números, con la meta entre [corchetes].',
  text: 'El laberinto, en texto',
  rules: 'Reglas, si el laberinto no las tiene',
  rulesLabel: 'reglas',
  chooseFile: 'Elegir un archivo',
  example: 'Ver un ejemplo',
  oneRoute: 'Funciona: {width}×{height}, con un solo camino de {moves} {moves|paso|pasos}.',
  manyRoutes:
    'Funciona: {width}×{height}, pero con más de un camino. El más corto tiene {moves} {moves|paso|pasos}.',
  noRoute: 'No hay camino hasta la meta. Los números verdes muestran hasta dónde se llega.',
  notAMaze: 'Esto no se puede leer como un laberinto.',
  tooLarge: '{file} supera el límite de 1 MB. Comprueba que es el archivo correcto.',
  unreadable:
    '{file} no se puede leer como texto. Guarda el laberinto como «CSV UTF-8» o como texto sin formato.',
  play: 'Jugar este laberinto',
};
