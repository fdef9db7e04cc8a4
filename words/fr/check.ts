/** French, model-translated. */
import type { check as english } from '../en/check.ts';

export const check: typeof english = {
  title: 'Test des tables',
  about: '{count} questions sur les tables de 2 à 12. Tape chaque résultat.',
  notReal: 'C’est un entraînement inspiré du test des tables d’Angleterre. Ce n’est pas le vrai test.',
  timer: 'Chrono : {seconds} secondes par question',
  start: 'Commencer',
  question: 'Question {number} sur {count}',
  getReady: 'Prépare-toi',
  resume: 'Continuer',
  score: 'Ton score : {score} sur {count}',
  lookAgain: 'À revoir :',
  again: 'Un autre test',
  goOn: 'Suivant',
};
