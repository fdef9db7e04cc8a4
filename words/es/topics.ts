/** Spanish, model-translated. */
import type { topics as english } from '../en/topics.ts';

export const topics: typeof english = {
  starter: 'Inicial',
  easy: 'Fácil',
  classic: 'Clásico',
  hard: 'Difícil',
  expert: 'Experto',
  master: 'Maestro',
  count: 'Contar de {number} en {number}',
  table: 'Tabla del {number}',
  tens: 'Decenas',
  'crossing-ten': 'Pasar la decena',
  doubles: 'Dobles',
  'tricky sums': 'Cuentas para repasar',
  'add-1': 'Sumar 1',
  'take-1': 'Restar 1',
  'within-10': 'Sumas y restas hasta 10',
  'within-20': 'Sumas y restas hasta 20',
  'add-tens': 'Decenas más allá de 100',
  hundreds: 'Sumar y restar 1, 10 y 100',
  times: 'Tabla del {number} completa',
  mixed: 'Tablas del {number} y {last}',
  facts: 'Multiplicaciones: {number}',
  timesSign: '×',
};
