/** The program fills Espruino's Storage exactly, so it never compacts. The log lives outside: see log-areas.ts. */
export const Flash = {
  Start: 0x6c000,
  PageSize: 4096,
  Pages: 10,
  FileHeader: 32,
  LoaderSize: 512,
  GameSize: 39840,
  /** The game file ends in its code's length and CRC. */
  TrailerSize: 20,
  LogSize: 16352,
};

export const FileName = {
  Loader: '.bootcde',
  /** Espruino runs it at every start and reset, whatever is held. `.bootrst` would run in place of the loader. */
  Prelude: '.boot0',
  Game: 'maze.js',
};
