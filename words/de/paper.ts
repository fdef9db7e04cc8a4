/** German, model-translated. */
import type { paper as english } from '../en/paper.ts';

export const paper: typeof english = {
  sheet: {
    number: 'Blatt {number}',
    day: 'Tag {day}',
    name: 'Name',
    date: 'Datum',
    time: 'Zeit',
    twoWay: 'hin und zurück',
    oneWay: 'Einbahnstraße',
    rules: 'Regeln',
    sums: 'Aufgaben',
    example: 'Beispiel',
    path: 'Zeichne einen Weg vom START zum ZIEL. Gehe nach oben, unten, links oder rechts, nie schräg.',
    step: 'Du darfst nur weitergehen, wenn eine dieser Aufgaben von deiner Zahl zur nächsten führt.',
    brief: 'Gehe vom START zum ZIEL, nie schräg. Nur diese Aufgaben sind erlaubt.',
    noRemainder: 'Beim Teilen darf kein Rest bleiben.',
    lookAhead: 'Denk voraus: Bei manchen Schritten gibt es kein Zurück.',
    twists: {
      doors:
        'Ein Pfeil ist eine Tür: Rechne und schreibe das Ergebnis in das Feld. Es hat keinen anderen Eingang.',
      gems: 'Sammle unterwegs die drei Edelsteine, wenn du kannst.',
      key: 'Das Ziel ist verschlossen: Hole zuerst den Schlüssel.',
    },
    allowed: 'Ja: {sum}',
    refused: 'Keine Aufgabe passt',
    start: 'START',
    goal: 'ZIEL',
    goalAt: 'ZIEL: das schwarze Feld in Zeile {row}, Spalte {column}',
    choose: 'Wähle im Spiel „{entry}“:',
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
};
