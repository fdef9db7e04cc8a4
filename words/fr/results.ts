/** French, model-translated. */
import type { results as english } from '../en/results.ts';

export const results: typeof english = {
  collectHint:
    'Après un labyrinthe, et dans « Moi », chaque tablette affiche un code QR. Présentez les tablettes à la caméra, l’une après l’autre.',
  startCamera: 'Utiliser la caméra',
  stopCamera: 'Arrêter la caméra',
  cameraView: 'Ce que voit la caméra',
  noCamera:
    'Aucune caméra n’a pu démarrer. Branchez-en une, ou fermez le programme qui l’utilise. Ou demandez aux élèves leur lien « Rendre », et collez-le ici.',
  cameraRefused:
    'Le navigateur refuse la caméra à cette page. Autorisez-la à côté de l’adresse. Ou demandez aux élèves leur lien « Rendre », et collez-le ici.',
  tabletRead: 'C’est lu. Tablette suivante !',
  notHandIn: 'Ce code QR n’est pas un travail rendu.',
  ticked: 'Viennent de rendre : {count} sur {total}',
  paste: 'Collez les liens envoyés de la maison, autant que vous voulez',
  noLinks: 'Ce texte ne contient aucun lien de travail rendu.',
  tooMuchText: 'C’est trop de texte. Collez moins de messages à la fois.',
  gotGames: '{name} : {count} {count|nouvelle partie|nouvelles parties}.',
  gotNothing: '{name} : rien de nouveau.',
  linkNumber: 'Lien {number} : {problem}',
  damagedLink: 'Ce lien est incomplet ou abîmé : rien n’a été ajouté. Redemandez-le.',
  laterLink: 'Ce lien vient d’un Number Maze plus récent : rien n’a été ajouté. Mettez cette page à jour.',
  otherClass:
    'Ce travail vient d’une autre classe : rien n’a été ajouté. Envoyez-le à l’enseignant, qui l’ouvrira dans le navigateur où se trouve la classe.',
  otherKeptClass:
    'Ce travail vient d’une autre classe, {name} : rien n’a été ajouté. Choisissez d’abord cette classe.',
  noResults: 'Rien n’a encore été rendu.',
  setFacts: 'En faire le prochain travail',
  failed: 'Cela n’a pas marché : {cause}',
  backupsHint:
    'Déposez ici des sauvegardes des consoles ou du jeu, autant que vous voulez. Elles ne sont conservées que si vous les attribuez à un élève de la classe.',
  chooseBackups: 'Ouvrir des sauvegardes',
  clear: 'Retirer les sauvegardes',
  nobody: 'Personne n’a joué dans ces sauvegardes.',
  tooManyBackups: 'Cela dépasse la limite de {most} sauvegardes. Prenez une classe à la fois.',
  giveTo: '{name}, c’est',
  give: 'Ajouter aux résultats de la classe',
  given: 'Ajouté aux résultats de : {names}.',
  keepStill: 'Ne bougez pas : {percent} %.',
  whichCamera: 'Caméra',
  gotPart:
    'C’est {percent} % d’un travail rendu. Le reste est dans les autres codes de la tablette : utilisez la caméra ici.',
  unread: 'Liens qui n’ont pas pu être lus : {count} sur {total}.',
  foreignLink: 'Ce lien n’est pas un travail rendu. Si la messagerie en a caché un dedans, ouvrez-le.',
  largeLink: 'Ce lien est trop gros : rien n’a été ajouté. La limite est de 1 Mo.',
  gotAside:
    'Des parties sont mises de côté jusqu’à ce que vous disiez à qui elles sont, ou pour quoi elles comptent.',
  aside: 'Mis de côté',
  asideHint:
    'Si la classe a été modifiée sur un autre ordinateur, restaurez ici son fichier : cela y répond.',
  asideGames: '{count} {count|partie|parties}, jusqu’au {date}',
  whose: 'Cet ordinateur ne connaît pas l’élève qui a joué {games}. À qui sont-elles ?',
  newChild: 'Un nouvel élève',
  whichTask:
    'Cet ordinateur ne connaît pas le travail pour lequel {names} a joué {games}. Pour quoi comptent-elles ?',
  earlierWork: 'Un travail précédent',
  presentWork: 'Le travail actuel : {work}',
  choose: 'Choisir',
  sure: 'C’est définitif.',
  discard: 'À personne : les effacer',
};
