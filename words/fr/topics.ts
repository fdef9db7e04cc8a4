/** French, model-translated. */
import type { topics as english } from '../en/topics.ts';

export const topics: typeof english = {
  starter: 'Débutant',
  easy: 'Facile',
  classic: 'Classique',
  hard: 'Difficile',
  expert: 'Expert',
  master: 'Maître',
  count: 'Compter de {number} en {number}',
  table: 'Table de {number}',
  tens: 'Dizaines',
  'crossing-ten': 'Passer la dizaine',
  doubles: 'Doubles',
  'tricky sums': 'Calculs à revoir',
  'add-1': 'Ajouter 1',
  'take-1': 'Enlever 1',
  'within-10': 'Calculs jusqu’à 10',
  'within-20': 'Calculs jusqu’à 20',
  'add-tens': 'Dizaines au-delà de 100',
  hundreds: '1, 10 et 100 de plus ou de moins',
  times: 'Table de {number} complète',
  mixed: 'Tables de {number} et {last}',
  facts: 'Produits : {number}',
  timesSign: '×',
};
