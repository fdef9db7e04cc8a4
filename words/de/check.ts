/** German, model-translated. */
import type { check as english } from '../en/check.ts';

export const check: typeof english = {
  title: 'Einmaleins-Test',
  about: '{count} Aufgaben aus den Reihen 2 bis 12. Tippe jedes Ergebnis ein.',
  notReal: 'Das ist eine Übung nach Art des englischen Einmaleins-Tests. Es ist nicht der echte Test.',
  timer: 'Uhr: {seconds} Sekunden je Aufgabe',
  start: 'Start',
  question: 'Aufgabe {number} von {count}',
  getReady: 'Mach dich bereit',
  resume: 'Weiter',
  score: 'Dein Ergebnis: {score} von {count}',
  lookAgain: 'Schau dir diese noch einmal an:',
  again: 'Noch ein Test',
  goOn: 'Weiter',
};
