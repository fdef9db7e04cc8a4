// Remakes the pictures in docs/images/ that show the handheld's screen.
import { execFileSync } from 'node:child_process';

/** @type {(...args: string[]) => Buffer} */
const numberMaze = (...args) =>
  execFileSync(process.execPath, ['../../dist/number-maze.js', ...args], { stdio: ['ignore', 'pipe', 2] });

process.chdir('docs/images');
numberMaze('run', 'screens.script');
numberMaze('run', 'teaching.script');
numberMaze('run', 'microbit.script');
numberMaze('run', 'demo.script', '--gif', 'demo.gif');
