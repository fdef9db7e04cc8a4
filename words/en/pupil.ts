/** What a child in a class reads. */
export const pupil = {
  tapName: 'Tap your name',
  tapNumber: 'Tap your number',
  noClass: 'No class is on this device yet. Scan your teacher’s QR code.',
  damaged: 'This class link is cut short or damaged. Scan your teacher’s QR code again.',
  tooLarge:
    'This class link is too large: the limits are 60 children and 100 KB. Ask your teacher for a new one.',
  later: 'This class link is for a newer Number Maze. Go online, and load the page again.',
  otherClass: 'Another class: {names}…',
  forGrownUps: 'For grown-ups',
  stored: 'This device keeps the class’s first names, and the games played on it.',
  olderLink: 'The link that you opened is older than the one on this device, so the newer one stays.',
  useOlder: 'Use it all the same',
  forget: 'Erase this class from this device',
  sure: 'Games that were not handed in will be lost.',
  keep: 'Keep',
  erase: 'Yes, erase',
};
