/** German, model-translated. */
import type { together as english } from '../en/together.ts';

export const together: typeof english = {
  title: 'Gemeinsam spielen',
  stars: 'Sterne',
  moons: 'Monde',
  turn: '{team}, ihr seid dran!',
  steps: '{count} {count|Schritt|Schritte}',
  soFar: 'Bisherige Aufgaben',
  done: 'Ihr habt es zusammen geschafft!',
  next: 'Nächstes Labyrinth',
};
