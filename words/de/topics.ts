/** German, model-translated. */
import type { topics as english } from '../en/topics.ts';

export const topics: typeof english = {
  starter: 'Einstieg',
  easy: 'Leicht',
  classic: 'Klassisch',
  hard: 'Schwer',
  expert: 'Experte',
  master: 'Meister',
  count: '{number}er-Schritte',
  table: '{number}er-Reihe',
  tens: 'Zehner',
  'crossing-ten': 'Zehnerübergang',
  doubles: 'Verdoppeln',
  'tricky sums': 'Knifflige Aufgaben',
  'add-1': 'Plus 1',
  'take-1': 'Minus 1',
  'within-10': 'Rechnen bis 10',
  'within-20': 'Rechnen bis 20',
  'add-tens': 'Zehner über 100',
  hundreds: '1, 10 und 100 mehr oder weniger',
  times: 'Ganze {number}er-Reihe',
  mixed: 'Einmaleins mit {number} und {last}',
  facts: 'Malaufgaben: {number}',
  timesSign: '·',
};
