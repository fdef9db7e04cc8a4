/** Splits a maze file into lines, and sorts out comments, rules and the mazes of a file with several. */
import { withoutComments } from './comments.ts';
import { MazeFileError } from './remarks.ts';
import { isRulesText } from './rules-text.ts';

const MAZE_FORMAT = 1;
/** The largest board takes 256 with a number a line. */
const MOST_LINES_A_MAZE = 1000;

export interface Line {
  /** From 1, as an editor counts. */
  number: number;
  text: string;
}

/** The lines of one maze. */
export interface Section {
  rules?: Line;
  /** Rows of numbers, and any title or footnote around them. */
  body: Line[];
}

const QUOTE = /=?"|['“”„‘’`]/g;
/** Blank, an empty spreadsheet row, or the ruling of a table. */
const NO_CONTENT = /^[-\s,;|:=+_]*$/;
const FORMAT_LINE = /^[\s,;]*maze-format[\s:=,;]+(\d+)/i;
/** Without the colon a factor must follow, since "Rules of the game" is a title. */
const RULES_LABEL =
  /^[\s,;|]*(?:rules?|factors?|reglas|r[eè]gles|regeln)(?:\s*[:=]|[\s,;|]*$|(?=[\s,;|]+[-+−–x×*/÷]?\d))/i;
const TWO_NUMBERS = /^[\s,;|]*\[?\d+\]?[\s,;|]+\[?\d/;

function contentLines(text: string): Line[] {
  const lines = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(QUOTE, '')
    .split(/\r\n|[\r\n]/);
  return withoutComments(lines)
    .map((line, index) => ({ number: index + 1, text: line }))
    .filter((line) => !NO_CONTENT.test(line.text));
}

function checkFormat(version: number): void {
  if (version === MAZE_FORMAT) return;
  throw new MazeFileError('laterFormat', { version, known: MAZE_FORMAT });
}

export function sectionsOf(text: string): Section[] {
  if (text.includes('\0')) throw new MazeFileError('notUtf8');
  if (/^\s*\{/.test(text)) throw new MazeFileError('notPlain');
  const sections: Section[] = [{ body: [] }];
  for (const line of contentLines(text)) {
    const section = sections[sections.length - 1];
    if (section.body.length > MOST_LINES_A_MAZE)
      throw new MazeFileError('tooLong', { line: line.number, most: MOST_LINES_A_MAZE });
    const format = FORMAT_LINE.exec(line.text);
    const unlabelled = line.text.replace(RULES_LABEL, '');
    if (format) checkFormat(Number(format[1]));
    else if (unlabelled === line.text && !isRulesText(line.text)) section.body.push(line);
    else if (!NO_CONTENT.test(unlabelled)) {
      const rules = { number: line.number, text: unlabelled };
      if (!section.rules) section.rules = rules;
      else if (section.body.some((row) => TWO_NUMBERS.test(row.text))) sections.push({ rules, body: [] });
      else throw new MazeFileError('twoRules', { first: section.rules.number, second: line.number });
    }
  }
  return sections;
}
