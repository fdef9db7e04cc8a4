/** What the reader of maze files has to say, as data: the page words it in its own language and terms. */
import { mazeFile as english } from '../../words/en/maze-file.ts';
import { fill } from '../../words/fill.ts';
import { UsageError } from '../text/errors.ts';

type Words = typeof english;

export interface Remark {
  key: keyof Words;
  gaps?: Record<string, string | number | Remark>;
}

/** The commands have flags, where the page has a field for the rules and takes the size from the rows. */
const WITH_FLAGS: Words = {
  ...english,
  notPlain: 'This is JSON or rich text. A maze file is plain text, as "generate" writes by default.',
  addRules: 'Add --rules "+1 +2 -1 -2" with your own factors, or a line "rules: +1 +2 -1 -2".',
  noFactor: 'The rules name no factor. Write them like "+4 -2 x3 /3".',
  badFactor: '{text} is not a factor. Write +, -, x or / and a number from 1 to {most}, like "+4 -2 x3 /3".',
  noRules: 'The file has no rules. {advice}',
  otherRules: 'Using --rules {rules} in place of the rules on line {line}.',
  uneven:
    '{where}: this row has {count} {count|number|numbers}, but row {other} has {width}. Make all rows the same length, or add --size to fold the numbers.',
  oneRun: 'The file has {count} {count|number|numbers} in one run, with no rows. {advice}',
  badSize:
    'The board is {width} wide and {height} tall. Boards go from {least}x{least} to {most}x{most}.{advice}',
};

export function remarkText({ key, gaps = {} }: Remark, words = WITH_FLAGS): string {
  const worded = Object.entries(gaps).map(
    ([name, gap]) => [name, typeof gap === 'object' ? remarkText(gap, words) : gap] as const,
  );
  return fill(words[key], Object.fromEntries(worded));
}

/** Its message is the commands'. */
export class MazeFileError extends UsageError {
  readonly remark: Remark;

  constructor(key: Remark['key'], gaps?: Remark['gaps']) {
    super(remarkText({ key, gaps }));
    this.remark = { key, gaps };
  }
}
