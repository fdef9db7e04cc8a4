/** Spanish, model-translated. */
import type { report as english } from '../en/report.ts';

export const report: typeof english = {
  heading: 'Progreso',
  about: 'Cada número es el porcentaje de fallos.',
  player: 'Jugador',
  backup: 'Copia',
  games: 'Partidas',
  stars: 'Estrellas',
  best: 'Mejor tiempo',
  next: 'Para practicar',
  tricky: 'Cuentas para repasar',
  right: 'Aciertos',
  wrong: 'Fallos',
  wholeClass: 'Toda la clase',
  total: 'En total',
  operations: { '+': 'más', '-': 'menos', x: 'por', '/': 'entre' },
  legend: {
    few: 'menos de {few} pasos',
    secure: 'dominado: menos del {shaky} %',
    shaky: 'en proceso: desde el {shaky} %',
    help: 'necesita refuerzo: desde el {help} %',
  },
  remarks: { shaky: 'en proceso', help: 'necesita refuerzo' },
  players: '{count} {count|jugador|jugadores}',
  leftOut: 'Columnas que no caben: {count}. Las cuentas que necesitan refuerzo están a la derecha.',
  repeat: '{name} no se cuenta otra vez: {sameAs} ya contiene todos sus datos.',
  tooMany:
    'En una página caben {most} jugadores, y estas copias tienen {count}. Elige menos copias o el CSV.',
  trickyFacts: 'Multiplicaciones para repasar',
  shakyFacts: 'Multiplicaciones en proceso',
  secureFacts: 'Multiplicaciones dominadas',
  facts: 'Tablas',
  factsAbout: 'Cada multiplicación se marca según los últimos pasos que no se podían adivinar.',
  crossingTen: 'de ellos, pasando la decena',
  struggles: 'Partidas con más fallos que pasos',
};
