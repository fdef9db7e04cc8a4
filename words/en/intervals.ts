/** What Pause, Help, the win and the finish say. */
export const intervals = {
  hooray: 'Hooray!',
  skip: 'Skip',
  leave: 'Leave this maze',
  askLeave: 'Leave this maze?',
  leaveNote: 'You cannot carry on with it afterwards.',
  gemsWon: 'Gems: {count} of {total}',
  taskSoFar: '{done} of {total} done',
  helped: 'That one had a lot of help, so it does not count.',
  easierMaze: 'An easier maze',
};
