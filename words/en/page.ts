/** What the page says before play. */
export const page = {
  // Home
  tagline: 'Find the way, one sum at a time.',
  play: 'Play',
  carryOn: 'Carry on',
  daily: "Today's maze",
  dailyDone: 'Done for today!',
  map: 'Stage {place} of {count} on your path',
  wins: '{count} of {needed} mazes won',
  streak: '{count} {count|day|days} in a row',
  who: 'Who is playing?',
  classNumber: 'Class {number}',
  firstPlayer: 'Player 1',
  newPlayer: 'New player',
  // The screens' names
  home: 'Home',
  more: 'More mazes',
  enter: 'Enter a code',
  original: 'The 1984 game',
  how: 'How to play',
  me: 'Me',
  class: 'Your class',
  'grown-ups': 'Grown-ups',
  players: 'Players',
  progress: 'Progress and backups',
  own: 'Your own maze',
  teach: 'For teachers',
  results: 'For teachers',
  install: 'Install on my handheld',
  // Questions
  yes: 'Yes',
  no: 'No',
  back: 'Back',
  close: 'Close',
  stars: 'Stars: {count} of 3',
  // Notices
  badCode: 'The code “{code}” is not valid: it is mistyped. Check each letter.',
  newerCode:
    'The code “{code}” is not valid: it is mistyped, or from a newer Number Maze. Check each letter.',
  badLevel: 'There is no level or topic called “{name}”. Choose one from the menu.',
  badTwist: 'There is no twist called “{twist}”. A link can ask for doors, gems or key.',
  badMaze: 'The maze in this link is damaged or cut short. Ask for the link again.',
  noMaze: 'No maze can be made of these sums. Choose others.',
  endedElsewhere: 'That game has ended in another tab.',
  notSaved:
    "Nothing is saved: this browser's storage is blocked, full or unreadable. You can still play, and save a backup.",
  gamesUnreadable:
    'The games that are saved here cannot be read just now. Nothing was erased, and the page keeps trying.',
  notLoaded: 'This part did not load. Check the connection, then reload the page.',
  updateReady: 'A new version is ready. Your game is kept.',
  update: 'Update',
};
