/** German, model-translated. */
import type { backup as english } from '../en/backup.ts';

export const backup: typeof english = {
  heading: 'Sicherung',
  why: 'Die Ergebnisse bleiben in diesem Browser, der sie löschen kann: Safari tut das nach einer Woche ohne Besuch. Eine Sicherung bewahrt die Spiele aller Kinder und bringt sie in einen anderen Browser oder auf ein Gerät.',
  mayErase: 'Für Erwachsene: Dieser Browser kann die Spiele löschen.',
  safari:
    'Safari tut das nach einer Woche ohne Besuch, aber nicht in einer App auf dem Home-Bildschirm. Sicherung speichern, Teilen > Zum Home-Bildschirm wählen und sie dort einspielen.',
  homeScreen: 'Zum Startbildschirm',
  save: 'Sicherung speichern',
  restore: 'Sicherung einspielen',
  reading: '{file} wird gelesen …',
  restored: '{file} wurde eingespielt.',
  nothingNew: 'Alles aus {file} ist schon hier.',
  nobody: 'In {file} hat niemand gespielt. Es wurde nichts hinzugefügt.',
  notKept:
    'Der Speicher des Browsers ist gesperrt oder voll. Das hier bleibt nur, bis die Seite geschlossen wird. Bewahre die Datei auf.',
  withGames: '{name} ({count} {count|Spiel|Spiele})',
  added: '{name} wurde mit {count} {count|Spiel|Spielen} hinzugefügt.',
  addedTo: '{name} hat {count} {count|Spiel|Spiele} mehr.',
  updated: '{name} ist auf dem neuesten Stand.',
  unchanged: 'Nichts Neues für {name}.',
  sameName: '{name} gab es hier schon. Wenn es dasselbe Kind ist, wähle das unten aus.',
  who: '{name} aus der Sicherung ist',
  newChild: 'ein neues Kind',
  sameChild: '{name}: Spiele dazuzählen',
  laterLog: '{name}: letzte Sicherung ersetzen',
  lastRestore: 'Zuletzt wurde {file} eingespielt.',
  undone: 'Rückgängig gemacht: Was {file} hinzugefügt hat, ist wieder weg. Spätere Spiele bleiben erhalten.',
  foreign:
    '{file} ist keine Sicherung von Number Maze. Wähle eine Datei, die als Sicherung gespeichert wurde.',
  damaged: '{file} ist beschädigt oder unvollständig und wurde nicht verwendet. Versuche eine andere Kopie.',
  later: '{file} stammt aus einem neueren Number Maze. Aktualisiere diese Seite, um die Datei zu verwenden.',
  tooLarge: '{file} ist größer als die Grenze von {most} MB. Prüfe, ob es die richtige Datei ist.',
  unreadable: '{file} ließ sich nicht lesen. Wähle die Datei noch einmal.',
};
