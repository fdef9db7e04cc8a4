import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { LANGUAGES } from '../../words/languages.ts';
import { BOARDS } from '../profiles/boards.ts';
import { type BuildOptions, compileGame } from './build.ts';
import { programPath } from './ready-made.ts';

/** Called when the package is built. */
export async function prebuild(): Promise<void> {
  mkdirSync(dirname(programPath({}, 'json')), { recursive: true });
  const write = async (options: BuildOptions): Promise<void> => {
    const { program, bundle } = await compileGame(options);
    writeFileSync(programPath(options, 'json'), JSON.stringify(program));
    writeFileSync(programPath(options, 'map'), bundle.sourceMap);
  };
  const panels = Object.values(BOARDS).flatMap((board) => board.panels);
  await Promise.all(LANGUAGES.flatMap((lang) => panels.map((panel) => write({ lang, panel }))));
}
