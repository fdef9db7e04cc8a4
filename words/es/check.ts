/** Spanish, model-translated. */
import type { check as english } from '../en/check.ts';

export const check: typeof english = {
  title: 'Prueba de tablas',
  about: '{count} preguntas de las tablas del 2 al 12. Escribe cada resultado.',
  notReal: 'Es una práctica al estilo de la prueba de tablas de Inglaterra. No es la prueba de verdad.',
  timer: 'Cronómetro: {seconds} segundos por pregunta',
  start: 'Empezar',
  question: 'Pregunta {number} de {count}',
  getReady: 'Prepárate',
  resume: 'Seguir',
  score: 'Tu resultado: {score} de {count}',
  lookAgain: 'Repasa estas:',
  again: 'Otra prueba',
  goOn: 'Siguiente',
};
