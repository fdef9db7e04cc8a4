/** The practice check of the times tables. */
export const check = {
  title: 'Tables check',
  about: '{count} questions from the 2 to 12 times tables. Type each answer.',
  notReal: "This is practice in the style of England's multiplication tables check. It is not the real one.",
  timer: 'Timer: {seconds} seconds for each',
  start: 'Start',
  question: 'Question {number} of {count}',
  getReady: 'Get ready',
  resume: 'Carry on',
  score: 'Your score: {score} of {count}',
  lookAgain: 'Look at these again:',
  again: 'Another check',
  goOn: 'Next',
};
