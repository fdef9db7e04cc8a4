import { FileName, Flash } from '#profile/flash-map.ts';
import { Failure } from '../../shared/text/errors.ts';
import { crc32 } from '../../shared/text/latin1.ts';

export interface StorageFile {
  /** In the board's Storage. */
  name: string;
  /** In the folder that `build` writes. */
  path: string;
  content: string;
}

export const CODE_ROOM = Flash.GameSize - Flash.TrailerSize;

/** Runs the game only if its trailer matches, so a half-written one leaves a working console. */
const LOADER = `eval((function () {
  var file = require("Storage").read("${FileName.Game}") || "";
  var trailer = file.substr(${CODE_ROOM}).split(" ");
  var code = file.substr(0, parseInt(trailer[1], 10) || 0);
  if (code && (E.CRC32(code) >>> 0) === parseFloat(trailer[2])) return code;
  print("Number Maze is not whole. Run: number-maze flash");
  return "";
})());
`;

/** The loader and the game, each padded so that the two end exactly at the log's page. */
export function storageFiles(code: string): StorageFile[] {
  if (code.length > CODE_ROOM)
    throw new Failure(
      `The game is ${code.length} bytes, and the board has room for ${CODE_ROOM}. Make it ${code.length - CODE_ROOM} bytes smaller.`,
    );
  const trailer = `// ${code.length} ${crc32(code)}`.padEnd(Flash.TrailerSize);
  return [
    { name: FileName.Loader, path: 'loader.js', content: LOADER.padEnd(Flash.LoaderSize) },
    { name: FileName.Game, path: FileName.Game, content: code.padEnd(CODE_ROOM) + trailer },
  ];
}
