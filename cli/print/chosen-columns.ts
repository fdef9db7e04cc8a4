/** `--name-column` and `--group-column`, which overrule the reading of a class list. */
import { columnText } from '../../shared/classroom/class-list/account.ts';
import type { Role } from '../../shared/classroom/class-list/columns.ts';
import { type ListColumn, type SurveyOptions, surveyList } from '../../shared/classroom/class-list/survey.ts';
import { folded } from '../../shared/classroom/class-list/vocabulary.ts';
import { listWords } from '../../shared/classroom/class-list/words.ts';
import { UsageError } from '../../shared/text/errors.ts';
import { quote } from '../../shared/text/quote.ts';
import type { PrintOptions } from '../commands/print.ts';

/** By the number of columns that make a name. */
const PARTS: Role[][] = [
  [],
  ['full'],
  ['first', 'last'],
  ['first', 'middle', 'last'],
  ['first', 'middle', 'last', 'secondLast'],
];
const COLUMNS_TO_NAME = 20;

/** From 0, for a number or for a spreadsheet's letters. */
function placeOf(text: string): number | undefined {
  if (/^\d+$/.test(text)) return Number(text) - 1;
  if (!/^[a-z]{1,2}$/i.test(text)) return undefined;
  return text.split('').reduce((place, letter) => place * 26 + parseInt(letter, 36) - 9, 0) - 1;
}

function columnNamed(text: string, columns: ListColumn[]): ListColumn | undefined {
  const headed = columns.find(({ heading }) => heading && folded(heading) === folded(text));
  return headed ?? columns[placeOf(text) ?? -1];
}

const pieces = (text: string): string[] => text.split(/[,+]/).map((piece) => piece.trim());

export function withChosenColumns(
  text: string,
  options: SurveyOptions,
  { nameColumn = [], groupColumn }: PrintOptions,
): SurveyOptions {
  const typed = groupColumn === undefined ? nameColumn : [...nameColumn, groupColumn];
  if (!typed.length) return options;
  const headings = [...typed, ...typed.flatMap(pieces)].filter((word) => word && placeOf(word) === undefined);
  const { columns } = surveyList(text, { ...options, headings });
  const find = (flag: string, wanted: string): ListColumn => {
    const column = columnNamed(wanted, columns);
    if (column) return column;
    const choices = columns.slice(0, COLUMNS_TO_NAME).map((other) => columnText(other, listWords('en')));
    throw new UsageError(
      `${flag}: there is no column ${quote(wanted)}. The list has ${choices.join(', ') || 'none'}.`,
    );
  };
  // "Last, First" may be one heading.
  const names = nameColumn
    .flatMap((wanted) => (columnNamed(wanted, columns) ? wanted : pieces(wanted)))
    .map((wanted) => find('--name-column', wanted));
  const group = groupColumn === undefined ? undefined : find('--group-column', groupColumn);
  if (!PARTS[names.length]) throw new UsageError(`--name-column takes up to ${PARTS.length - 1} columns.`);
  const chosen = group ? [...names, group] : names;
  if (new Set(chosen).size < chosen.length)
    throw new UsageError('One column is named twice. Check --name-column and --group-column.');

  const roles: Record<string, Role> = {};
  for (const { key, role } of columns)
    if (role === 'group' ? group : role !== 'level' && names.length) roles[key] = 'none';
  names.forEach(({ key }, place) => (roles[key] = PARTS[names.length][place]));
  if (group) roles[group.key] = 'group';
  return { ...options, headings, overrides: { roles } };
}
