import type { Command } from 'commander';
import { type Format, type MazeOptions, addMazeOptions, formatOption } from '../maze-options.ts';

const EXAMPLES = `
Examples:
  number-maze generate --level easy > maze.txt
  number-maze generate --rules "+2 +5 -2 -5" --size 8x8 --max 50
  number-maze generate --facts "6x7 7x7 8x7" --size 6x8
  number-maze generate --count 1000 --seed 1 --format json`;

const BATCH_LENGTH = 16384;

/** Waiting for each write keeps memory flat behind a slow reader, and lets a closed pipe be noticed. */
function write(text: string): Promise<unknown> {
  return new Promise((resolve) => process.stdout.write(text, resolve));
}

async function generate(options: MazeOptions & { format: Format }): Promise<void> {
  const { mazesFrom } = await import('../maze-source.ts');
  const { mazeFileText, mazeJson } = await import('../../shared/maze-files/maze-text.ts');
  let left = options.count ?? 1;
  let batch = '';
  for (const maze of mazesFrom(options)) {
    left--;
    batch += options.format === 'json' ? mazeJson(maze) : mazeFileText(maze) + (left ? '\n' : '');
    if (!left) break;
    if (batch.length >= BATCH_LENGTH) {
      await write(batch);
      batch = '';
    }
  }
  await write(batch);
}

export function addGenerate(program: Command): void {
  addMazeOptions(program.command('generate'), Number.MAX_SAFE_INTEGER)
    .description('write new mazes as maze files or JSON')
    .addOption(formatOption())
    .addHelpText('after', EXAMPLES)
    .action(generate);
}
