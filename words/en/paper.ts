/** What sheets, keys and the class list's reader say. The other languages have the same keys. */
export const paper = {
  sheet: {
    number: (number: number): string => `Sheet ${number}`,
    day: (day: number): string => `Day ${day}`,
    name: 'Name',
    date: 'Date',
    time: 'Time',
    twoWay: 'two-way',
    oneWay: 'one-way',
    rules: 'Rules',
    moves: 'Moves',
    example: 'Example',
    path: 'Draw a path from START to GOAL. Step up, down, left or right, never diagonally.',
    step: 'You may take a step only if one of the moves below turns your number into the next one.',
    brief: 'Go from START to GOAL: up, down, left or right. Each step must be one of these moves.',
    noRemainder: 'Division must leave no remainder.',
    lookAhead: 'Look ahead: some steps cannot be taken back.',
    allowed: (sum: string): string => `Yes: ${sum}`,
    refused: 'No move fits',
    start: 'START',
    goal: 'GOAL',
    goalAt: (row: number, column: number): string => `GOAL: the black square at row ${row}, column ${column}`,
    choose: (entry: string): string => `In the game, choose ${entry}:`,
    code: 'Code',
    credit: 'After the game by Sol Guber in Hi-Res, January 1984',
    worksheets: 'Number Maze worksheets',
  },
  key: {
    heading: 'Answer key',
    sheets: (first: number, last: number): string => `Sheets ${first} to ${last}`,
    steps: (count: number): string => (count === 1 ? '1 step' : `${count} steps`),
    otherRoutes: 'other routes exist',
    seed: (seed: number): string => `Seed ${seed}`,
  },
  levels: {
    starter: 'Starter',
    easy: 'Easy',
    classic: 'Classic',
    hard: 'Hard',
    expert: 'Expert',
    master: 'Master',
    count: 'Count in #s',
    table: '# times table',
    tens: 'Tens',
    'crossing-ten': 'Crossing ten',
    doubles: 'Doubles',
    'tricky sums': 'Tricky sums',
  },
  list: {
    tooLarge: 'The list is larger than the limit of 1 MB. Check that it is the right file.',
    tooMany: 'The list has more than 1,000 children, which is the limit. Split it.',
    empty: 'The list has no names. Give each child a row.',
    workbook:
      'This is a workbook or a document, not a plain list. In Excel, choose Save As, then "CSV UTF-8".',
    encoding: (row: number): string =>
      `Row ${row} is not in UTF-8, so names would come out garbled. In Excel, choose Save As, then "CSV UTF-8". In Notepad, choose Save As, then the encoding UTF-8.`,
    quotes: (row: number): string =>
      `Row ${row} has a quotation mark that does not close at the end of its cell. Take it out.`,
    longName: (row: number, most: number): string =>
      `Row ${row} has a name of more than ${most} characters. Give each child a row.`,
    unknownLevel: (row: number, level: string, choices: string): string =>
      `Row ${row}: ${level} is not a level or a topic. Choose from ${choices}.`,
    twoLevels: (row: number, first: string, second: string): string =>
      `Row ${row} has both ${first} and ${second}. Keep one level or topic for each child.`,
    range: 'to',
    leftOut: (row: number, text: string): string => `Row ${row} is not taken for a child: ${text}.`,
    maybeTitle: (row: number, text: string): string =>
      `Row ${row} stands apart, and is taken for a child: ${text}. If it is a title, take it out.`,
    twoColumns: (name: string): string =>
      `The list has no header, so two columns make each name, as in ${name}. If that is wrong, add a first row such as "Name, Group" or "Name, Level".`,
    noName: (row: number): string => `Row ${row} has no name. Its sheet has a line to write on.`,
    unprintable: (row: number, name: string): string =>
      `Row ${row}: ${name} cannot be printed, as the font has only Latin, Greek and Cyrillic letters. Its sheet has a line to write on.`,
    sameName: (name: string, count: number): string =>
      `${count} children are called ${name}. Their sheets are marked (1), (2) and so on, in the list's order.`,
  },
};
