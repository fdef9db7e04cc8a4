export const install = {
  hexHeading: 'A new micro:bit: one file to drag',
  hexDownload: 'Download Espruino for the micro:bit V2. Its name is like {example}.',
  hexChoose: 'Choose that download here. The page adds the game to it, and sends it nowhere.',
  hexFile: "Choose Espruino's file",
  hexSave: 'Save {file}',
  hexReady: '{file} is the right file, and the game has been added.',
  hexDrag:
    'Plug the micro:bit into this computer, and drag {file} onto the drive called MICROBIT. Wait until its yellow light stops flashing.',
  hexErases: 'Dragging a file erases the micro:bit, records included. To keep them, update it as below.',
  foreignHex: '{file} is not Espruino for the micro:bit V2, or is damaged.',
  oldHex: '{file} is Espruino {version}, and the game needs {oldest} or later.',
  takenHex: '{file} already has something where the game goes.',
  installHeading: 'Update a handheld, or install on a Pico',
  installSteps:
    'Plug the handheld into this computer, press Install, and choose it in the list that appears. An update keeps the records, the settings and the unfinished game.',
  panel: 'Display (Pico only)',
  usualPanel: '{panel} (standard)',
  language: 'Language of the game',
  install: 'Install',
  working: 'Working. Keep the handheld plugged in and this page open.',
  progress: 'Progress',
  copyAndErase: 'Copy and erase',
  cancel: 'Cancel',
  installed: 'Number Maze is installed, checked and running. You can unplug the handheld.',
  tryOtherPanel: 'If its screen stays dark or scrambled, install again with the other display.',
  unchanged: 'The handheld already has this game. It is checked and running.',
  cannotLoad:
    'The game could not be fetched. Nothing was changed. Go online, reload this page and try again.',

  recordsHeading: "The handheld's records",
  recordsAbout: 'A backup is a file with the times, the players, the settings and the unfinished game.',
  restoreOwn: "Copy this browser's records to it",
  replaceWithFile: "Replace the handheld's records with those of {file}? A safety copy is kept.",
  replaceWithOwn: "Replace the handheld's records with this browser's? A safety copy is kept.",
  whichChildren: 'A handheld takes up to {most} children. Choose who goes on it.',
  replace: 'Replace',
  backedUp: 'The backup is among your downloads, as {file}',
  nothingToBackUp: 'There is nothing to back up: the game has not been played on this board.',
  includesOwed:
    'An update of this board was cut off, so this includes records kept in this browser. Install the game to put them back.',
  keptEarlier: 'The records from before are kept in {where}.',
  restored: 'The records are restored, and the game is running.',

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
    'No board was chosen. If the list was empty, use a cable that carries data. A Pico may need turning over in its socket.\nIf no list appeared, this computer is set to block serial ports, as a school’s often is. Ask whoever manages it.',
  notAllowed:
    'The browser does not let this page use serial ports. Allow them in its site settings, or ask whoever manages this computer.',
  cannotOpen:
    'The port would not open. Close the Espruino Web IDE, serial terminals and other tabs that use it, plug the board in again, and try again.\nOn Linux, join the dialout group with "sudo usermod -aG dialout $USER", then log out and in.',
  unexpected:
    'Something went wrong ({error}). Plug the board in again, reload this page and try again. If that fails too, please report this message.',

  otherBrowser:
    'This needs a browser with Web Serial, which this one lacks. Try a newer browser, or another one on a computer.',
  insecure: 'Browsers allow USB only on secure pages. Open this page at an address that starts with https.',
  orTerminal: 'Or install from a terminal:',

  /** The command line shows these too, so none names a flag or a button of the page. A failure gives its cause and its remedy. */
  flasher: {
    found: 'Found a {board} with Espruino {version} on {port}.',
    foreignFiles: "The board holds files that are not the game's: {names}",
    mayErase: 'Copy them to this computer, and erase them from the board?',
    copiedFiles: 'Copied them to {where}.',
    putBack: 'Put back the records from an update that was cut off.',
    keptRecords: 'The records were kept. There is a copy in {where}.',
    noShield:
      'Number Maze is installed and checked, but it finds no shield. Push the micro:bit fully into its shield, switch that on, and press the button on the back of the micro:bit.',
    smartShield:
      'Number Maze is installed and checked, but it cannot use this shield, which is of the “smart” kind. Move the micro:bit to a plain Arcade shield.',

    silent: 'Nothing answers on {port}.',
    wrongBoard:
      'The board on {port} is a {found}, and the game needs an Espruino {board} ({needed}). Nothing was changed. Plug in a {board}, or choose its port.',
    oldEspruino:
      'This {board} runs Espruino {found}, and the game needs {needed} or later. Nothing was changed.',
    wrongStorage:
      "This build of Espruino has {found} bytes of Storage, and the game needs the standard build's {needed}. Nothing was changed.",
    wrongSize:
      'The game takes {found} bytes of Storage and must take exactly {needed}. Nothing was changed. Make it fit, and try again.',
    declined: 'Nothing was changed.',
    notInstalled: 'The game is not installed on this board. Nothing was changed. Install it first.',
    notAlone: "The board holds files that are not the game's. Nothing was changed. Install the game first.",
    unplugged: 'The board was unplugged, or lost power. Plug it in and try again.',
    stoppedAnswering: 'The board stopped answering. Unplug it, plug it in and try again.',
    boardError: 'The board reported {error}. Unplug it, plug it in and try again.',
    noisy:
      'Data keeps being damaged on its way to or from the board. Close other programs that use the port, or try another cable.',
    keepsChanging:
      "The board's memory keeps changing while it is read. Let go of the controls and try again.",
    wornOut:
      "The board's checksum differs from that of the data sent. Try again. If it keeps happening, its flash memory may be worn out.",
    gameThrew: 'The game is on the board but did not start: {error}',
    gameSilent: 'The game is on the board but did not start: no sign of it after {seconds} seconds.',
    cannotKeepCopy:
      'Cannot keep a safety copy in {where} ({why}), so nothing was erased. Make room there, or allow writing to it, and try again.',
    owedUnreadable:
      "{where} should hold this board's records from an update that was cut off, but cannot be read. Remove it and install the game. If records are missing then, restore the latest safety copy.",

    picoSilent:
      "If the Pico's lights glow in turn, it is in its bootloader. Switch the handheld off, unplug it, and plug it in again without holding the button on the Pico.",
    picoUpdate:
      'To update Espruino, plug the Pico in while holding its button, and let go within a second. Then open https://www.espruino.com/ide and choose Settings, Flasher.',
    microbitSilent:
      'If the micro:bit has the game already, press the button on its back and try again. Otherwise it needs Espruino first, which erases what is on it:\n1. From https://www.espruino.com/Download, download the file for the micro:bit V2. Its name ends in microbit2.hex.\n2. Drag that file onto the drive called MICROBIT.\n3. Wait until the yellow light stops flashing, then install the game.',
    microbitUpdate:
      'To update Espruino, download the file whose name ends in microbit2.hex from https://www.espruino.com/Download, and drag it onto the drive called MICROBIT. That erases the micro:bit, records included.',
    installAgain:
      'Unplug the board, plug it in and install the game again. If that fails too, please report this message.',
    recordsAreSafe:
      "The board's records are safe in {where}, and installing the game again from here puts them back.",
  },
};
