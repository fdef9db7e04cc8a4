/** German, model-translated. */
import type { handIn as english } from '../en/hand-in.ts';

export const handIn: typeof english = {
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
