/** German, model-translated. */
import type { teach as english } from '../en/teach.ts';

export const teach: typeof english = {
  sections: 'Teile dieser Seite',
  notKept:
    'Dieser Browser speichert die Klasse nicht: Sein Speicher ist voll oder gesperrt. Sichern Sie die Klasse als Datei, bevor Sie die Seite schließen.',

  whichClass: 'Klasse',
  className: 'Name der Klasse',
  unnamedClass: 'Klasse {number}',
  newClass: 'Weitere Klasse anlegen',
  list: 'Klassenliste',
  listHint:
    'Fügen Sie ein Kind pro Zeile ein, oder ziehen Sie eine CSV-Datei hierher. Mit einer Spalte Gruppe oder Stufe können Sie differenzieren. Die Liste bleibt auf diesem Computer.',
  chooseList: 'Liste öffnen',
  tooManyChildren:
    'Ein Klassenlink fasst höchstens {most} Kinder, diese Liste hat {count}. Drucken können Sie für alle. Teilen Sie die Liste für Tablets in mehrere Klassen auf.',
  leftHeading: 'Nicht mehr auf der Liste: {count}',
  leftHint:
    'Ihre Ergebnisse bleiben erhalten. Steht ein Kind unter anderem Namen in der Tabelle, wählen Sie es aus: Die Ergebnisse ziehen dann um.',
  nowCalled: '{name} ist jetzt…',
  eraseLeft: 'Diese Kinder samt Ergebnissen löschen',
  classTab: 'Klasse',
  taskTab: 'Auftrag',
  resultsTab: 'Ergebnisse',
  printTab: 'Drucken',
  undo: 'Rückgängig',
  pasteList: 'Liste einfügen',
  useList: 'Diese Liste verwenden',
  toTask: 'Weiter: Thema wählen',
  willSee: 'Die Kinder sehen',
  onTablets: 'Auf den Tablets',
  wholeName: 'Ganzer Name',
  ownLabel: 'Stattdessen zeigen',
  groupHeading: 'Gruppe',
  whoHeading: 'Wer ist das?',
  whoIs: 'Wer ist {name} in Zeile {row}?',
  knownChild: 'Schon in der Klasse',
  newChild: 'Ein neues Kind',
  sameAs: 'Dasselbe Kind wie {name}',
  sameAsLeaver: '{name}, wieder da',
  questions:
    '{count} {count|Zeile könnte|Zeilen könnten} ein Kind meinen, das schon da ist. Wählen Sie es aus, sonst gilt es als neues Kind ohne Ergebnisse.',
  unsureNames:
    'Was sollen die Tablets für {count} {count|Kind|Kinder} zeigen? Der Vorname ist unsicher. Tippen Sie ihn ein, oder geben Sie unten an, was in jeder Spalte steht. Bis dahin enthält der Link eine Nummer.',
  unsureLabels:
    'Die Tablets zeigen für {count} {count|Kind|Kinder} eine Nummer. Tragen Sie im Reiter Klasse unter „Stattdessen zeigen“ einen Vornamen ein.',
  lacking:
    'Diese Kinder verlassen die Klasse, behalten ihre Ergebnisse und lassen sich zurückholen: {names}.',
  givenName: 'Vorname',
  children: 'Kinder: {count}',
  nameFor: 'Ganzer Name von {name}',
  labelFor: 'Anzeigename von {name}',
  groupFor: 'Gruppe von {name}',
  remove: '{name} entfernen',
  addChild: 'Hinzufügen',
  renameGroups: 'Eine Gruppe umbenennen',
  groupName: 'Name der Gruppe {name}',
  bringBack: '{name} zurückholen',
  years: 'Klasse 1|Klasse 2|Klasse 3|Klasse 4',
  grades: 'Klasse 1|Klasse 2|Klasse 3|Klasse 4',
  otherWork: 'Auswendig',
  check: 'Einmaleins-Test: 25 Fragen',
  tables: 'Reihen',
  addTopic: 'Thema hinzufügen',
  addGroupTopic: '{title}: noch ein Thema',
  removeTopic: 'Thema {number} entfernen',
  groupTopic: '{title}, Thema {number}',
  groupMazes: 'Labyrinthe',
  doors: 'Türen',
  doorsHint: 'Die Kinder tippen einige Antworten. So zeigt sich, was sie auswendig können.',
  together: 'Gemeinsam spielen',
  storageFull:
    '{file} ließ sich nicht speichern: Der Speicher des Browsers ist voll. Schaffen Sie Platz oder löschen Sie eine alte Klasse, und versuchen Sie es erneut.',
  renumbered: 'Zwei Kinder hatten dieselbe Nummer. {name} hat jetzt die {number}.',

  level: 'Stufe oder Thema',
  levels: 'Stufen',
  handheldTopics: 'Themen, die auch die Konsole hat',
  ownFacts: 'Einzelne Malaufgaben …',
  facts: 'Malaufgaben',
  badFacts:
    'Schreiben Sie bis zu fünf Malaufgaben aus höchstens drei Reihen, etwa 6x7 7x7 8x7. Bis dahin bleibt der Auftrag: {work}.',
  group: 'Gruppe {name}',
  listedAs: 'Laut Liste: {name}',
  usual: 'Wie die Klasse',
  mazeCount: 'Labyrinthe pro Kind',
  hideNames: 'Nummern statt Namen',
  taskSince: 'Für diesen Auftrag zählen Spiele ab dem {date}.',
  setAgain: 'Noch einmal von vorn stellen',
  printTask: 'Diesen Auftrag drucken',
  needsList: 'Mit einer Klassenliste erscheint hier ein QR-Code für die Tablets.',
  showBoard: 'An der Tafel zeigen',
  classLink: 'Klassenlink',
  classQr: 'QR-Code des Klassenlinks',
  scanMe: 'Scanne und tippe auf deinen Namen',
  scanMeNumber: 'Scanne und tippe auf deine Nummer',
  copyLink: 'Link kopieren',
  copied: 'Kopiert.',
  notCopied: 'Der Browser hat ihn nicht kopiert. Kopieren Sie ihn über das Menü des Links.',
  linkHolds:
    'Wer den Link hat, kann den Namen der Klasse, ihre Aufträge und die Spalte „Auf den Tablets“ lesen. Ergebnisse enthält er nicht.',
  linkHoldsNumbers:
    'Wer den Link hat, kann die Nummern und Aufträge darin lesen. Namen und Ergebnisse enthält er nicht. Die Nummer jedes Kindes steht in der Ergebnistabelle.',
  scanAgain: 'Nach einer Änderung müssen die Tablets neu scannen.',
  noAddress:
    'Diese Seite läuft aus einer Datei, den Tablets fehlt also eine Adresse. Geben Sie hier die Webadresse von Number Maze ein, oder drucken Sie den Auftrag.',
  localAddress:
    'Dieser Link öffnet sich nur auf diesem Computer. Geben Sie für Tablets hier die Webadresse von Number Maze ein.',
  gameAddress: 'Webadresse des Spiels',

  cancel: 'Abbrechen',
  saved: '{file} ist fertig. Sehen Sie in Ihren Downloads nach.',
  failed: 'Das hat nicht geklappt: {cause}',

  damaged: '{file} ist beschädigt oder unvollständig. Versuchen Sie eine andere Kopie.',
  later: '{file} stammt aus einem neueren Number Maze. Aktualisieren Sie diese Seite.',
  tooLarge: '{file} ist größer als die erlaubten 50 MB.',
  unreadable: '{file} ließ sich nicht lesen. Wählen Sie Dateien, keinen Ordner.',

  storedHeading: 'Was wo gespeichert ist',
  storedHere:
    'Dieser Browser speichert Ihre Listen, Aufträge und Ergebnisse. Nichts geht an einen Server. Wer diesen Browser benutzt, kann sie sehen.',
  storedThere:
    'Ein Tablet speichert die Vornamen und Aufträge aus dem Klassenlink und die Spiele, die darauf gespielt wurden.',
  storedRisk:
    'Mit den Browserdaten wird auch die Klasse gelöscht, und Safari löscht sie nach einer Woche ohne Besuch. Speichern Sie sie deshalb als Datei.',
  mayBeErased: 'Dieser Browser kann die Klasse löschen. Sichern Sie sie als Datei.',
  saveClass: 'Klasse als Datei speichern',
  restoreClass: 'Klasse wiederherstellen',
  notClassFile: '{file} ist keine gespeicherte Klasse.',
  restored: '{name} ist wiederhergestellt. Kinder: {count}.',
  wipe: 'Diese Klasse löschen',
  wiped: '{name} ist von diesem Computer gelöscht.',
  sureToWipe: 'Das löscht {name} samt Ergebnissen und lässt sich nicht rückgängig machen.',
  sure: 'Das lässt sich nicht rückgängig machen.',
};
