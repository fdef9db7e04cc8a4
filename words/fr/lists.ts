/** French, model-translated. */
import type { lists as english } from '../en/lists.ts';

export const lists: typeof english = {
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
  leftOut: 'La ligne {row} n’est pas comptée comme un élève : {text}.',
  noName: 'La ligne {row} n’a pas de nom. Sa fiche a un trait pour l’écrire.',
  unprintable:
    'Ligne {row} : {name} ne peut pas être imprimé, car la police n’a que des lettres latines, grecques et cyrilliques. Sa fiche a un trait pour l’écrire.',
  sameName:
    '{count} élèves s’appellent {name}. Leurs fiches portent (1), (2), etc., dans l’ordre de la liste.',
  range: '{first} à {last}',
  maybeTitle:
    'La ligne {row} diffère des autres, mais compte comme un élève : {text}. Si ce n’en est pas un, retirez-la.',
  twoColumns: 'Deux colonnes sont réunies pour former chaque nom, comme dans {name}.',
  header: '{count} {count|élève|élèves}, sous l’en-tête de la ligne {row}.',
  noHeader: '{count} {count|élève|élèves}. La liste n’a pas d’en-tête.',
  misfit: 'La ligne {row} a moins de titres que la liste n’a de colonnes, et n’est pas utilisée : {text}.',
  lacksId:
    'La ligne {row} n’a pas le numéro ou l’adresse qu’ont les autres, mais compte comme un élève : {text}.',
  repeated:
    '{count|La ligne|Les lignes} {rows} {count|répète|répètent} un élève, avec le même numéro ou la même adresse, et {count|est ignorée|sont ignorées}.',
  spare:
    '{count|La ligne|Les lignes} {rows} {count|n’a|n’ont} pas de nom et {count|est ignorée|sont ignorées}.',
  noGroups: 'Il n’y a rien sous {text}. Si les lignes indiquent un groupe, mettez une virgule devant.',
  tagged: 'Ligne {row} : une mention à côté de {name} est ignorée.',
  onlySurnames:
    'Seuls des noms de famille ont été trouvés. Si une colonne contient les prénoms, choisissez-la.',
  strayCell: 'Ligne {row} : {text} est ignoré.',
  role: '{role} : {columns}.',
  headedColumn: 'colonne {column} {text}',
  plainColumn: 'colonne {column} (par exemple {text})',
  orElse: ' ou, à défaut, ',
  full: 'Nom complet',
  first: 'Prénom',
  middle: 'Deuxième prénom',
  last: 'Nom de famille',
  secondLast: 'Second nom',
  another: 'Autre élève',
  group: 'Groupe',
  level: 'Niveau ou thème',
  none: 'Non utilisé',
  table: 'Lecture de la liste',
  tableHint:
    'Si un nom est faux, indiquez ce que contient chaque colonne. Décochez les lignes qui ne sont pas des élèves.',
  row: 'Ligne',
  isChild: 'La ligne {row} est un élève',
  column: 'Colonne {column}',
  result: 'Nom retenu',
  reset: 'Annuler mes changements',
};
