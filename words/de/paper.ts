// Model-translated.
import type { paper as en } from '../en/paper.ts';

export const paper: typeof en = {
  sheet: {
    number: 'Blatt {number}',
    day: 'Tag {day}',
    name: 'Name',
    date: 'Datum',
    time: 'Zeit',
    twoWay: 'hin und zurück',
    oneWay: 'Einbahn',
    rules: 'Regeln',
    moves: 'Schritte',
    example: 'Beispiel',
    path: 'Zeichne einen Weg vom START zum ZIEL. Gehe nach oben, unten, links oder rechts, nie schräg.',
    step: 'Du darfst nur weiter, wenn einer dieser Schritte aus deiner Zahl die nächste macht.',
    brief: 'Gehe vom START zum ZIEL, nie schräg. Nur diese Schritte sind erlaubt.',
    noRemainder: 'Beim Teilen darf kein Rest bleiben.',
    lookAhead: 'Denk voraus: Bei manchen Schritten gibt es kein Zurück.',
    allowed: 'Ja: {sum}',
    refused: 'Kein Schritt passt',
    start: 'START',
    goal: 'ZIEL',
    goalAt: 'ZIEL: das schwarze Feld in Zeile {row}, Spalte {column}',
    choose: 'Wähle im Spiel {entry}:',
    onPage: 'Gib auf der Webseite den Code ein:',
    code: 'Code',
    credit: 'Nach dem Spiel von Sol Guber in Hi-Res, Januar 1984',
    worksheets: 'Number-Maze-Arbeitsblätter',
  },
  key: {
    heading: 'Lösungen',
    sheets: 'Blätter {first} bis {last}',
    steps: '{count} {count|Schritt|Schritte}',
    otherRoutes: 'es gibt weitere Wege',
    seed: 'Startwert {seed}',
  },
  list: {
    tooLarge: 'Die Liste ist größer als die Grenze von 1 MB. Prüfen Sie, ob es die richtige Datei ist.',
    tooMany: 'Die Liste hat mehr als die erlaubten 1000 Kinder. Teilen Sie sie auf.',
    empty: 'Die Liste enthält keine Namen. Schreiben Sie jedes Kind in eine Zeile.',
    workbook:
      'Das ist eine Arbeitsmappe oder ein Dokument, keine einfache Liste. Wählen Sie in Excel Speichern unter, dann „CSV UTF-8“.',
    encoding:
      'Zeile {row} ist nicht in UTF-8, die Namen würden verstümmelt. Wählen Sie in Excel Speichern unter, dann „CSV UTF-8“. Wählen Sie im Editor Speichern unter, dann die Codierung UTF-8.',
    quotes:
      'Zeile {row} hat ein Anführungszeichen, das nicht am Ende seiner Zelle schließt. Entfernen Sie es.',
    longName:
      'Zeile {row} hat einen Namen mit mehr als {most} Zeichen. Schreiben Sie jedes Kind in eine Zeile.',
    unknownLevel: 'Zeile {row}: {level} ist weder Stufe noch Thema. Zur Wahl stehen {choices}.',
    twoLevels: 'Zeile {row} nennt {first} und {second}. Lassen Sie je Kind eine Stufe oder ein Thema stehen.',
    range: 'bis',
    leftOut: 'Zeile {row} zählt nicht als Kind: {text}.',
    maybeTitle:
      'Zeile {row} steht für sich und zählt als Kind: {text}. Falls es ein Titel ist, entfernen Sie sie.',
    twoColumns:
      'Die Liste hat keine Kopfzeile, also bilden zwei Spalten jeden Namen, wie in {name}. Falls nicht, ergänzen Sie eine erste Zeile wie „Name, Gruppe“ oder „Name, Stufe“.',
    noName: 'Zeile {row} hat keinen Namen. Das Blatt hat eine Linie zum Eintragen.',
    unprintable:
      'Zeile {row}: {name} lässt sich nicht drucken, denn die Schrift hat nur lateinische, griechische und kyrillische Buchstaben. Das Blatt hat eine Linie zum Eintragen.',
    sameName:
      '{count} Kinder heißen {name}. Ihre Blätter tragen (1), (2) und so weiter, in der Reihenfolge der Liste.',
  },
};
