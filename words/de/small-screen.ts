/** German, model-translated. */
import type { Rewording } from '../en/small-screen.ts';

export const smallScreen: Rewording = {
  entries: { wrongTurn: 'Zur Abzweigung +15s', tricky: 'Knifflige Aufgaben' },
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
    origins: { 11: 'Zufall + - x / Einbahn' },
    fireHelps: 'Knopf A hat Tipps.',
    noRecord: { 2: 'Keine Bestzeit: bekannt', 3: 'Keine Bestzeit: war aus', 4: 'Keine Bestzeit: Fehler' },
    mistyped: 'Vertippt: prüf den Code',
    newerCode: 'Vertippt, oder zu neu',
    memoryFull: 'Kein Platz: nicht gemerkt',
    colours: ' rot   grün   blau  weiß',
    leaveSelfTest: 'Zweimal A: Ende',
    shield: 'Shield-Typ {shield}',
  },
  labels: {
    hello: 'Hallo{who}!',
    switches: ['Hoch', 'Runter', 'Links', 'Rechts', 'A', 'B', 'Menü'],
  },
  messages: {
    playing: 'A: Pause, Tipps',
    edge: 'Da ist der Rand',
    noWay: 'Nicht von {from} zu {to}',
    wayToHints: 'Tipps: zweimal A',
    stillStuck: 'Sackgasse! Drück A',
  },
  leds: { noShield: 'KEIN SHIELD', wrongShield: 'FALSCHES SHIELD' },
};
