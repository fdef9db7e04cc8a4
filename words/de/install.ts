/** German, model-translated. */
import type { install as english } from '../en/install.ts';

export const install: typeof english = {
  hexHeading: 'Ein neuer micro:bit: eine Datei zum Hinüberziehen',
  hexDownload: 'Lade Espruino für den micro:bit V2 herunter. Die Datei heißt etwa {example}.',
  hexChoose: 'Wähle diese Datei hier aus. Die Seite fügt das Spiel hinzu und schickt sie nirgendwohin.',
  hexFile: 'Espruinos Datei wählen',
  hexSave: '{file} speichern',
  hexReady: '{file} ist die richtige Datei, und das Spiel ist jetzt darin.',
  hexDrag:
    'Schließe den micro:bit an diesen Computer an und ziehe {file} auf das Laufwerk MICROBIT. Warte, bis sein gelbes Licht nicht mehr blinkt.',
  hexErases:
    'Das Hinüberziehen löscht den micro:bit samt Rekorden. Um sie zu behalten, aktualisiere ihn wie unten beschrieben.',
  foreignHex: '{file} ist nicht Espruino für den micro:bit V2 oder ist beschädigt.',
  oldHex: '{file} ist Espruino {version}, und das Spiel braucht {oldest} oder neuer.',
  takenHex: 'In {file} steht schon etwas, wo das Spiel hingehört.',
  installHeading: 'Ein Gerät aktualisieren oder auf einem Pico installieren',
  installSteps:
    'Schließe das Gerät an diesen Computer an, drücke Installieren und wähle es in der Liste aus. Ein Update behält die Rekorde, die Einstellungen und das angefangene Spiel.',
  panel: 'Display (nur Pico)',
  usualPanel: '{panel} (Standard)',
  language: 'Sprache des Spiels',
  install: 'Installieren',
  working: 'In Arbeit. Lass das Gerät angeschlossen und diese Seite offen.',
  progress: 'Fortschritt',
  copyAndErase: 'Kopieren und löschen',
  cancel: 'Abbrechen',
  installed: 'Number Maze ist installiert, geprüft und läuft. Du kannst das Gerät abziehen.',
  tryOtherPanel:
    'Bleibt sein Bildschirm dunkel oder gestört, installiere noch einmal mit dem anderen Display.',
  unchanged: 'Das Gerät hat dieses Spiel schon. Es ist geprüft und läuft.',
  cannotLoad:
    'Das Spiel ließ sich nicht laden. Nichts wurde verändert. Geh online, lade diese Seite neu und versuche es noch einmal.',

  recordsHeading: 'Die Rekorde des Geräts',
  recordsAbout:
    'Eine Sicherung ist eine Datei mit den Zeiten, den Spielern, den Einstellungen und dem angefangenen Spiel.',
  restoreOwn: 'Rekorde dieses Browsers übertragen',
  replaceWithFile: 'Die Rekorde des Geräts durch die aus {file} ersetzen? Eine Notfallkopie wird angelegt.',
  replaceWithOwn:
    'Die Rekorde des Geräts durch die dieses Browsers ersetzen? Eine Notfallkopie wird angelegt.',
  whichChildren: 'Auf ein Gerät passen höchstens {most} Kinder. Wähle aus, welche.',
  replace: 'Ersetzen',
  backedUp: 'Die Sicherung liegt bei deinen Downloads, als {file}',
  nothingToBackUp: 'Es gibt nichts zu sichern: Auf dieser Platine wurde noch nicht gespielt.',
  includesOwed:
    'Ein Update dieser Platine wurde unterbrochen, daher sind Rekorde aus diesem Browser enthalten. Installiere das Spiel, um sie zurückzuschreiben.',
  keptEarlier: 'Die bisherigen Rekorde liegen in {where}.',
  restored: 'Die Rekorde sind wiederhergestellt, und das Spiel läuft.',

  copiesHeading: 'Notfallkopien',
  copiesAbout:
    'Bevor etwas gelöscht wird, legt dieser Browser eine Kopie an. Mit den Browserdaten verschwinden auch die Kopien, lade also herunter, was du brauchst. Heruntergeladene Rekorde stellst du wie jede Sicherung wieder her.',
  noCopies: 'Noch keine vorhanden.',
  recordsKind: 'Rekorde',
  filesKind: 'Dateien eines anderen Programms',
  owedKind: 'Rekorde zum Zurückschreiben',
  download: 'Herunterladen',
  delete: 'Löschen',
  reallyDelete: 'Diese Kopie endgültig löschen?',
  thisBrowser: 'diesem Browser',
  copyList: 'diesem Browser, unter „Notfallkopien“',
  owedCopy: 'Die Notfallkopie „Rekorde zum Zurückschreiben“',

  noneChosen:
    'Es wurde keine Platine gewählt. War die Liste leer, nimm ein Kabel, das Daten überträgt. Einen Pico musst du vielleicht andersherum einstecken.\nIst gar keine Liste erschienen, sperrt dieser Computer serielle Schnittstellen, wie oft in Schulen. Frage die Person, die ihn verwaltet.',
  notAllowed:
    'Der Browser erlaubt dieser Seite keine seriellen Schnittstellen. Erlaube sie in den Website-Einstellungen oder frage, wer diesen Computer verwaltet.',
  cannotOpen:
    'Die Schnittstelle ließ sich nicht öffnen. Schließe die Espruino Web IDE, serielle Terminals und andere Tabs, die sie nutzen, stecke die Platine neu ein und versuche es noch einmal.\nTritt unter Linux mit "sudo usermod -aG dialout $USER" der Gruppe dialout bei und melde dich ab und wieder an.',
  unexpected:
    'Etwas ist schiefgegangen ({error}). Stecke die Platine neu ein, lade diese Seite neu und versuche es noch einmal. Hilft das nicht, melde bitte diese Nachricht.',

  otherBrowser:
    'Dafür braucht es einen Browser mit Web Serial, und dieser hat es nicht. Versuche einen neueren oder einen anderen auf einem Computer.',
  insecure:
    'Browser erlauben USB nur auf sicheren Seiten. Öffne diese Seite unter einer Adresse, die mit https beginnt.',
  orTerminal: 'Oder installiere im Terminal:',

  flasher: {
    found: '{board} mit Espruino {version} an {port} gefunden.',
    foreignFiles: 'Auf der Platine liegen Dateien, die nicht zum Spiel gehören: {names}',
    mayErase: 'Auf diesen Computer kopieren und von der Platine löschen?',
    copiedFiles: 'Ihre Kopie liegt in {where}.',
    putBack: 'Die Rekorde aus einem unterbrochenen Update wurden zurückgeschrieben.',
    keptRecords: 'Die Rekorde sind erhalten. Eine Kopie liegt in {where}.',
    noShield:
      'Number Maze ist installiert und geprüft, findet aber kein Shield. Stecke den micro:bit ganz in sein Shield, schalte es ein und drücke den Knopf auf der Rückseite des micro:bit.',
    smartShield:
      'Number Maze ist installiert und geprüft, kann aber dieses „smarte“ Shield nicht nutzen. Stecke den micro:bit in ein einfaches Arcade-Shield.',

    silent: 'An {port} antwortet nichts.',
    wrongBoard:
      'Die Platine an {port} ist ein {found}, das Spiel braucht aber einen Espruino {board} ({needed}). Nichts wurde verändert. Schließe einen {board} an oder wähle seine Schnittstelle.',
    oldEspruino:
      'Dieser {board} hat Espruino {found}, das Spiel braucht aber {needed} oder neuer. Nichts wurde verändert.',
    wrongStorage:
      'Dieses Espruino hat {found} Byte Storage, das Spiel braucht aber die {needed} der Standardversion. Nichts wurde verändert.',
    wrongSize:
      'Das Spiel belegt {found} Byte Storage, es müssen aber genau {needed} sein. Nichts wurde verändert. Passe die Größe an und versuche es noch einmal.',
    declined: 'Nichts wurde verändert.',
    notInstalled:
      'Das Spiel ist auf dieser Platine nicht installiert. Nichts wurde verändert. Installiere es zuerst.',
    notAlone:
      'Auf der Platine liegen Dateien, die nicht zum Spiel gehören. Nichts wurde verändert. Installiere zuerst das Spiel.',
    unplugged:
      'Die Platine wurde abgezogen oder hat keinen Strom mehr. Stecke sie ein und versuche es noch einmal.',
    stoppedAnswering: 'Die Platine antwortet nicht mehr. Stecke sie neu ein und versuche es noch einmal.',
    boardError: 'Die Platine meldet {error}. Stecke sie neu ein und versuche es noch einmal.',
    noisy:
      'Die Daten zwischen Computer und Platine werden immer wieder beschädigt. Schließe andere Programme, die die Schnittstelle nutzen, oder nimm ein anderes Kabel.',
    keepsChanging:
      'Der Speicher der Platine ändert sich beim Lesen. Lass die Tasten los und versuche es noch einmal.',
    wornOut:
      'Die Prüfsumme der Platine weicht von der der gesendeten Daten ab. Versuche es noch einmal. Passiert das immer wieder, ist der Flash-Speicher der Platine vielleicht abgenutzt.',
    gameThrew: 'Das Spiel ist auf der Platine, aber nicht gestartet: {error}',
    gameSilent:
      'Das Spiel ist auf der Platine, aber nicht gestartet: kein Lebenszeichen nach {seconds} Sekunden.',
    cannotKeepCopy:
      'In {where} lässt sich keine Notfallkopie anlegen ({why}), daher wurde nichts gelöscht. Schaffe Platz oder erlaube das Speichern und versuche es noch einmal.',
    owedUnreadable:
      '{where} sollte die Rekorde aus einem unterbrochenen Update dieser Platine enthalten, ist aber unlesbar. Lösche sie und installiere das Spiel. Fehlen dann Rekorde, stelle die letzte Notfallkopie wieder her.',

    picoSilent:
      'Leuchten die Lämpchen des Pico abwechselnd, ist er im Bootloader. Schalte das Gerät aus, ziehe es ab und stecke es wieder ein, ohne den Knopf am Pico zu drücken.',
    picoUpdate:
      'Um Espruino zu aktualisieren, stecke den Pico mit gedrücktem Knopf ein und lass innerhalb einer Sekunde los. Öffne dann https://www.espruino.com/ide und wähle Settings, Flasher.',
    microbitSilent:
      'Hat der micro:bit das Spiel schon, drücke den Knopf auf seiner Rückseite und versuche es noch einmal. Sonst braucht er zuerst Espruino, das seinen Inhalt löscht:\n1. Lade von https://www.espruino.com/Download die Datei für den micro:bit V2 herunter. Ihr Name endet auf microbit2.hex.\n2. Ziehe diese Datei auf das Laufwerk MICROBIT.\n3. Warte, bis das gelbe Lämpchen nicht mehr blinkt, und installiere dann das Spiel.',
    microbitUpdate:
      'Um Espruino zu aktualisieren, lade von https://www.espruino.com/Download die Datei herunter, deren Name auf microbit2.hex endet, und ziehe sie auf das Laufwerk MICROBIT. Das löscht den micro:bit samt den Rekorden.',
    installAgain:
      'Stecke die Platine neu ein und installiere das Spiel noch einmal. Hilft das nicht, melde bitte diese Nachricht.',
    recordsAreSafe:
      'Die Rekorde der Platine liegen sicher in {where}, und eine neue Installation von hier aus schreibt sie zurück.',
  },
};
