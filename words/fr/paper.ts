/** French, model-translated. */
import type { paper as english } from '../en/paper.ts';

export const paper: typeof english = {
  sheet: {
    number: 'Fiche {number}',
    day: 'Jour {day}',
    name: 'Prénom',
    date: 'Date',
    time: 'Temps',
    twoWay: 'double sens',
    oneWay: 'sens unique',
    rules: 'Règles',
    sums: 'Calculs',
    example: 'Exemple',
    path: 'Trace un chemin du DÉPART à l’ARRIVÉE. Va en haut, en bas, à gauche ou à droite, jamais en diagonale.',
    step: 'Tu peux avancer seulement si l’un de ces calculs mène de ton nombre à celui d’à côté.',
    brief: 'Va du DÉPART à l’ARRIVÉE, jamais en diagonale. Chaque pas est l’un de ces calculs.',
    noRemainder: 'La division doit tomber juste.',
    lookAhead: 'Réfléchis bien : certains pas sont sans retour.',
    twists: {
      doors:
        'Une flèche est une porte : fais son calcul et écris le résultat dans la case, qui n’a pas d’autre entrée.',
      gems: 'Ramasse les trois joyaux en chemin si tu peux.',
      key: 'L’arrivée est fermée : va d’abord chercher la clé.',
    },
    allowed: 'Oui : {sum}',
    refused: 'Non : impossible',
    start: 'DÉPART',
    goal: 'ARRIVÉE',
    goalAt: 'ARRIVÉE : la case noire, ligne {row}, colonne {column}',
    choose: 'Dans le jeu, choisis « {entry} » :',
    onPage: 'Sur la page web, saisis le code :',
    code: 'Code',
    credit: 'D’après le jeu de Sol Guber dans Hi-Res, janvier 1984',
    worksheets: 'Fiches Number Maze',
  },
  key: {
    heading: 'Corrigé',
    sheets: 'Fiches {first} à {last}',
    steps: '{count} pas',
    otherRoutes: 'il y a d’autres chemins',
    seed: 'Tirage n° {seed}',
  },
};
