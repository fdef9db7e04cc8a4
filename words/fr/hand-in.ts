/** French, model-translated. */
import type { handIn as english } from '../en/hand-in.ts';

export const handIn: typeof english = {
  handIn: 'Rendre',
  handInAll: 'Rendre pour tout le monde',
  handInQr: 'Code QR pour rendre le travail',
  progress: 'Labyrinthes finis : {count} sur {total}',
  taskDone: 'Travail terminé !',
  show: 'Montre ce code à la caméra de la classe.',
  shared: 'Il rend le travail de tous ceux qui ont joué ici.',
  fromHome: 'De la maison, envoie le lien.',
  nothingYet: 'Fais un labyrinthe, et tu pourras le rendre ici.',
  nextChild: 'À quelqu’un d’autre',
  bigger: 'Plus grand',
  copied: 'Le lien est copié. Colle-le dans un message pour ton maître ou ta maîtresse.',
  notCopied: 'Appuie longtemps sur le lien pour le copier.',
  everything: 'Tout rendre',
  everythingHint:
    'Le lien et le code contiennent maintenant toutes les parties : la caméra mettra plus de temps.',
};
