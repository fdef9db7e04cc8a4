import type { Bytes } from '../../../shared/engine/bytes.ts';
import { FileName, Flash } from '#profile/flash-map.ts';
import { BLANK } from '../../../shared/saves/log.ts';
import type { BoardConsole } from './console.ts';
import { holds, read } from './memory.ts';
import { fileHeader } from './storage-image.ts';

/** Enough to show a person, and few enough for the board's memory. */
const MOST_FILES = 40;

export interface Survey {
  /** Names of files that are not the game's. */
  foreign: string[];
  /** The loader and the game are there, and keep clear of the log's page. */
  hasGame: boolean;
}

type Listed = [name: string, size: number, address: number, namesGame: boolean];

function isOurs([name, size, , namesGame]: Listed): boolean {
  if (name === FileName.Loader) return size === Flash.LoaderSize && namesGame;
  if (name === FileName.Game) return size === Flash.GameSize;
  if (name === FileName.Log) return size === Flash.LogSize;
  // A power cut leaves part of a name unwritten.
  return name.includes(BLANK);
}

export async function survey(console: BoardConsole): Promise<Survey> {
  const files = await console.evaluate<Listed[]>(
    `require('Storage').list().slice(0,${MOST_FILES}).map(n=>{var f=require('Storage').read(n)||'';` +
      `return[n,f.length,E.getAddressOf(f,true),n=='${FileName.Loader}'&&f.includes('${FileName.Game}')]})`,
  );
  const isInPlace = (name: string): boolean =>
    files.some((file) => file[0] === name && isOurs(file) && file[2] + file[1] <= Flash.LogPage);
  return {
    foreign: files.filter((file) => !isOurs(file)).map(([name]) => name),
    hasGame: isInPlace(FileName.Loader) && isInPlace(FileName.Game),
  };
}

export async function readLog(console: BoardConsole): Promise<Bytes | undefined> {
  // After a cut update, Storage may not see a log that is still whole in its page.
  const address = (await holds(console, Flash.LogPage, fileHeader(FileName.Log, Flash.LogSize)))
    ? Flash.LogPage + Flash.FileHeader
    : await console.evaluate<number>(
        `(f=>f&&f.length==${Flash.LogSize}&&E.getAddressOf(f,true))(require('Storage').read('${FileName.Log}'))`,
      );
  return address ? read(console, address, Flash.LogSize) : undefined;
}
