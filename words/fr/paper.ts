// Model-translated.
import type { paper as en } from '../en/paper.ts';

export const paper: typeof en = {
  sheet: {
    number: 'Fiche {number}',
    day: 'Jour {day}',
    name: 'Prénom',
    date: 'Date',
    time: 'Temps',
    twoWay: 'double sens',
    oneWay: 'sens unique',
    rules: 'Règles',
    moves: 'Calculs',
    example: 'Exemple',
    path: 'Trace un chemin du DÉPART à l’ARRIVÉE. Va en haut, en bas, à gauche ou à droite, jamais en diagonale.',
    step: 'Tu peux avancer seulement si l’un de ces calculs change ton nombre en celui d’à côté.',
    brief: 'Va du DÉPART à l’ARRIVÉE, jamais en diagonale. Chaque pas est l’un de ces calculs.',
    noRemainder: 'La division doit tomber juste.',
    lookAhead: 'Réfléchis bien : certains pas sont sans retour.',
    allowed: 'Oui : {sum}',
    refused: 'Aucun calcul ne va',
    start: 'DÉPART',
    goal: 'ARRIVÉE',
    goalAt: 'ARRIVÉE : la case noire, ligne {row}, colonne {column}',
    choose: 'Dans le jeu, choisis {entry} :',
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
    seed: 'Tirage {seed}',
  },
  list: {
    tooLarge: 'La liste dépasse la limite de 1 Mo. Vérifiez que c’est le bon fichier.',
    tooMany: 'La liste dépasse la limite de 1 000 élèves. Divisez-la.',
    empty: 'La liste ne contient aucun nom. Mettez un élève par ligne.',
    workbook:
      'C’est un classeur ou un document, pas une simple liste. Dans Excel, choisissez Enregistrer sous, puis « CSV UTF-8 ».',
    encoding:
      'La ligne {row} n’est pas en UTF-8 : les noms seraient déformés. Dans Excel, choisissez Enregistrer sous, puis « CSV UTF-8 ». Dans le Bloc-notes, choisissez Enregistrer sous, puis l’encodage UTF-8.',
    quotes: 'La ligne {row} a un guillemet qui ne se ferme pas à la fin de sa cellule. Retirez-le.',
    longName: 'La ligne {row} a un nom de plus de {most} caractères. Mettez un élève par ligne.',
    unknownLevel: 'Ligne {row} : {level} n’est ni un niveau ni un thème. Choisissez parmi {choices}.',
    twoLevels:
      'La ligne {row} indique à la fois {first} et {second}. Gardez un seul niveau ou thème par élève.',
    range: 'à',
    leftOut: 'La ligne {row} n’est pas comptée comme un élève : {text}.',
    maybeTitle:
      'La ligne {row} est à part, et compte comme un élève : {text}. Si c’est un titre, retirez-la.',
    twoColumns:
      'La liste n’a pas d’en-tête : deux colonnes forment donc chaque nom, comme dans {name}. Sinon, ajoutez une première ligne comme « Nom, Groupe » ou « Nom, Niveau ».',
    noName: 'La ligne {row} n’a pas de nom. Sa fiche a un trait pour l’écrire.',
    unprintable:
      'Ligne {row} : {name} ne peut pas être imprimé, car la police n’a que des lettres latines, grecques et cyrilliques. Sa fiche a un trait pour l’écrire.',
    sameName:
      '{count} élèves s’appellent {name}. Leurs fiches portent (1), (2), etc., dans l’ordre de la liste.',
  },
};
