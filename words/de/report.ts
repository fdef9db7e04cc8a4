/** German, model-translated. */
import type { report as english } from '../en/report.ts';

export const report: typeof english = {
  heading: 'Lernstand',
  about: 'Jede Zahl ist der Anteil falscher Schritte in Prozent.',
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
    few: 'unter {few} Schritte',
    secure: 'sicher: unter {shaky} %',
    shaky: 'unsicher: ab {shaky} %',
    help: 'braucht Hilfe: ab {help} %',
  },
  remarks: { shaky: 'unsicher', help: 'braucht Hilfe' },
  players: '{count} {count|Kind|Kinder}',
  leftOut: 'Aus Platzgründen fehlende Spalten: {count}. Aufgaben mit Förderbedarf stehen rechts.',
  repeat: '{name} zählt nicht noch einmal: {sameAs} enthält schon alles daraus.',
  tooMany:
    'Auf eine Seite passen {most} Kinder, diese Sicherungen haben {count}. Wählen Sie weniger Sicherungen oder die CSV-Datei.',
  trickyFacts: 'Knifflige Malaufgaben',
  shakyFacts: 'Unsichere Malaufgaben',
  secureFacts: 'Sichere Malaufgaben',
  facts: 'Einmaleins',
  factsAbout: 'Bei Malaufgaben zählen die letzten Schritte, die sich nicht erraten ließen.',
  crossingTen: 'davon mit Zehnerübergang',
  struggles: 'Spiele mit mehr Fehlern als Schritten',
};
