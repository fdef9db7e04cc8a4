/** French, model-translated. */
import type { install as english } from '../en/install.ts';

export const install: typeof english = {
  hexHeading: 'Un micro:bit neuf : un fichier à glisser',
  hexDownload: 'Téléchargez Espruino pour le micro:bit V2. Son nom ressemble à {example}.',
  hexChoose: 'Choisissez ce fichier ici. La page y ajoute le jeu et ne l’envoie nulle part.',
  hexFile: 'Choisir le fichier d’Espruino',
  hexSave: 'Enregistrer {file}',
  hexReady: '{file} est le bon fichier, et le jeu y a été ajouté.',
  hexDrag:
    'Branchez le micro:bit sur cet ordinateur et glissez {file} sur le lecteur MICROBIT. Attendez que son voyant jaune cesse de clignoter.',
  hexErases:
    'Glisser un fichier efface le micro:bit, records compris. Pour les garder, mettez-le à jour comme ci-dessous.',
  foreignHex: '{file} n’est pas Espruino pour le micro:bit V2, ou est abîmé.',
  oldHex: '{file} est Espruino {version}, et le jeu demande {oldest} ou plus récent.',
  takenHex: '{file} contient déjà quelque chose à la place du jeu.',
  installHeading: 'Mettre à jour une console, ou installer sur un Pico',
  installSteps:
    'Branchez la console sur cet ordinateur, appuyez sur Installer et choisissez-la dans la liste qui s’affiche. Une mise à jour conserve les records, les réglages et la partie en cours.',
  panel: 'Écran (Pico seulement)',
  usualPanel: '{panel} (standard)',
  language: 'Langue du jeu',
  install: 'Installer',
  working: 'En cours. Laissez la console branchée et cette page ouverte.',
  progress: 'Progression',
  copyAndErase: 'Copier et effacer',
  cancel: 'Annuler',
  installed: 'Number Maze est installé, vérifié et lancé. Vous pouvez débrancher la console.',
  tryOtherPanel: 'Si son écran reste noir ou brouillé, réinstallez avec l’autre écran.',
  unchanged: 'La console a déjà ce jeu. Il est vérifié et lancé.',
  cannotLoad:
    'Le jeu n’a pas pu être téléchargé. Rien n’a été modifié. Connectez-vous à Internet, rechargez cette page et réessayez.',

  recordsHeading: 'Les records de la console',
  recordsAbout:
    'Une sauvegarde est un fichier qui contient les temps, les joueurs, les réglages et la partie en cours.',
  restoreOwn: 'Y copier les records de ce navigateur',
  replaceWithFile:
    'Remplacer les records de la console par ceux de {file}\u00a0? Une copie de secours est gardée.',
  replaceWithOwn:
    'Remplacer les records de la console par ceux de ce navigateur\u00a0? Une copie de secours est gardée.',
  whichChildren: 'Une console accueille {most} enfants au plus. Choisissez lesquels.',
  replace: 'Remplacer',
  backedUp: 'La sauvegarde est dans vos téléchargements, sous le nom {file}',
  nothingToBackUp: 'Il n’y a rien à sauvegarder\u00a0: personne n’a joué sur cette carte.',
  includesOwed:
    'Une mise à jour de cette carte a été interrompue\u00a0: des records gardés dans ce navigateur sont donc inclus. Installez le jeu pour les remettre.',
  keptEarlier: 'Les anciens records sont gardés dans {where}.',
  restored: 'Les records sont restaurés et le jeu est lancé.',

  copiesHeading: 'Copies de secours',
  copiesAbout:
    'Avant tout effacement, ce navigateur garde une copie. Effacer les données du navigateur supprime ces copies\u00a0: téléchargez celles qui vous sont utiles. Les records téléchargés se restaurent comme toute sauvegarde.',
  noCopies: 'Il n’y en a pas encore.',
  recordsKind: 'Records',
  filesKind: 'Fichiers d’un autre programme',
  owedKind: 'Records à remettre',
  download: 'Télécharger',
  delete: 'Supprimer',
  reallyDelete: 'Supprimer définitivement cette copie\u00a0?',
  thisBrowser: 'ce navigateur',
  copyList: 'ce navigateur, sous «\u00a0Copies de secours\u00a0»',
  owedCopy: 'La copie de secours «\u00a0Records à remettre\u00a0»',

  noneChosen:
    'Aucune carte n’a été choisie. Si la liste était vide, utilisez un câble qui transmet les données. Pour une Pico, essayez de la retourner dans sa prise.\nSi aucune liste n’est apparue, cet ordinateur bloque les ports série, comme souvent à l’école. Adressez-vous à la personne qui le gère.',
  notAllowed:
    'Le navigateur interdit les ports série à cette page. Autorisez-les dans les paramètres du site, ou demandez à la personne qui gère cet ordinateur.',
  cannotOpen:
    'Le port ne s’est pas ouvert. Fermez Espruino Web IDE, les terminaux série et les autres onglets qui l’utilisent, rebranchez la carte et réessayez.\nSous Linux, rejoignez le groupe dialout avec "sudo usermod -aG dialout $USER", puis fermez et rouvrez votre session.',
  unexpected:
    'Une erreur est survenue ({error}). Rebranchez la carte, rechargez cette page et réessayez. En cas de nouvel échec, merci de signaler ce message.',

  otherBrowser:
    'Il faut pour cela un navigateur avec Web Serial, et celui-ci ne l’a pas. Essayez-en un plus récent, ou un autre sur un ordinateur.',
  insecure:
    'Les navigateurs n’autorisent l’USB que sur les pages sécurisées. Ouvrez cette page à une adresse qui commence par https.',
  orTerminal: 'Ou installez depuis un terminal\u00a0:',

  flasher: {
    found: '{board} trouvée sur {port}, avec Espruino {version}.',
    foreignFiles: 'La carte contient des fichiers qui ne sont pas ceux du jeu\u00a0: {names}',
    mayErase: 'Les copier sur cet ordinateur et les effacer de la carte\u00a0?',
    copiedFiles: 'Ils sont copiés dans {where}.',
    putBack: 'Les records d’une mise à jour interrompue ont été remis.',
    keptRecords: 'Les records sont conservés. Une copie se trouve dans {where}.',
    noShield:
      'Number Maze est installé et vérifié, mais ne trouve pas de shield. Enfoncez bien la micro:bit dans son shield, allumez-le et appuyez sur le bouton au dos de la micro:bit.',
    smartShield:
      'Number Maze est installé et vérifié, mais ne peut pas utiliser ce shield, qui est de type «\u00a0smart\u00a0». Placez la micro:bit dans un shield Arcade simple.',

    silent: 'Rien ne répond sur {port}.',
    wrongBoard:
      'La carte sur {port} est une {found}, et le jeu demande une Espruino {board} ({needed}). Rien n’a été modifié. Branchez une {board} ou choisissez son port.',
    oldEspruino:
      'Cette {board} a Espruino {found}, et le jeu demande {needed} ou plus récent. Rien n’a été modifié.',
    wrongStorage:
      'Cet Espruino a {found} octets de Storage, et le jeu demande les {needed} de la version standard. Rien n’a été modifié.',
    wrongSize:
      'Le jeu occupe {found} octets de Storage et doit en occuper exactement {needed}. Rien n’a été modifié. Ajustez sa taille et réessayez.',
    declined: 'Rien n’a été modifié.',
    notInstalled: 'Le jeu n’est pas installé sur cette carte. Rien n’a été modifié. Installez-le d’abord.',
    notAlone:
      'La carte contient des fichiers qui ne sont pas ceux du jeu. Rien n’a été modifié. Installez d’abord le jeu.',
    unplugged: 'La carte a été débranchée ou n’est plus alimentée. Branchez-la et réessayez.',
    stoppedAnswering: 'La carte ne répond plus. Débranchez-la, rebranchez-la et réessayez.',
    boardError: 'La carte a signalé {error}. Débranchez-la, rebranchez-la et réessayez.',
    noisy:
      'Les données sont sans cesse abîmées entre l’ordinateur et la carte. Fermez les autres programmes qui utilisent le port, ou essayez un autre câble.',
    keepsChanging: 'La mémoire de la carte change pendant la lecture. Lâchez les commandes et réessayez.',
    wornOut:
      'La somme de contrôle de la carte diffère de celle des données envoyées. Réessayez. Si cela se répète, la mémoire flash de la carte est peut-être usée.',
    gameThrew: 'Le jeu est sur la carte mais n’a pas démarré\u00a0: {error}',
    gameSilent: 'Le jeu est sur la carte mais n’a pas démarré\u00a0: aucun signe après {seconds} secondes.',
    cannotKeepCopy:
      'Impossible de garder une copie de secours dans {where} ({why})\u00a0: rien n’a donc été effacé. Libérez de la place ou autorisez l’enregistrement, et réessayez.',
    owedUnreadable:
      '{where} devrait contenir les records d’une mise à jour interrompue de cette carte, mais elle est illisible. Supprimez-la et installez le jeu. S’il manque alors des records, restaurez la dernière copie de secours.',

    picoSilent:
      'Si les voyants de la Pico s’allument tour à tour, elle est dans son chargeur d’amorçage. Éteignez la console, débranchez-la et rebranchez-la sans appuyer sur le bouton de la Pico.',
    picoUpdate:
      'Pour mettre Espruino à jour, branchez la Pico en appuyant sur son bouton et relâchez-le en moins d’une seconde. Ouvrez ensuite https://www.espruino.com/ide et choisissez Settings, Flasher.',
    microbitSilent:
      'Si la micro:bit a déjà le jeu, appuyez sur le bouton au dos et réessayez. Sinon, il lui faut d’abord Espruino, qui efface son contenu\u00a0:\n1. Sur https://www.espruino.com/Download, téléchargez le fichier pour la micro:bit V2. Son nom se termine par microbit2.hex.\n2. Faites glisser ce fichier sur le lecteur MICROBIT.\n3. Attendez que le voyant jaune cesse de clignoter, puis installez le jeu.',
    microbitUpdate:
      'Pour mettre Espruino à jour, téléchargez sur https://www.espruino.com/Download le fichier dont le nom se termine par microbit2.hex, et faites-le glisser sur le lecteur MICROBIT. Cela efface la micro:bit, records compris.',
    installAgain:
      'Débranchez la carte, rebranchez-la et réinstallez le jeu. En cas de nouvel échec, merci de signaler ce message.',
    recordsAreSafe:
      'Les records de la carte sont en sécurité dans {where}, et une nouvelle installation du jeu depuis cette page les remettra.',
  },
};
