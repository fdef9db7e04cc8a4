/** French, model-translated. */
import type { mazeFile as english } from '../en/maze-file.ts';

export const mazeFile: typeof english = {
  laterFormat:
    'Ce fichier est au format {version}, et cette version lit le format {known}. Mets Number Maze à jour.',
  notUtf8: 'Ce n’est pas du texte UTF-8. Enregistre-le en « CSV UTF-8 » ou en texte brut UTF-8.',
  notPlain: 'C’est du JSON ou du texte enrichi. Un labyrinthe s’écrit en texte brut.',
  tooLong:
    'Ligne {line} : un labyrinthe ne peut pas dépasser {most} lignes. Vérifie que c’est le bon fichier.',
  several: 'Il y a {count} labyrinthes, et il n’en faut qu’un. Le deuxième commence à la ligne {line}.',
  onLine: 'Ligne {line} : {problem}',
  twoRules: 'Les lignes {first} et {second} donnent toutes deux des règles. Gardes-en une seule.',
  rulesBetween: 'Ligne {line} : les règles sont entre des rangées de nombres. Mets-les en haut.',
  badSign:
    'Ligne {line} : un signe des règles n’est pas en UTF-8. Enregistre le fichier en UTF-8, ou écris « x » et « / ».',
  noRules: 'Le labyrinthe n’a pas de règles. {advice}',
  noRulesEither: '{problem}\nIl n’a pas non plus de règles. {advice}',
  addRules: 'Écris-les dans leur case, par exemple +1 +2 -1 -2.',
  otherRules: 'Les règles {rules} remplacent celles de la ligne {line}.',
  noFactor: 'Les règles ne contiennent aucun calcul. Écris-les ainsi : +4 -2 ×3 ÷3.',
  badFactor: '{text} n’est pas une règle. Écris un signe et un nombre de 1 à {most}, ainsi : +4 -2 ×3 ÷3.',
  manyFactors: 'Les règles ont {count} calculs, et la limite est de {most}. Retire ceux qui se répètent.',
  noRows:
    'Il n’y a aucune rangée de nombres. Écris une rangée par ligne, avec des espaces ou des virgules entre les nombres.',
  textBetween: 'Ligne {line} : {text} est entre des rangées de nombres. Mets # devant, ou retire-le.',
  where: 'Rangée {row}, colonne {column} (ligne {line})',
  place: 'la rangée {row}, colonne {column}',
  emptyCell: '{where} : la case est vide. Il faut un nombre dans chaque case.',
  stray: '{where} : {text} n’est pas un nombre. Corrige-le ou retire-le.',
  sheetError:
    '{where} : {text} est une erreur du tableur. Corrige la cellule ou élargis sa colonne, puis enregistre ou copie à nouveau.',
  badNumber:
    '{where} : {text} n’est pas un nombre entier de 0 à {most}. Écris les nombres comme 7, et l’arrivée comme [7].',
  thousand: '{where} : {text} peut être un ou mille. Écris 1 ou 1000.',
  uneven:
    '{where} : cette rangée a {count} {count|nombre|nombres}, mais la rangée {other} en a {width}. Donne la même longueur à toutes les rangées.',
  oneRun:
    'Il y a {count} {count|nombre|nombres} sans rangées. Écris chaque rangée du labyrinthe sur sa propre ligne.',
  badSize:
    'La grille fait {width} de large et {height} de haut. Elle peut aller de {least}×{least} à {most}×{most}.',
  startAsGoal:
    '{where} : {text} est le départ, et ne peut donc pas être l’arrivée. Mets les crochets autour d’un autre nombre.',
  secondGoal:
    '{where} : {text} est une deuxième arrivée, après celle de {place}. Garde une seule paire de crochets.',
  noGoal:
    'Aucune arrivée n’est entre [crochets], et on ne peut atteindre aucun nombre de la dernière rangée.',
  farthestGoal:
    'Aucune arrivée n’est entre [crochets] : c’est donc le nombre le plus lointain qu’on atteint dans la dernière rangée, le {number} de {place}.',
  readAsText: 'La ligne {line}, {text}, a été lue comme du texte et non comme une rangée.',
  countsColumns:
    'La ligne {line} a été lue comme la première rangée. Si elle ne fait que numéroter les colonnes, retire-la.',
  countsRows:
    'La première colonne a été lue comme une partie du labyrinthe. Si elle ne fait que numéroter les rangées, retire-la.',
  emptyColumns:
    '{count|La colonne|Les colonnes} {columns} {count|est vide et ignorée|sont vides et ignorées} : les nombres de chaque côté sont donc voisins. S’il manque des nombres, ajoute-les.',
};
