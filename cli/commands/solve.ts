import type { Command } from 'commander';
import { Failure } from '../../shared/text/errors.ts';
import type { MazeFileOptions } from '../../shared/maze-files/maze-file.ts';
import { parseFileRules } from '../../shared/maze-files/rules-text.ts';
import { parseSize } from '../../shared/maze-files/size-text.ts';
import { type Format, formatOption } from '../maze-options.ts';

const EXAMPLES = `
A maze file has a rules line, rows of numbers, and brackets round the goal:
  rules: +1 +2 -1 -2
  86 84 85 34
  78 79 83 35
  79 80 [81] 78

Examples:
  number-maze solve maze.csv
  number-maze solve numbers.txt --size 16x12 --rules "+1 +2 -1 -2"
  number-maze generate | number-maze solve - --format json`;

async function solveFile(path: string, options: MazeFileOptions & { format: Format }): Promise<void> {
  const { parseMazeFiles } = await import('../../shared/maze-files/maze-file.ts');
  const { readMazeInput } = await import('../maze-input.ts');
  const { jsonReport, textReport } = await import('../solve-report.ts');
  const files = await readMazeInput(path, options, parseMazeFiles);
  const hasColour = process.stdout.isTTY && process.stdout.hasColors();
  const unsolved: number[] = [];
  files.forEach((file, index) => {
    const isText = options.format === 'text';
    const report = isText ? textReport(file, hasColour) : jsonReport(file);
    const label = files.length > 1 ? `Maze ${index + 1}: ` : '';
    for (const note of file.notes) console.error(label + note);
    console.log(isText ? `${index ? '\n' : ''}${label}${report.text}` : report.text);
    if (!report.solvable) unsolved.push(index + 1);
  });
  if (unsolved.length) {
    const which = files.length > 1 ? `in maze ${unsolved.join(', ')}` : 'to the goal';
    throw new Failure(`There is no route ${which}. Check the rules, and the numbers where the way ends.`);
  }
}

export function addSolve(program: Command): void {
  program
    .command('solve')
    .description('check a maze file and draw its route')
    .argument('<file>', 'a maze file, or - for standard input')
    .option('--rules <factors>', 'factors to use in place of the file\'s, like "+1 +2 -1 -2"', parseFileRules)
    .option('--size <WxH>', 'fold the numbers to this width and height, like 16x12', parseSize)
    .addOption(formatOption())
    .addHelpText('after', EXAMPLES)
    .action(solveFile);
}
