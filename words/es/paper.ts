/** Spanish, model-translated. */
import type { paper as english } from '../en/paper.ts';

export const paper: typeof english = {
  sheet: {
    number: 'Ficha {number}',
    day: 'Día {day}',
    name: 'Nombre',
    date: 'Fecha',
    time: 'Tiempo',
    twoWay: 'ida y vuelta',
    oneWay: 'solo ida',
    rules: 'Reglas',
    sums: 'Operaciones',
    example: 'Ejemplo',
    path: 'Traza un camino de la SALIDA a la META. Muévete hacia arriba, hacia abajo o hacia los lados, nunca en diagonal.',
    step: 'Solo puedes avanzar si una de estas operaciones convierte tu número en el siguiente.',
    brief: 'Ve de la SALIDA a la META, nunca en diagonal. Usa solo estas operaciones.',
    noRemainder: 'La división debe ser exacta.',
    lookAhead: 'Piensa antes: algunos pasos no tienen vuelta atrás.',
    twists: {
      doors:
        'Cada flecha es una puerta: haz su operación y escribe el resultado en la casilla, que no tiene otra entrada.',
      gems: 'Recoge las tres gemas por el camino, si puedes.',
      key: 'La meta está cerrada: ve primero a por la llave.',
    },
    allowed: 'Sí: {sum}',
    refused: 'Ninguna vale',
    start: 'SALIDA',
    goal: 'META',
    goalAt: 'META: la casilla negra de la fila {row}, columna {column}',
    choose: 'En el juego, elige «{entry}»:',
    onPage: 'En la página web, escribe el código:',
    code: 'Código',
    credit: 'Basado en el juego de Sol Guber en Hi-Res, enero de 1984',
    worksheets: 'Fichas de Number Maze',
  },
  key: {
    heading: 'Soluciones',
    sheets: 'Fichas {first} a {last}',
    steps: '{count} {count|paso|pasos}',
    otherRoutes: 'hay otros caminos',
    seed: 'Semilla {seed}',
  },
};
