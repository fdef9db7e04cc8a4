/** French, model-translated. */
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
    levelNotes: {
      0: "5-7 ans : + - jusqu'à 20",
      1: "6-8 ans : + - jusqu'à 50",
      2: "7-9 ans : + - jusqu'à 99",
      4: 'Dès 9 ans : 4 opérations',
      5: "Dès 8 ans : l'original",
    },
    fireHelps: 'A donne des indices.',
    noLetter: 'Choisis une lettre',
    noRecord: { 1: 'Sans record : un indice', 4: 'Sans record : erreurs' },
    mistyped: 'Erreur : vérifie le code',
    colours: 'rouge  vert   bleu  blanc',
    leaveSelfTest: 'A deux fois : sortir',
    shield: 'Shield de type {shield}',
  },
  labels: {
    hello: 'Salut{who} !',
    switches: ['Haut', 'Bas', 'Gauche', 'Droite', 'A', 'B', 'Menu'],
  },
  messages: {
    playing: 'A : pause, aide',
    wayToHints: 'Aide : A deux fois',
    stillStuck: 'Impasse ! Touche A',
  },
  leds: { noShield: 'PAS DE SHIELD', wrongShield: 'SHIELD INCOMPATIBLE' },
};
