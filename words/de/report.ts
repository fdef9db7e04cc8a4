// Model-translated.
import { FEWEST_STEPS, HELP_FROM, SHAKY_FROM } from '../../paper/progress/heat-map.ts';
import type { report as en } from '../en/report.ts';

export const report: typeof en = {
  heading: 'Lernstand',
  about: 'Jede Zahl ist der Anteil falscher Schritte in Prozent.',
  players: (count) => (count === 1 ? '1 Kind' : `${count} Kinder`),
  player: 'Kind',
  backup: 'Sicherung',
  games: 'Spiele',
  stars: 'Sterne',
  best: 'Bestzeit',
  next: 'Als Nächstes üben',
  tricky: 'Knifflige Aufgaben',
  right: 'Richtig',
  wrong: 'Falsch',
  wholeClass: 'Ganze Klasse',
  total: 'Insgesamt',
  operations: { '+': 'plus', '-': 'minus', x: 'mal', '/': 'geteilt durch' },
  legend: {
    few: `unter ${FEWEST_STEPS} Schritte`,
    secure: `sicher: unter ${SHAKY_FROM} %`,
    shaky: `unsicher: ab ${SHAKY_FROM} %`,
    help: `braucht Hilfe: ab ${HELP_FROM} %`,
  },
  remarks: { shaky: 'unsicher', help: 'braucht Hilfe' },
  leftOut: (count) => `Rechenschritte ohne Spalte: ${count}. Wo Hilfe nötig ist, stehen sie rechts.`,
  repeat: (name, sameAs) => `${name} zählt nicht noch einmal: ${sameAs} enthält schon alles daraus.`,
  tooMany: (count, most) =>
    `Auf eine Seite passen ${most} Kinder, diese Sicherungen haben ${count}. Wählen Sie weniger Sicherungen oder die CSV-Datei.`,
};
