/** German, model-translated. */
import type { own as english } from '../en/own.ts';

export const own: typeof english = {
  how: 'Füge ein Labyrinth ein oder zieh seine Datei auf diese Seite: eine Zeile mit Regeln, dann Reihen von Zahlen, das Ziel in [Klammern].',
  text: 'Das Labyrinth als Text',
  rules: 'Regeln, falls das Labyrinth keine hat',
  rulesLabel: 'Regeln',
  chooseFile: 'Datei wählen',
  example: 'Beispiel zeigen',
  oneRoute: 'Es klappt: {width}×{height}, mit genau einem Weg von {moves} {moves|Schritt|Schritten}.',
  manyRoutes:
    'Es klappt: {width}×{height}, aber mit mehr als einem Weg. Der kürzeste hat {moves} {moves|Schritt|Schritte}.',
  noRoute: 'Es gibt keinen Weg zum Ziel. Die grünen Zahlen zeigen, wie weit man kommt.',
  notAMaze: 'Das lässt sich nicht als Labyrinth lesen.',
  tooLarge: '{file} ist größer als die erlaubten 1 MB. Prüfe, ob es die richtige Datei ist.',
  unreadable:
    '{file} lässt sich nicht als Text lesen. Speichere das Labyrinth als „CSV UTF-8“ oder als reinen Text.',
  play: 'Dieses Labyrinth spielen',
};
