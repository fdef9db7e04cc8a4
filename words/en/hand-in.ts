/** What a child reads when handing in. */
export const handIn = {
  handIn: 'Hand in',
  handInAll: 'Hand in for everyone',
  handInQr: 'QR code to hand in',
  progress: 'Mazes done: {count} of {total}',
  taskDone: 'Task done!',
  show: 'Show this to your teacher’s camera.',
  shared: 'It hands in for everyone who played here.',
  fromHome: 'From home, send the link.',
  nothingYet: 'Play a maze, and then you can hand it in here.',
  nextChild: 'Someone else’s turn',
  bigger: 'Bigger',
  copied: 'The link is copied. Paste it into a message to your teacher.',
  notCopied: 'Hold the link down to copy it.',
  everything: 'Hand in everything',
  everythingHint: 'The link and the code now hold every game, so the camera takes longer.',
};
