/** French, model-translated. */
import type { own as english } from '../en/own.ts';

export const own: typeof english = {
  how: 'Colle un labyrinthe ou dépose son fichier sur cette page : une ligne de règles, puis des rangées de nombres, avec l’arrivée entre [crochets].',
  text: 'Le labyrinthe, en texte',
  rules: 'Règles, si le labyrinthe n’en a pas',
  rulesLabel: 'règles',
  chooseFile: 'Choisir un fichier',
  example: 'Voir un exemple',
  oneRoute: 'Ça marche : {width}×{height}, avec un seul chemin, de {moves} pas.',
  manyRoutes: 'Ça marche : {width}×{height}, mais avec plusieurs chemins. Le plus court a {moves} pas.',
  noRoute: 'Aucun chemin ne mène à l’arrivée. Les nombres verts montrent jusqu’où on peut aller.',
  notAMaze: 'Ceci ne peut pas être lu comme un labyrinthe.',
  tooLarge: '{file} dépasse la limite de 1 Mo. Vérifie que c’est le bon fichier.',
  unreadable:
    '{file} ne peut pas être lu comme du texte. Enregistre le labyrinthe en « CSV UTF-8 » ou en texte brut.',
  play: 'Jouer à ce labyrinthe',
};
