// Model-translated.
import { FEWEST_STEPS, HELP_FROM, SHAKY_FROM } from '../../paper/progress/heat-map.ts';
import type { report as en } from '../en/report.ts';

export const report: typeof en = {
  heading: 'Progrès',
  about: 'Chaque nombre est le pourcentage de pas ratés.',
  players: (count) => (count === 1 ? '1 joueur' : `${count} joueurs`),
  player: 'Joueur',
  backup: 'Sauvegarde',
  games: 'Parties',
  stars: 'Étoiles',
  best: 'Meilleur temps',
  next: 'À travailler',
  tricky: 'Calculs difficiles',
  right: 'Justes',
  wrong: 'Faux',
  wholeClass: 'Toute la classe',
  total: 'En tout',
  operations: { '+': 'plus', '-': 'moins', x: 'fois', '/': 'divisé par' },
  legend: {
    few: `moins de ${FEWEST_STEPS} pas`,
    secure: `acquis : moins de ${SHAKY_FROM} %`,
    shaky: `fragile : dès ${SHAKY_FROM} %`,
    help: `besoin d’aide : dès ${HELP_FROM} %`,
  },
  remarks: { shaky: 'fragile', help: 'besoin d’aide' },
  leftOut: (count) => `Calculs omis faute de place : ${count}. Ceux qui demandent de l’aide sont à droite.`,
  repeat: (name, sameAs) => `${name} n’est pas compté une seconde fois : ${sameAs} contient déjà tout.`,
  tooMany: (count, most) =>
    `Une page contient ${most} joueurs, et ces sauvegardes en ont ${count}. Choisissez moins de sauvegardes, ou le CSV.`,
};
