import { Failure } from '../../shared/text/errors.ts';
import { crc32 } from '../../shared/text/latin1.ts';
import { BOARDS, type BoardProfile, DEFAULT_BOARD } from '../profiles/boards.ts';

export interface StorageFile {
  /** In the board's Storage. */
  name: string;
  /** In the folder that `build` writes. */
  path: string;
  content: string;
}

export function codeRoomOn({ Flash }: BoardProfile): number {
  return Flash.GameSize - Flash.TrailerSize;
}

/** Runs the game only if its trailer matches, so a half-written one leaves a working console. */
const loaderFor = (board: BoardProfile): string => `eval((function () {
  var file = require("Storage").read("${board.FileName.Game}") || "";
  var trailer = file.substr(${codeRoomOn(board)}).split(" ");
  var code = file.substr(0, parseInt(trailer[1], 10) || 0);
  if (code && (E.CRC32(code) >>> 0) === parseFloat(trailer[2])) return code;
  print("Number Maze is not whole. Run: number-maze flash");
  return "";
})());
`;

/** The loader and the game, with any preludes, padded so that they fill their pages exactly. */
export function storageFiles(code: string, board = BOARDS[DEFAULT_BOARD]): StorageFile[] {
  const { Flash, FileName, preludes } = board;
  const room = codeRoomOn(board);
  if (code.length > room)
    throw new Failure(
      `The game is ${code.length} bytes, and the board has room for ${room}. Make it ${code.length - room} bytes smaller.`,
    );
  const trailer = `// ${code.length} ${crc32(code)}`.padEnd(Flash.TrailerSize);
  return [
    { name: FileName.Loader, path: 'loader.js', content: loaderFor(board).padEnd(Flash.LoaderSize) },
    ...preludes.map((file) => ({ ...file, content: file.content.padEnd(Flash.LoaderSize) })),
    { name: FileName.Game, path: FileName.Game, content: code.padEnd(room) + trailer },
  ];
}
