/** Reads a class list as teachers save or paste it, and says how it was read. */
import { LEVEL_NAMES } from '../../topics/level-names.ts';
import { UsageError } from '../../text/errors.ts';
import { quote } from '../../text/quote.ts';
import { rowNotes, summaryOf } from './account.ts';
import type { Role } from './columns.ts';
import { type Name, bareName, nameFrom } from './names.ts';
import { filled } from './shapes.ts';
import { type ListRow, type Survey, type SurveyOptions, namePlaces, surveyList } from './survey.ts';
import { levelIn, putsSurnameFirst } from './vocabulary.ts';
import { type ListWords, listWords } from './words.ts';

export { LARGEST_LIST_BYTES, type ListOverrides, checkListText } from './survey.ts';

const MOST_CHILDREN = 1000;
const LONGEST_NAME = 100;

/** `name` is empty if the row has none, or none that can be printed. */
export interface Child extends Name {
  /** The name of a level or a topic. */
  level?: string;
  group?: string;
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

/** The names on a row, of which there is one unless children stand side by side. */
export function namesOn({ cells }: ListRow, { roles, columns, joint }: Survey): Name[] {
  const all = (places: number[]): string[] => filled(places.map((place) => cells[place])).map(bareName);
  const pick = (role: Role): string => all(roles[role]!)[0] ?? '';
  const last = filled([pick('last'), pick('secondLast')]).join(' ');
  const isSurnameFirst = roles.full!.some((place) => putsSurnameFirst(columns[place].heading));
  const name = nameFrom(
    { full: pick('full'), first: pick('first'), middle: pick('middle'), last },
    isSurnameFirst,
  );
  if (joint) name.name = all(namePlaces(roles).sort((a, b) => a - b)).join(joint);
  const others = all(roles.another!).map((full) => nameFrom({ full, first: '', middle: '', last: '' }));
  return others.length && !name.name ? others : [name, ...others];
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

export function readClassList(text: string, options: ListOptions): ClassList {
  const { lang, canPrint = () => true } = options;
  const t = listWords(lang);
  const survey = surveyList(text, options);
  const notes = rowNotes(survey, t);
  const rows = survey.rows.filter(({ isChild }) => isChild);
  const children = rows.flatMap((row) => {
    const level = levelOn(row, survey.roles.level!, t);
    const [group] = filled(survey.roles.group!.map((place) => row.cells[place]));
    return namesOn(row, survey).map(({ name, first, last }): Child => {
      const gaps = { row: row.number, name: quote(name), most: LONGEST_NAME };
      if (name.length > LONGEST_NAME) throw new UsageError(t('longName', gaps));
      const isPrinted = name && canPrint(name);
      if (!isPrinted) notes.push(t(name ? 'unprintable' : 'noName', gaps));
      return { name: isPrinted ? name : '', first, last, level, group };
    });
  });
  if (!children.length) throw new UsageError(t('empty'));
  if (children.length > MOST_CHILDREN) throw new UsageError(t('tooMany'));
  if (survey.joint) notes.push(t('twoColumns', { name: quote(namesOn(rows[0], survey)[0].name) }));
  return {
    children,
    summary: summaryOf(survey, children.length, t),
    notes: [...notes, ...markNamesakes(children, t)],
  };
}
