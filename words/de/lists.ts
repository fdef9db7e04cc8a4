/** German, model-translated. */
import type { lists as english } from '../en/lists.ts';

export const lists: typeof english = {
  tooLarge: 'Die Liste ist größer als die Grenze von 1 MB. Prüfen Sie, ob es die richtige Datei ist.',
  tooMany: 'Die Liste hat mehr als die erlaubten 1000 Kinder. Teilen Sie sie auf.',
  empty: 'Die Liste enthält keine Namen. Schreiben Sie jedes Kind in eine Zeile.',
  workbook:
    'Das ist eine Arbeitsmappe oder ein Dokument, keine einfache Liste. Wählen Sie in Excel Speichern unter, dann „CSV UTF-8“.',
  encoding:
    'Zeile {row} ist nicht in UTF-8, die Namen würden verstümmelt. Wählen Sie in Excel Speichern unter, dann „CSV UTF-8“. Wählen Sie im Editor Speichern unter, dann die Codierung UTF-8.',
  quotes: 'Zeile {row} hat ein Anführungszeichen, das nicht am Ende seiner Zelle schließt. Entfernen Sie es.',
  longName:
    'Zeile {row} hat einen Namen mit mehr als {most} Zeichen. Schreiben Sie jedes Kind in eine Zeile.',
  unknownLevel: 'Zeile {row}: {level} ist weder Stufe noch Thema. Zur Wahl stehen {choices}.',
  twoLevels: 'Zeile {row} nennt {first} und {second}. Lassen Sie je Kind eine Stufe oder ein Thema stehen.',
  leftOut: 'Zeile {row} zählt nicht als Kind: {text}.',
  noName: 'Zeile {row} hat keinen Namen. Das Blatt hat eine Linie zum Eintragen.',
  unprintable:
    'Zeile {row}: {name} lässt sich nicht drucken, denn die Schrift hat nur lateinische, griechische und kyrillische Buchstaben. Das Blatt hat eine Linie zum Eintragen.',
  sameName:
    '{count} Kinder heißen {name}. Ihre Blätter tragen (1), (2) und so weiter, in der Reihenfolge der Liste.',
  range: '{first} bis {last}',
  maybeTitle:
    'Zeile {row} fällt aus der Reihe, zählt aber als Kind: {text}. Falls sie keines ist, entfernen Sie sie.',
  twoColumns: 'Je zwei Spalten werden als ein Name gelesen, wie in {name}.',
  header: '{count} {count|Kind|Kinder} gelesen, unter der Kopfzeile in Zeile {row}.',
  noHeader: '{count} {count|Kind|Kinder} gelesen. Die Liste hat keine Kopfzeile.',
  misfit: 'Zeile {row} hat weniger Überschriften als die Liste Spalten und wird nicht verwendet: {text}.',
  lacksId:
    'In Zeile {row} fehlt die Nummer oder Adresse, die alle anderen haben. Sie zählt trotzdem als Kind: {text}.',
  repeated:
    '{count|Zeile|Die Zeilen} {rows} {count|nennt|nennen} ein Kind mit derselben Nummer oder Adresse noch einmal und {count|wird|werden} ausgelassen.',
  spare:
    '{count|Zeile|Die Zeilen} {rows} {count|hat|haben} keinen Namen und {count|wird|werden} ausgelassen.',
  noGroups: 'Unter {text} steht nichts. Falls die Zeilen Gruppen nennen, setzen Sie jeweils ein Komma davor.',
  tagged: 'Zeile {row}: Ein Vermerk neben {name} wird ausgelassen.',
  onlySurnames: 'Es wurden nur Nachnamen gefunden. Enthält eine Spalte die Vornamen, wählen Sie sie aus.',
  strayCell: 'Zeile {row}: {text} wird ausgelassen.',
  role: '{role}: {columns}.',
  headedColumn: 'Spalte {column} {text}',
  plainColumn: 'Spalte {column} (etwa {text})',
  orElse: ', sonst ',
  full: 'Ganzer Name',
  first: 'Vorname',
  middle: 'Zweiter Vorname',
  last: 'Nachname',
  secondLast: 'Zweiter Nachname',
  another: 'Weiteres Kind',
  group: 'Gruppe',
  level: 'Stufe oder Thema',
  none: 'Nicht verwendet',
  table: 'So wird die Liste gelesen',
  tableHint:
    'Stimmt ein Name nicht, stellen Sie ein, was jede Spalte enthält. Entfernen Sie das Häkchen bei Zeilen, die kein Kind sind.',
  row: 'Zeile',
  isChild: 'Zeile {row} ist ein Kind',
  column: 'Spalte {column}',
  result: 'Gelesener Name',
  reset: 'Meine Änderungen verwerfen',
};
