/** French, model-translated. */
import type { backup as english } from '../en/backup.ts';

export const backup: typeof english = {
  heading: 'Sauvegarde',
  why: 'Les résultats restent dans ce navigateur, qui peut les effacer : Safari le fait après une semaine sans visite. Une sauvegarde garde les parties de chaque enfant et les emporte vers un autre navigateur ou une console.',
  mayErase: 'Pour les grands : ce navigateur peut effacer les parties.',
  safari:
    'Safari le fait après une semaine sans visite, sauf dans une app de l’écran d’accueil. Enregistrez une sauvegarde, choisissez Partager > Sur l’écran d’accueil, et restaurez-la dans l’app.',
  homeScreen: 'Ajouter à l’écran d’accueil',
  save: 'Enregistrer une sauvegarde',
  restore: 'Restaurer une sauvegarde',
  reading: 'Lecture de {file}…',
  restored: '{file} a été restauré.',
  nothingNew: 'Tout ce que contient {file} est déjà ici.',
  nobody: 'Personne n’a joué dans {file} : rien n’a été ajouté.',
  notKept:
    'Le stockage du navigateur est bloqué ou plein : ceci ne dure que jusqu’à la fermeture de la page. Gardez le fichier.',
  withGames: '{name} ({count} {count|partie|parties})',
  added: 'Ajout de {name}, avec {count} {count|partie|parties}.',
  addedTo: '{name} a {count} {count|partie|parties} de plus.',
  updated: 'Les résultats de {name} sont à jour.',
  unchanged: 'Rien de nouveau pour {name}.',
  sameName: 'Il y avait déjà {name} ici. Si c’est le même enfant, indiquez-le ci-dessous.',
  who: 'Dans la sauvegarde, {name} est',
  newChild: 'un nouvel enfant',
  sameChild: '{name} : ajouter les parties',
  laterLog: '{name} : remplacer la dernière sauvegarde',
  lastRestore: 'La dernière restauration était celle de {file}.',
  undone: 'Annulé : ce que {file} avait ajouté est retiré. Les parties jouées depuis sont gardées.',
  foreign:
    '{file} n’est pas une sauvegarde de Number Maze. Choisissez un fichier enregistré comme sauvegarde.',
  damaged: '{file} est abîmé ou incomplet, et n’a pas été utilisé. Essayez une autre copie.',
  later: '{file} vient d’un Number Maze plus récent. Mettez cette page à jour pour l’utiliser.',
  tooLarge: '{file} dépasse la limite de {most} Mo. Vérifiez que c’est le bon fichier.',
  unreadable: 'Impossible de lire {file}. Choisissez-le à nouveau.',
};
