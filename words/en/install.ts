import { MESSAGES } from '../../firmware/host/flasher/messages.ts';

export const install = {
  installHeading: 'Install or update the game',
  installSteps:
    'Plug the handheld into this computer, press Install, and choose it in the list that appears. An update keeps the records, the settings and the unfinished game.',
  panel: 'Display',
  usualPanel: '{panel} (standard)',
  language: 'Language of the game',
  install: 'Install',
  working: 'Working. Keep the handheld plugged in and this page open.',
  progress: 'Progress',
  copyAndErase: 'Copy and erase',
  cancel: 'Cancel',
  installed:
    'Number Maze is installed, checked and running. You can unplug the handheld. If its screen stays dark or scrambled, install again with the other display.',
  unchanged: 'The handheld already has this game. It is checked and running.',
  cannotLoad:
    'The game could not be fetched. Nothing was changed. Go online, reload this page and try again.',

  recordsHeading: "The handheld's records",
  recordsAbout: 'A backup is a file with the times, the players, the settings and the unfinished game.',
  backUp: 'Save a backup',
  restoreFile: 'Restore a backup',
  restoreOwn: "Copy this browser's records to it",
  replaceWithFile: "Replace the handheld's records with those of {file}? A safety copy is kept.",
  replaceWithOwn: "Replace the handheld's records with this browser's? A safety copy is kept.",
  replace: 'Replace',
  backedUp: 'The backup is among your downloads, as {file}',
  nothingToBackUp: 'There is nothing to back up: the game has not been played on this board.',
  includesOwed:
    'An update of this board was cut off, so this includes records kept in this browser. Install the game to put them back.',
  keptEarlier: 'The records from before are kept in {where}.',
  restored: 'The records are restored, and the game is running.',
  foreignBackup: '{file} is not a Number Maze backup. Choose a file that was saved as one.',
  damagedBackup: '{file} is damaged or cut short, so it was not used. Try another copy of it.',
  laterBackup: '{file} was made by a later release of Number Maze. Update this page to use it.',

  copiesHeading: 'Safety copies',
  copiesAbout:
    "Before anything is erased, this browser keeps a copy. Clearing the browser's data removes the copies, so download any that you need. Downloaded records are restored like any backup.",
  noCopies: 'There are none yet.',
  recordsKind: 'Records',
  filesKind: "Another program's files",
  owedKind: 'Records waiting to be put back',
  download: 'Download',
  delete: 'Delete',
  reallyDelete: 'Delete this copy for good?',
  thisBrowser: 'this browser',
  copyList: 'this browser, under “Safety copies”',
  owedCopy: 'The safety copy “Records waiting to be put back”',

  noneChosen:
    'No board was chosen. If the list was empty, turn the {board} over in its socket, and use a cable that carries data.',
  notAllowed:
    'The browser does not let this page use serial ports. Allow them in its site settings, or ask whoever manages this computer.',
  cannotOpen:
    'The port would not open. Close the Espruino Web IDE, serial terminals and other tabs that use it, plug the board in again, and try again.\nOn Linux, join the dialout group with "sudo usermod -aG dialout $USER", then log out and in.',
  unexpected:
    'Something went wrong ({error}). Plug the board in again, reload this page and try again. If that fails too, please report this message.',

  cannotHeading: 'This page cannot reach the handheld',
  otherBrowser:
    'This browser has no Web Serial. Open this page in Chrome or Edge, on a computer or a Chromebook.',
  insecure:
    'Browsers allow USB only on secure pages. Open this page in Chrome or Edge, at an address that starts with https.',
  orTerminal: 'Or install from a terminal:',
};

/** On the command line these two end in a path, with no full stop. */
export const flasherEn = {
  ...MESSAGES,
  copiedFiles: `${MESSAGES.copiedFiles}.`,
  keptRecords: `${MESSAGES.keptRecords}.`,
};
