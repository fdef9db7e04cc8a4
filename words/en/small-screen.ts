/**
 * What differs from handheld.ts on the micro:bit: its lines have 26 characters, and its buttons are
 * called A, B and menu. A list here replaces the whole list, and '' drops a text in every language.
 */
export const smallScreen = {
  entries: { wrongTurn: 'To the wrong turn +15s' },
  lines: {
    menuAdvice: 'A picks, B goes back',
    questionAdvice: 'Left for yes, then A',
    choiceAdvice: 'Up or down, then A',
    spellingAdvice: 'A goes on, B goes back',
    levelNotes: [
      'Age 5-7: + and - up to 20',
      'Age 6-8: + and - up to 50',
      'Age 7-9: + and - up to 99',
      'Age 8+: some one-way steps',
      'Age 9+: x and / too',
      'Age 8+: the first maze',
      'The maze made for you',
    ],
    fireHelps: 'Stuck? A has hints.',
    noRecord: [
      '',
      'No record: hint used',
      'No record: seen before',
      'No record: switched off',
      'No record: too many slips',
    ],
    mistyped: 'Mistyped: check it again',
    topCorners: '',
    bottomCorners: '',
    colours: ' red  green   blue  white',
    leaveSelfTest: 'A twice to leave',
    shield: 'Shield type {shield}',
  },
  labels: { switches: ['Up', 'Down', 'Left', 'Right', 'A', 'B', 'Menu'] },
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
export type Rewording = { [Group in keyof Words]?: { [Name in keyof Words[Group]]?: Words[Group][Name] } };

type Words = typeof smallScreen & typeof import('./handheld.ts').handheld;
