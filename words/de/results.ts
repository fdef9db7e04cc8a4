/** German, model-translated. */
import type { results as english } from '../en/results.ts';

export const results: typeof english = {
  collectHint:
    'Nach einem Labyrinth und unter „Ich“ zeigt jedes Tablet einen QR-Code. Halten Sie die Tablets nacheinander vor die Kamera.',
  startCamera: 'Kamera einschalten',
  stopCamera: 'Kamera ausschalten',
  cameraView: 'Bild der Kamera',
  noCamera:
    'Es ließ sich keine Kamera starten. Schließen Sie eine an, oder beenden Sie das Programm, das sie nutzt. Oder lassen Sie sich den Link „Abgeben“ schicken und fügen Sie ihn hier ein.',
  cameraRefused:
    'Der Browser gibt die Kamera für diese Seite nicht frei. Erlauben Sie es neben der Adresse. Oder lassen Sie sich den Link „Abgeben“ schicken und fügen Sie ihn hier ein.',
  tabletRead: 'Gelesen. Nächstes Tablet!',
  notHandIn: 'Dieser QR-Code ist keine Abgabe.',
  ticked: 'Gerade abgegeben: {count} von {total}',
  paste: 'Links von zu Hause hier einfügen, so viele Sie wollen',
  noLinks: 'In diesem Text steht kein Abgabelink.',
  tooMuchText: 'Das ist zu viel Text. Fügen Sie weniger Nachrichten auf einmal ein.',
  gotGames: '{name}: {count} {count|neues Spiel|neue Spiele}.',
  gotNothing: '{name}: nichts Neues.',
  linkNumber: 'Link {number}: {problem}',
  damagedLink:
    'Dieser Link ist unvollständig oder beschädigt, es wurde nichts hinzugefügt. Lassen Sie ihn noch einmal schicken.',
  laterLink:
    'Dieser Link stammt aus einem neueren Number Maze, es wurde nichts hinzugefügt. Aktualisieren Sie diese Seite.',
  otherClass:
    'Diese Abgabe gehört zu einer anderen Klasse, es wurde nichts hinzugefügt. Schicken Sie sie der Lehrkraft, die sie im Browser mit der Klasse öffnet.',
  otherKeptClass:
    'Diese Abgabe gehört zu einer anderen Klasse ({name}), es wurde nichts hinzugefügt. Wählen Sie zuerst diese Klasse.',
  noResults: 'Es wurde noch nichts abgegeben.',
  setFacts: 'Als nächsten Auftrag stellen',
  failed: 'Das hat nicht geklappt: {cause}',
  backupsHint:
    'Ziehen Sie Sicherungen von Konsolen oder aus dem Spiel hierher, so viele Sie wollen. Gespeichert werden sie nur, wenn Sie sie einem Kind der Klasse zuordnen.',
  chooseBackups: 'Sicherungen öffnen',
  clear: 'Sicherungen entfernen',
  nobody: 'In diesen Sicherungen hat niemand gespielt.',
  tooManyBackups:
    'Das sind mehr als die erlaubten {most} Sicherungen. Nehmen Sie eine Klasse nach der anderen.',
  giveTo: '{name} ist',
  give: 'Zu den Ergebnissen hinzufügen',
  given: 'Zu den Ergebnissen von {names} hinzugefügt.',
  keepStill: 'Bitte still halten: {percent} %.',
  whichCamera: 'Kamera',
  gotPart:
    'Das sind {percent} % einer Abgabe. Der Rest steckt in den anderen Codes des Tablets: Nutzen Sie hier die Kamera.',
  unread: 'Nicht gelesene Links: {count} von {total}.',
  foreignLink:
    'Dieser Link ist keine Abgabe. Falls Ihr Mailprogramm eine darin versteckt hat, öffnen Sie ihn.',
  largeLink: 'Dieser Link ist zu groß, es wurde nichts hinzugefügt. Erlaubt ist 1 MB.',
  gotAside: 'Einige Spiele sind beiseitegelegt, bis Sie sagen, wem sie gehören oder wofür sie zählen.',
  aside: 'Beiseitegelegt',
  asideHint:
    'Wurde die Klasse an einem anderen Computer bearbeitet, stellen Sie ihre Datei hier wieder her: Das klärt es.',
  asideGames: '{count} {count|Spiel|Spiele}, bis {date}',
  whose: 'Dieser Computer kennt das Kind nicht, das dies gespielt hat: {games}. Wem gehören sie?',
  newChild: 'Ein neues Kind',
  whichTask:
    'Dieser Computer kennt den Auftrag nicht, für den {names} dies gespielt hat: {games}. Wofür zählen sie?',
  earlierWork: 'Einen früheren Auftrag',
  presentWork: 'Den jetzigen Auftrag: {work}',
  choose: 'Bitte wählen',
  sure: 'Das lässt sich nicht rückgängig machen.',
  discard: 'Niemandem: löschen',
};
