/** Times the built program as a user meets it. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { FIGURE_1, PseudoTerminal, copyPackage } from '../simulator/terminal/pty.ts';
import type { Measurement } from './measurement.ts';

const RUNS = 5;
/** Node is still compiling in the first seconds. Both together end before the game asks about help. */
const WARM_UP_MS = 10_000;
const IDLE_MS = 10_000;
const IN_MAZE = '+1 +2 -1 -2';
/** A move a second, back and forth, so that the device never asks for help or sleeps. */
const TEN_MINUTES = 'tap right\nwait 920\ntap left\nwait 920\n'.repeat(300);
/** Makes the process tell its CPU time in a window title, which works on any system. */
const CPU_PROBE = `process.on('SIGUSR2', () => {
  const { user, system } = process.cpuUsage();
  process.stdout.write('\\x1b]0;cpu ' + (user + system) + '\\x07');
});`;

async function medianMs(work: (run: number) => unknown): Promise<number> {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[RUNS >> 1];
}

async function idleShare(terminal: PseudoTerminal): Promise<number> {
  const readings = () => [...terminal.output.matchAll(/;cpu (\d+)/g)].map((match) => Number(match[1]));
  await terminal.shows('Q quit');
  for (const [count, ms] of [WARM_UP_MS, IDLE_MS].entries()) {
    await sleep(ms);
    terminal.child.kill('SIGUSR2');
    await terminal.until(() => readings().length > count);
  }
  const [before, after] = readings();
  await terminal.quit();
  return ((after - before) / 1000 / IDLE_MS) * 100;
}

export async function measureSimulator(): Promise<Measurement[]> {
  const cwd = mkdtempSync(join(tmpdir(), 'number-maze-'));
  const program = copyPackage(cwd);
  const terminals: PseudoTerminal[] = [];
  const start = (args: string[], options = {}): PseudoTerminal => {
    terminals.push(new PseudoTerminal([process.execPath, ...args], { cwd, ...options }));
    return terminals.at(-1);
  };
  const results: Measurement[] = [];
  const add = (measure: string, value: number, unit: string, target: number): void =>
    void results.push({
      measure,
      value: Number(value.toFixed(unit === 'ms' ? 0 : 1)),
      unit,
      target,
      better: 'lower',
    });

  try {
    add('Launch to playable', await medianMs(() => start([program]).shows('> Play')), 'ms', 500);
    const silent = await medianMs(() => start([program], { answer: '' }).shows('> Play'));
    add('Launch to playable, terminal never answers', silent, 'ms', 500);

    const inMaze = await medianMs(() => start([program, '--maze', FIGURE_1]).shows(IN_MAZE));
    add('Launch with --maze', inMaze, 'ms', 500);

    const run = () =>
      execFileSync(process.execPath, [program, 'run', '-', '--maze', FIGURE_1], { input: TEN_MINUTES });
    add('Ten minutes of play through run', await medianMs(run), 'ms', 2000);

    const watching = start([program, '--watch', '--maze', FIGURE_1]);
    await watching.shows(IN_MAZE);
    watching.type(`${'da'.repeat(149)}ddd`);
    await watching.shows('from 85 to 34');
    const path = join(cwd, 'shared/engine/maze.ts');
    const source = readFileSync(path, 'utf8');
    const rebuild = (round: number) => {
      writeFileSync(path, source.replace(/function twoDigits.*/, `$& if (value === 85) return '9${round}';`));
      return watching.shows(new RegExp(`from 9${round} to 34`));
    };
    add('Watch: save to same place, 300 moves in', await medianMs(rebuild), 'ms', 1000);
    await watching.quit();

    writeFileSync(join(cwd, 'probe.cjs'), CPU_PROBE);
    const idle = (args: string[], options = {}) =>
      idleShare(start(['-r', './probe.cjs', program, ...args], options));
    add('Idle CPU, title screen', await idle([]), '%', 1);
    add('Idle CPU, blinking maze as text', await idle(['--maze', FIGURE_1]), '%', 2);
    const kitty = await idle(['--maze', FIGURE_1, '--display', 'kitty'], { rows: 45, cols: 120 });
    add('Idle CPU, blinking maze as 480x640 pixels', kitty, '%', 5);
    return results;
  } finally {
    await Promise.all(terminals.map((terminal) => terminal.kill()));
    rmSync(cwd, { recursive: true, force: true });
  }
}
