import type { handheld } from './handheld.ts';

/**
 * What differs from handheld.ts on the micro:bit: its lines have 26 characters, and its buttons are
 * called A, B and menu. Numbers pick items of a list, and '' drops a text in every language.
 */
export const smallScreen = {
  entries: { wrongTurn: 'To the wrong turn +15s' },
  lines: {
    menuAdvice: 'A picks, B goes back',
    questionAdvice: 'Left for yes, then A',
    choiceAdvice: 'Up or down, then A',
    spellingAdvice: 'A goes on, B goes back',
    levelNotes: { 5: 'Age 8+: the first maze' },
    fireHelps: 'Stuck? A has hints.',
    noRecord: { 2: 'No record: seen before' },
    mistyped: 'Mistyped: check it again',
    topCorners: '',
    bottomCorners: '',
    colours: ' red  green   blue  white',
    leaveSelfTest: 'A twice to leave',
    shield: 'Shield type {shield}',
  },
  labels: {
    /** The name comes with a space before it, or is empty. Eleven characters fit in all. */
    hello: 'Hello{who}!',
    switches: ['Up', 'Down', 'Left', 'Right', 'A', 'B', 'Menu'],
  },
  messages: {
    playing: 'A: pause, hints',
    wayToHints: 'A twice for hints',
    stuck: 'Stuck! Go back: +15s',
    stillStuck: 'Stuck! A for help',
  },
  questions: { wrongTurn: 'To the wrong turn?' },
  /** Scrolls across the board's own LEDs, which have only plain capitals. */
  leds: { noShield: 'NO SHIELD', wrongShield: 'WRONG SHIELD' },
};

/** A translation rewords whatever it needs to. */
export type Rewording = {
  [Group in keyof Words]?: {
    [Name in keyof Words[Group]]?: Words[Group][Name] extends string ? string : { [place: number]: string };
  };
};

type Words = typeof smallScreen & typeof handheld;
