/** Reads a class list as teachers save or paste it, and says how it was read. */
import { LEVEL_NAMES } from '../../topics/level-names.ts';
import { UsageError } from '../../text/errors.ts';
import { quote } from '../../text/quote.ts';
import { rowNotes, summaryOf } from './account.ts';
import type { Role } from './columns.ts';
import { type ListStyle, givenName, styleOf } from './given-name.ts';
import { type Name, type NameCells, bareName, nameFrom } from './names.ts';
import { filled } from './shapes.ts';
import {
  type ListOverrides,
  type ListRow,
  type Survey,
  type SurveyOptions,
  namePlaces,
  surveyList,
} from './survey.ts';
import { headingOf, levelIn, putsSurnameFirst, withoutTags } from './vocabulary.ts';
import { type ListWords, listWords } from './words.ts';

export { LARGEST_LIST_BYTES, type ListOverrides, checkListText } from './survey.ts';

const MOST_CHILDREN = 1000;
const LONGEST_NAME = 100;

/** `name` is empty if the row has none, or none that can be printed. */
export interface Child extends Name {
  /** The name of a level or a topic. */
  level?: string;
  group?: string;
  /** The school's own id for the child. */
  id?: string;
  /** What the class's link may show. Without it, `first` is only a guess, which the teacher must confirm. */
  given?: string;
}

export interface ClassList {
  children: Child[];
  /** How many children there are, and what each column was taken for. */
  summary: string[];
  /** Whatever was left out, marked or in doubt. */
  notes: string[];
}

interface ListOptions extends SurveyOptions {
  canPrint?: (name: string) => boolean;
}

interface Written extends Name {
  /** The cells that the name was made from, with any remarks that they hold. */
  cells: NameCells;
}

/** The names on a row, of which there is one unless children stand side by side. */
export function namesOn({ cells }: ListRow, { roles, columns, joint }: Survey): Written[] {
  const all = (places: number[]): string[] => filled(places.map((place) => cells[place])).map(bareName);
  const pick = (role: Role): string => all(roles[role]!)[0] ?? '';
  const last = filled([pick('last'), pick('secondLast')]).join(' ');
  const isSurnameFirst = roles.full!.some((place) => putsSurnameFirst(columns[place].heading));
  const written = (parts: NameCells): Written => ({ ...nameFrom(parts, isSurnameFirst), cells: parts });
  const name = written({ full: pick('full'), first: pick('first'), middle: pick('middle'), last });
  if (joint) name.name = withoutTags(all(namePlaces(roles).sort((a, b) => a - b)).join(joint));
  const others = all(roles.another!).map((full) => written({ full, first: '', middle: '', last: '' }));
  return others.length && !name.name ? others : [name, ...others];
}

/** A column that the teacher has set counts as understood. */
function headingsOf(
  { columns, rows, roles }: Survey,
  { roles: chosen = {} }: ListOverrides,
): ListStyle['headings'] {
  const { heading, key } = columns[[...roles.first!, ...roles.full!][0]] ?? {};
  if (chosen[key]) return 'known';
  if (/^noms?$/i.test(heading) && !roles.first!.length) return 'unsaid';
  if (heading)
    return ['full', 'name', 'first'].includes(headingOf(heading)?.kind ?? '') ? 'known' : 'unknown';
  const [top, next] = rows;
  return top.verdict === 'maybeTitle' && next?.number === top.number + 1 ? 'unknown' : 'none';
}

function levelOn({ number: row, cells }: ListRow, places: number[], t: ListWords): string | undefined {
  const typed = filled(places.map((place) => cells[place])).filter((cell) => !/^\p{Pd}+$/u.test(cell));
  const [first, second] = new Set(
    typed.map((cell) => {
      const level = levelIn(cell);
      if (level) return level;
      const tables = ['count', 'table'].map((family) =>
        t('range', { first: `${family}-2`, last: `${family}-12` }),
      );
      const choices = [...LEVEL_NAMES, ...tables, 'tens', 'crossing-ten', 'doubles', '...'].join(', ');
      throw new UsageError(t('unknownLevel', { row, level: quote(cell), choices }));
    }),
  );
  if (second) throw new UsageError(t('twoLevels', { row, first, second }));
  return first;
}

/** Children of one name may have different levels, so their sheets must not be mixed up. Returns notes. */
function markNamesakes(children: Child[], t: ListWords): string[] {
  const byName = new Map<string, Child[]>();
  for (const child of children) {
    const key = child.name.toLowerCase();
    byName.set(key, [...(byName.get(key) ?? []), child]);
  }
  return [...byName.values()].flatMap((namesakes) => {
    const [{ name }] = namesakes;
    if (!name || namesakes.length === 1) return [];
    namesakes.forEach((child, place) => (child.name += ` (${place + 1})`));
    return t('sameName', { name: quote(name), count: namesakes.length });
  });
}

/** Children of one name keep that name here. */
export function childrenIn(text: string, options: ListOptions): ClassList {
  const { lang, canPrint = () => true, overrides = {} } = options;
  const t = listWords(lang);
  const survey = surveyList(text, options);
  const notes = rowNotes(survey, t);
  const rows = survey.rows.filter(({ isChild }) => isChild);
  if (!rows.length) throw new UsageError(t('empty'));
  const written = rows.map((row) => namesOn(row, survey));
  const isSurnameFirst = survey.roles.last![0] < survey.roles.first![0];
  const parts = written.flat().map(({ cells }) => cells);
  const style = styleOf(parts, headingsOf(survey, overrides), isSurnameFirst);
  const children = rows.flatMap((row, at) => {
    const id = (written[at].length === 1 && row.cells[survey.id ?? -1]) || undefined;
    const level = levelOn(row, survey.roles.level!, t);
    const [group] = filled(survey.roles.group!.map((place) => row.cells[place]));
    return written[at].map(({ name, first, last, cells }): Child => {
      const gaps = { row: row.number, name: quote(name), most: LONGEST_NAME };
      if (name.length > LONGEST_NAME) throw new UsageError(t('longName', gaps));
      const isPrinted = name && canPrint(name);
      if (!isPrinted) notes.push(t(name ? 'unprintable' : 'noName', gaps));
      if (Object.values(cells).some((cell: string) => withoutTags(cell) !== cell))
        notes.push(t('tagged', gaps));
      const given = row.verdict === 'maybeTitle' ? undefined : givenName(cells, { name, first, last }, style);
      return { name: isPrinted ? name : '', first, last, level, group, id, given };
    });
  });
  if (children.length > MOST_CHILDREN) throw new UsageError(t('tooMany'));
  if (survey.joint) notes.push(t('twoColumns', { name: quote(written[0][0].name) }));
  const [named, ...others] = namePlaces(survey.roles);
  if (!others.length && headingOf(survey.columns[named]?.heading ?? '')?.kind === 'last')
    notes.push(t('onlySurnames'));
  return { children, summary: summaryOf(survey, children.length, t), notes };
}

/** For sheets, on which children of one name are numbered. */
export function readClassList(text: string, options: ListOptions): ClassList {
  const list = childrenIn(text, options);
  return { ...list, notes: [...list.notes, ...markNamesakes(list.children, listWords(options.lang))] };
}
