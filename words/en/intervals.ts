/** What Pause, Help, the win and the finish say, and what a twist says. */
export const intervals = {
  hooray: 'Hooray!',
  skip: 'Skip',
  leave: 'Leave this maze',
  askLeave: 'Leave this maze?',
  leaveNote: 'You cannot carry on with it afterwards.',
};
