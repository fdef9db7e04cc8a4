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
  keep: 'Behalten',
  erase: 'Ja, löschen',
};
