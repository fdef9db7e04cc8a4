import { BLANK } from '../../../shared/saves/log.ts';
import type { Board } from './board.ts';
import type { Model } from './boards/model.ts';

/** Enough to show a person, and few enough for the board's memory. */
const MOST_FILES = 40;

export interface Survey {
  /** Names of files that are not the game's. */
  foreign: string[];
  /** The loader and the game are there, and keep clear of the log. */
  hasGame: boolean;
}

type Listed = [name: string, size: number, address: number, namesGame: boolean];

function isOurs([name, size, , namesGame]: Listed, model: Model): boolean {
  const { FileName, Flash, preludes, logFile } = model;
  if (name === FileName.Loader || preludes.some((prelude) => prelude.name === name))
    return size === Flash.LoaderSize && namesGame;
  if (name === FileName.Game) return size === Flash.GameSize;
  if (name === logFile) return size === Flash.LogSize;
  // A power cut leaves part of a name unwritten.
  return name.includes(BLANK);
}

export async function survey({ console, model }: Board): Promise<Survey> {
  const { FileName, Flash, programSize } = model;
  const files = await console.evaluate<Listed[]>(
    `require('Storage').list().slice(0,${MOST_FILES}).map(n=>{var f=require('Storage').read(n)||'';` +
      `return[n,f.length,E.getAddressOf(f,true),f.length==${Flash.LoaderSize}&&f.includes('Number Maze')]})`,
  );
  const isInPlace = (name: string): boolean =>
    files.some(
      (file) => file[0] === name && isOurs(file, model) && file[2] + file[1] <= Flash.Start + programSize,
    );
  return {
    foreign: files.filter((file) => !isOurs(file, model)).map(([name]) => name),
    hasGame: isInPlace(FileName.Loader) && isInPlace(FileName.Game),
  };
}
