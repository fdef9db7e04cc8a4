/** German, model-translated. */
import type { mazeFile as english } from '../en/maze-file.ts';

export const mazeFile: typeof english = {
  laterFormat:
    'Diese Datei hat das Format {version}, diese Version liest aber Format {known}. Aktualisiere Number Maze.',
  notUtf8: 'Das ist kein UTF-8-Text. Speichere die Datei als „CSV UTF-8“ oder als reinen Text in UTF-8.',
  notPlain: 'Das ist JSON oder formatierter Text. Ein Labyrinth ist reiner Text.',
  tooLong: 'Zeile {line}: Ein Labyrinth hat höchstens {most} Zeilen. Prüfe, ob es die richtige Datei ist.',
  several: 'Hier stehen {count} Labyrinthe, gebraucht wird eines. Das zweite beginnt in Zeile {line}.',
  onLine: 'Zeile {line}: {problem}',
  twoRules: 'In Zeile {first} und in Zeile {second} stehen Regeln. Lass nur eine stehen.',
  rulesBetween: 'Zeile {line}: Die Regeln stehen zwischen den Zahlenreihen. Setze sie nach oben.',
  badSign:
    'Zeile {line}: Ein Zeichen der Regeln ist nicht in UTF-8. Speichere die Datei als UTF-8 oder schreibe „x“ und „/“.',
  noRules: 'Das Labyrinth hat keine Regeln. {advice}',
  noRulesEither: '{problem}\nAußerdem fehlen die Regeln. {advice}',
  addRules: 'Trage sie in ihr Feld ein, zum Beispiel +1 +2 -1 -2.',
  otherRules: 'Statt der Regeln aus Zeile {line} gelten {rules}.',
  noFactor: 'Die Regeln nennen keine Aufgabe. Schreibe sie so: +4 -2 ·3 :3.',
  badFactor:
    '{text} ist kein Rechenschritt. Schreibe ein Rechenzeichen und eine Zahl von 1 bis {most}, etwa +4 -2 ·3 :3.',
  manyFactors: 'Die Regeln haben {count} Aufgaben, erlaubt sind {most}. Lass Wiederholungen weg.',
  noRows:
    'Es gibt keine Zahlenreihen. Schreibe jede Reihe in eine Zeile, mit Leerzeichen oder Kommas zwischen den Zahlen.',
  textBetween: 'Zeile {line}: {text} steht zwischen den Zahlenreihen. Setze # davor oder entferne es.',
  where: 'Reihe {row}, Spalte {column} (Zeile {line})',
  place: 'Reihe {row}, Spalte {column}',
  emptyCell: '{where} ist leer. Jedes Feld braucht eine Zahl.',
  stray: '{where}: {text} ist keine Zahl. Verbessere oder entferne es.',
  sheetError:
    '{where}: {text} ist ein Fehler der Tabellenkalkulation. Verbessere die Zelle oder mache die Spalte breiter, und speichere oder kopiere noch einmal.',
  badNumber:
    '{where}: {text} ist keine ganze Zahl von 0 bis {most}. Schreibe Zahlen wie 7 und das Ziel wie [7].',
  thousand: '{where}: {text} kann eins oder tausend sein. Schreibe 1 oder 1000.',
  uneven:
    '{where}: Diese Reihe hat {count} {count|Zahl|Zahlen}, Reihe {other} aber {width}. Mache alle Reihen gleich lang.',
  oneRun:
    'Hier {count|steht|stehen} {count} {count|Zahl|Zahlen} ohne Reihen. Schreibe jede Reihe des Labyrinths in eine eigene Zeile.',
  badSize:
    'Das Spielfeld ist {width} breit und {height} hoch. Möglich ist {least}×{least} bis {most}×{most}.',
  startAsGoal:
    '{where}: {text} ist der Start und kann nicht das Ziel sein. Setze die Klammern um eine andere Zahl.',
  secondGoal: '{where}: {text} ist ein zweites Ziel, nach dem in {place}. Lass nur ein Klammerpaar stehen.',
  noGoal: 'Kein Ziel steht in [Klammern], und keine Zahl der untersten Reihe ist erreichbar.',
  farthestGoal:
    'Kein Ziel steht in [Klammern]. Ziel ist deshalb die fernste erreichbare Zahl der untersten Reihe: {number} in {place}.',
  readAsText: 'Zeile {line}, {text}, wurde als Text gelesen und nicht als Reihe.',
  countsColumns:
    'Zeile {line} wurde als oberste Reihe gelesen. Wenn sie nur die Spalten nummeriert, entferne sie.',
  countsRows:
    'Die erste Spalte wurde als Teil des Labyrinths gelesen. Wenn sie nur die Reihen nummeriert, entferne sie.',
  emptyColumns:
    '{count|Spalte|Die Spalten} {columns} {count|ist leer und entfällt|sind leer und entfallen}, die Zahlen links und rechts davon sind also Nachbarn. Falls Zahlen fehlen, trage sie ein.',
};
