// Model-translated.
import { FEWEST_STEPS, HELP_FROM, SHAKY_FROM } from '../../paper/progress/heat-map.ts';
import type { report as en } from '../en/report.ts';

export const report: typeof en = {
  heading: 'Progreso',
  about: 'Cada número es el porcentaje de pasos fallados.',
  players: (count) => (count === 1 ? '1 jugador' : `${count} jugadores`),
  player: 'Jugador',
  backup: 'Copia',
  games: 'Partidas',
  stars: 'Estrellas',
  best: 'Mejor tiempo',
  next: 'Para practicar',
  tricky: 'Cuentas difíciles',
  right: 'Aciertos',
  wrong: 'Fallos',
  wholeClass: 'Toda la clase',
  total: 'En total',
  operations: { '+': 'más', '-': 'menos', x: 'por', '/': 'entre' },
  legend: {
    few: `menos de ${FEWEST_STEPS} pasos`,
    secure: `seguro: menos del ${SHAKY_FROM} %`,
    shaky: `inseguro: desde el ${SHAKY_FROM} %`,
    help: `necesita ayuda: desde el ${HELP_FROM} %`,
  },
  remarks: { shaky: 'inseguro', help: 'necesita ayuda' },
  leftOut: (count) => `Operaciones que no caben: ${count}. Las que necesitan ayuda están a la derecha.`,
  repeat: (name, sameAs) => `${name} no se cuenta otra vez: ${sameAs} ya contiene todos sus datos.`,
  tooMany: (count, most) =>
    `En una página caben ${most} jugadores, y estas copias tienen ${count}. Elige menos copias, o el CSV.`,
};
