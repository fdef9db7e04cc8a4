// German, model-translated.
import type { Rewording } from '../en/small-screen.ts';

export const smallScreen: Rewording = {
  entries: { tricky: 'Knifflige Aufgaben' },
  texts: {
    spelling: 'Hoch, runter: Buchstabe.\nLinks, rechts: Stelle.',
    stars: '* Du bist am Ziel.\n** Wenig Fehler, kein Tipp\n*** Ohne Fehler, zügig',
  },
  lines: {
    menuAdvice: 'A wählt, B geht zurück',
    questionAdvice: 'Links ist ja, dann A',
    choiceAdvice: 'Hoch oder runter, dann A',
    spellingAdvice: 'A: weiter, B: zurück',
    masterNote: 'Ab 10: am schwersten',
    fireHelps: 'Knopf A hat Tipps.',
    noRecord: [
      '',
      'Keine Bestzeit: mit Tipp',
      'Keine Bestzeit: bekannt',
      'Keine Bestzeit: war aus',
      'Keine Bestzeit: Fehler',
    ],
    mistyped: 'Vertippt: prüf den Code',
    newerCode: 'Vertippt, oder zu neu',
    memoryFull: 'Kein Platz: nicht gemerkt',
    colours: ' rot   grün   blau  weiß',
    leaveSelfTest: 'Zweimal A: Ende',
    shield: 'Shield-Typ {shield}',
  },
  labels: { switches: ['Hoch', 'Runter', 'Links', 'Rechts', 'A', 'B', 'Menü'] },
  messages: {
    playing: 'A: Pause, Tipps',
    edge: 'Da ist der Rand',
    wayToHints: 'Tipps: zweimal A',
    stillStuck: 'Sackgasse! Drück A',
  },
  leds: { noShield: 'KEIN SHIELD', wrongShield: 'FALSCHES SHIELD' },
};
