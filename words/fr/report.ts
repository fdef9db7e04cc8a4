/** French, model-translated. */
import type { report as english } from '../en/report.ts';

export const report: typeof english = {
  heading: 'Progrès',
  about: 'Chaque nombre est le pourcentage d’erreurs.',
  player: 'Joueur',
  backup: 'Sauvegarde',
  games: 'Parties',
  stars: 'Étoiles',
  best: 'Meilleur temps',
  next: 'À travailler',
  tricky: 'Calculs à revoir',
  right: 'Justes',
  wrong: 'Faux',
  wholeClass: 'Toute la classe',
  total: 'En tout',
  operations: { '+': 'plus', '-': 'moins', x: 'fois', '/': 'divisé par' },
  legend: {
    few: 'moins de {few} calculs',
    secure: 'acquis : moins de {shaky} %',
    shaky: 'fragile : dès {shaky} %',
    help: 'besoin d’aide : dès {help} %',
  },
  remarks: { shaky: 'fragile', help: 'besoin d’aide' },
  players: '{count} {count|joueur|joueurs}',
  leftOut: 'Colonnes omises faute de place : {count}. Les calculs à revoir sont indiqués à droite.',
  repeat: '{name} n’est pas compté une seconde fois : {sameAs} contient déjà tout.',
  tooMany:
    'Une page contient {most} joueurs, et ces sauvegardes en ont {count}. Choisissez moins de sauvegardes, ou le CSV.',
  trickyFacts: 'Produits à revoir',
  shakyFacts: 'Produits fragiles',
  secureFacts: 'Produits acquis',
  facts: 'Tables',
  factsAbout: 'Un produit est évalué sur ses derniers calculs impossibles à deviner.',
  crossingTen: 'dont en passant la dizaine',
  struggles: 'Parties avec plus d’erreurs que de cases franchies',
};
