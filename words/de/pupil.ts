/** German, model-translated. */
import type { pupil as english } from '../en/pupil.ts';

export const pupil: typeof english = {
  tapName: 'Tippe auf deinen Namen',
  tapNumber: 'Tippe auf deine Nummer',
  noClass: 'Auf diesem Gerät ist noch keine Klasse. Scanne den QR-Code deiner Klasse.',
  damaged:
    'Dieser Klassenlink ist unvollständig oder beschädigt. Scanne den QR-Code deiner Klasse noch einmal.',
  tooLarge:
    'Dieser Klassenlink ist zu groß: Erlaubt sind 60 Kinder und 100 KB. Bitte deine Lehrkraft um einen neuen.',
  later: 'Dieser Klassenlink ist für ein neueres Number Maze. Geh ins Internet und lade die Seite neu.',
  otherClass: 'Andere Klasse: {names} …',
  forGrownUps: 'Für Erwachsene',
  stored: 'Dieses Gerät speichert die Vornamen der Klasse und die Spiele, die darauf gespielt wurden.',
  olderLink: 'Der geöffnete Link ist älter als der auf diesem Gerät. Deshalb bleibt der neuere.',
  useOlder: 'Trotzdem verwenden',
  forget: 'Diese Klasse vom Gerät löschen',
  sure: 'Spiele, die nicht abgegeben wurden, gehen verloren.',
  handIn: 'Abgeben',
  handInAll: 'Für alle abgeben',
  handInQr: 'QR-Code zum Abgeben',
  progress: 'Geschafft: {count} von {total}',
  taskDone: 'Auftrag erledigt!',
  show: 'Halte das vor die Kamera deiner Lehrkraft.',
  shared: 'Es gilt für alle, die hier gespielt haben.',
  fromHome: 'Von zu Hause schickst du den Link.',
  nothingYet: 'Spiele ein Labyrinth, dann kannst du es hier abgeben.',
  nextChild: 'Nächstes Kind',
  bigger: 'Größer',
  copied: 'Der Link ist kopiert. Füge ihn in eine Nachricht an deine Lehrkraft ein.',
  notCopied: 'Halte den Link gedrückt, um ihn zu kopieren.',
  everything: 'Alles abgeben',
  everythingHint: 'Link und Code enthalten jetzt alle Spiele, die Kamera braucht also länger.',
};
