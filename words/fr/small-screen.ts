// French, model-translated.
import type { Rewording } from '../en/small-screen.ts';

export const smallScreen: Rewording = {
  sides: { moreMazes: 'Autres jeux' },
  entries: { wrongTurn: 'Au bon chemin +15s' },
  texts: { stars: "* Tu as fini.\n** Peu d'erreurs, 0 indice\n*** Sans erreur, en rythme" },
  lines: {
    menuAdvice: 'A choisit, B revient',
    questionAdvice: 'Gauche : oui, puis A',
    choiceAdvice: 'Haut ou bas, puis A',
    spellingAdvice: 'A avance, B recule',
    levelNotes: [
      "5-7 ans : + - jusqu'à 20",
      "6-8 ans : + - jusqu'à 50",
      "7-9 ans : + - jusqu'à 99",
      'Dès 8 ans : sens uniques',
      'Dès 9 ans : x et / aussi',
      "Dès 8 ans : l'original",
      'Fait pour toi',
    ],
    fireHelps: 'A donne des indices.',
    noLetter: 'Choisis une lettre',
    noRecord: [
      '',
      'Sans record : indice pris',
      'Sans record : déjà vu',
      'Sans record : jeu éteint',
      'Sans record : erreurs',
    ],
    mistyped: 'Erreur : vérifie le code',
    colours: 'rouge  vert   bleu  blanc',
    leaveSelfTest: 'A deux fois : sortir',
    shield: 'Shield de type {shield}',
  },
  labels: { switches: ['Haut', 'Bas', 'Gauche', 'Droite', 'A', 'B', 'Menu'] },
  messages: {
    playing: 'A : pause, aide',
    wayToHints: 'Aide : A deux fois',
    stillStuck: 'Impasse ! Touche A',
  },
  leds: { noShield: 'PAS DE SHIELD', wrongShield: 'SHIELD INCOMPATIBLE' },
};
