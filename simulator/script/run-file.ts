import type { BuildOptions } from '../../firmware/host/assemble.ts';
import { BOARDS } from '../../firmware/profiles/boards.ts';
import { Failure } from '../../shared/text/errors.ts';
import { checkOutputs, isStandardOutput, writeOutput } from '../../shared/files/write.ts';
import { DataFolder } from '../data-folder.ts';
import { Film } from '../pictures/gif.ts';
import { type RunOptions, runScript } from './runner.ts';
import type { Script, Setup } from './script.ts';

export interface RunFileOptions extends Pick<RunOptions, 'build'> {
  seed?: number;
  data?: string;
  gif?: string;
  report?: string;
}

function overridden(setup: Setup, build: BuildOptions, seed = setup.seed): Setup {
  const start = build.maze || build.code ? { maze: undefined, code: undefined } : {};
  const panel =
    build.board && setup.panel && !BOARDS[build.board].panels.includes(setup.panel) ? undefined : setup.panel;
  return { ...setup, panel, ...start, ...build, seed };
}

/** The `run` command. */
export async function runFile(
  { version, setup, actions }: Script,
  path: string,
  build: BuildOptions,
  options: RunFileOptions,
): Promise<void> {
  if (!actions.length) console.error(`${path} has no actions, so nothing was played or checked.`);
  const folder = options.data === undefined ? undefined : new DataFolder(options.data);
  const outputs = [options.gif, options.report].filter((output) => output !== undefined);
  checkOutputs(...outputs);
  // Tried now, or a bad folder would look like an error in the firmware.
  folder?.open();
  folder?.close();
  // A GIF or a report on standard output has it to itself.
  const screens = outputs.some(isStandardOutput) ? process.stderr : process.stdout;
  const film = options.gif === undefined ? undefined : new Film();
  const { failures, device, report } = await runScript(
    { version, setup: overridden(setup, build, options.seed), actions },
    {
      path,
      build: options.build,
      folder,
      outputs,
      print: (screen) => screens.write(`${screen}\n`),
      onStep: film && (({ panel, now }) => film.show(panel.pixels(), now)),
    },
  );
  if (film && options.gif !== undefined) await writeOutput(options.gif, film.finish(device.now));
  if (options.report !== undefined) await writeOutput(options.report, `${JSON.stringify(report)}\n`);
  if (failures.length) throw new Failure(failures.join('\n\n'));
}
