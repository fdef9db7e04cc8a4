/** French, model-translated. */
import type { pupil as english } from '../en/pupil.ts';

export const pupil: typeof english = {
  tapName: 'Touche ton prénom',
  tapNumber: 'Touche ton numéro',
  noClass: 'Il n’y a pas encore de classe sur cet appareil. Scanne le code QR de ta classe.',
  damaged: 'Ce lien de classe est incomplet ou abîmé. Scanne à nouveau le code QR de ta classe.',
  tooLarge:
    'Ce lien de classe est trop gros : les limites sont de 60 élèves et 100 Ko. Demandes-en un autre en classe.',
  later:
    'Ce lien de classe est fait pour un Number Maze plus récent. Connecte-toi à internet et recharge la page.',
  otherClass: 'Une autre classe : {names}…',
  forGrownUps: 'Pour les adultes',
  stored: 'Cet appareil conserve les prénoms de la classe et les parties jouées dessus.',
  olderLink: 'Le lien ouvert est plus ancien que celui de cet appareil : le plus récent est conservé.',
  useOlder: 'L’utiliser quand même',
  forget: 'Effacer cette classe de cet appareil',
  sure: 'Les parties qui n’ont pas été rendues seront perdues.',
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
