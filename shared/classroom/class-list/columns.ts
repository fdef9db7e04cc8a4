/** Gives each column its role: by its heading where that is known, and otherwise by its shape. */
import {
  BULLET,
  columnsOf,
  filled,
  hasSeveralWords,
  holdsGroups,
  holdsLevels,
  holdsSexes,
} from './shapes.ts';
import { isCode, isInCapitals, isWords, mostly, variety } from './shapes.ts';
import { holdsWords } from './names.ts';
import { type Kind, folded, headingOf, isNearLevel, isParticle, isTag, mayHeadName } from './vocabulary.ts';

/** The parts of a name are in the order of print. `another` is a further child on the same row. */
export const NAME_ROLES = ['full', 'first', 'middle', 'last', 'secondLast'] as const;
export const ROLES = [...NAME_ROLES, 'another', 'group', 'level', 'none'] as const;

export type Role = (typeof ROLES)[number];

/** The columns of each role, best first. An empty cell gives way to the next, as a preferred name does to the legal. */
export type Roles = Partial<Record<Role, number[]>>;

export interface Body {
  rows: string[][];
  /** Cells are apart by a comma and a space, as in a sentence. */
  isProse: boolean;
  /** And a line ends in a comma. */
  runsOn: boolean;
  /** The groups that the teacher has named, folded. */
  groups: string[];
}

const placesOf = (columns: string[][], fits: (column: string[], place: number) => unknown): number[] =>
  columns.flatMap((column, place) => (column.length && fits(column, place) ? place : []));

function namedGroupColumn(columns: string[][], groups: string[], taken: number[]): number[] {
  const found = columns.map((column, place) =>
    taken.includes(place) ? 0 : new Set(column.map(folded).filter((cell) => groups.includes(cell))).size,
  );
  const isGroups = (column: string[]): boolean =>
    mostly(column, (cell) => groups.includes(folded(cell))) || variety(column) < column.length;
  return placesOf(
    columns,
    (column, at) => found[at] && found[at] === Math.max(...found) && isGroups(column),
  ).slice(-1);
}

/** Names that run on from line to line, or fill a table in Word: no cell repeats, and all are of one kind. */
function areAllChildren(columns: string[][], { rows, isProse, runsOn }: Body): boolean {
  const cells = columns.flat();
  if (
    columns.length < 2 ||
    variety(cells) < cells.length * 0.9 ||
    columns.some((column) => holdsGroups(column))
  )
    return false;
  if (cells.some((cell) => cell.length < 2 || isTag(cell)) || columns.some(holdsSexes)) return false;
  // A column of remarks has gaps, and begins in lower case.
  const isLowerCase = (column: string[]): boolean => mostly(column, (cell) => /^\p{Ll}/u.test(cell));
  if (
    columns.some(
      (column) => column.length * 2 < rows.length || isLowerCase(column) !== isLowerCase(columns[0]),
    )
  )
    return false;
  if (runsOn || (columns.length > 2 && isProse)) return true;
  if (!cells.every(hasSeveralWords)) return columns.length > 3 && !cells.some(hasSeveralWords);
  // A parent beside each child shares their surname, and "García López, Ana María" is one name.
  const surnames = (row: string[]): string[] => filled(row).map((cell) => cell.split(' ').at(-1)!);
  const hasPatronymics = (column: string[]): boolean => column.some((cell) => /ez\b/i.test(cell));
  const isSpanishPair = columns.length === 2 && hasPatronymics(columns[0]) !== hasPatronymics(columns[1]);
  return !isProse && !isSpanishPair && !mostly(rows, (row) => variety(surnames(row)) < filled(row).length);
}

/** A name is in the first column of words, and in the next unless that holds something else. */
function guessNames(columns: string[][], body: Body, taken: number[]): Roles {
  const free = placesOf(columns, (_, place) => !taken.includes(place));
  const wordy = free.filter((place) => mostly(columns[place], isWords));
  // The class's or the teacher's name may stand before every child's.
  const isConstant = (place: number): boolean => columns[place].length > 2 && variety(columns[place]) === 1;
  const isCommon = (place: number): boolean => columns[place].length * 2 >= body.rows.length;
  const isLogin = (place: number): boolean => !columns[place].some((cell) => /[\p{Lu}\p{Lo} ]/u.test(cell));
  const isName = (place: number): boolean =>
    (!isLogin(place) || wordy.every(isLogin)) &&
    isCommon(place) &&
    !isConstant(place) &&
    !holdsSexes(columns[place]);
  const first =
    wordy.find(
      (place) =>
        isName(place) &&
        (!holdsGroups(columns[place], columns[place + 1]?.every(hasSeveralWords)) ||
          !columns[place + 1]?.some(hasSeveralWords)),
    ) ?? wordy[0];
  if (first === undefined) return { full: free.slice(0, 1) };
  const [names, beside = []] = columns.slice(first);
  const isSurname =
    wordy.includes(first + 1) &&
    isName(first + 1) &&
    !mostly(beside, isTag) &&
    !holdsGroups(beside, mostly(names, hasSeveralWords)) &&
    !mostly(body.rows, (row) => holdsWords(row[first + 1] ?? '', (row[first] ?? '').split(' ').at(-1)!));
  if (!isSurname) return { full: [first] };
  const isSurnameFirst =
    (body.isProse && columns.length === 2) || (mostly(names, isInCapitals) && !mostly(beside, isInCapitals));
  return isSurnameFirst ? { last: [first], first: [first + 1] } : { first: [first], last: [first + 1] };
}

/** For a list whose header is unknown, or that has none and so may have several children on a line. */
export function guessedRoles(body: Body, hasHeader: boolean): Roles {
  const columns = columnsOf(body.rows);
  const level = placesOf(
    columns,
    (column, place) => holdsLevels(column) && body.rows.some((row) => filled(row).length > 1 && row[place]),
  );
  const named = namedGroupColumn(columns, body.groups, level);
  const taken = [...level, ...named];
  const wordy = placesOf(columns, (column) => column.some(isWords));
  const isCounter = (column: string[]): boolean =>
    column.every((cell) => /^\d{1,2}\.?$/.test(cell) || BULLET.test(`${cell} a`));
  const isOnlyNames = columns.every((column, place) => wordy.includes(place) || isCounter(column));
  if (
    !hasHeader &&
    !taken.length &&
    isOnlyNames &&
    areAllChildren(
      wordy.map((place) => columns[place]),
      body,
    )
  )
    return { full: wordy.slice(0, 1), another: wordy.slice(1) };
  const names = guessNames(columns, body, taken);
  taken.push(...Object.values(names).flat());
  const shaped = placesOf(
    columns,
    (column, place) => !taken.includes(place) && variety(column) > 1 && holdsGroups(column, true),
  );
  return { ...names, level, group: named.length ? named : shaped.slice(0, 1) };
}

/** A column of "van" and "de" belongs before the surname, whatever its heading. */
export function withParticles(roles: Roles, { rows }: Body): Roles {
  const columns = columnsOf(rows);
  const [place] = placesOf(
    columns,
    (column) => column.every(isParticle) && column.some((cell) => /^\p{Ll}/u.test(cell)),
  );
  if (place === undefined || roles.another?.length) return roles;
  const others = (places: number[] = []): number[] => places.filter((other) => other !== place);
  if (others(roles.last).length) return { ...roles, middle: [place], group: others(roles.group) };
  // With no headings, the surname was not looked for beyond this column.
  const [first] = [...(roles.first ?? []), ...(roles.full ?? [])];
  if (first !== place - 1 || !columns[place + 1]?.every(isWords)) return roles;
  const group = others(roles.group).filter((other) => other !== place + 1);
  return { level: roles.level, group, first: [first], middle: [place], last: [place + 1] };
}

export function headedRoles(header: string[], body: Body): Roles {
  const columns = columnsOf([header.map(() => ''), ...body.rows]);
  const headings = header.map(headingOf);
  const all = (...kinds: Kind[]): number[] =>
    headings
      .flatMap((heading, place) => (heading && kinds.includes(heading.kind) ? place : []))
      .sort((a, b) => headings[a]!.rank - headings[b]!.rank);
  // Two columns of one rank are not the same person's: the second may be a parent's.
  const best = (places: number[]): number[] =>
    places.filter((place, at) => !at || headings[place]!.rank !== headings[places[at - 1]]!.rank);
  // "Student" may head their numbers.
  const worded = (kind: Kind): number[] =>
    best(all(kind).filter((place) => columns[place].length && !mostly(columns[place], isCode)));
  const [full, first, middle, last, secondLast] = NAME_ROLES.map(worded);
  // A legal middle name is no part of what a child is called.
  const isMiddleUsed = first.every((place) => headings[place]!.rank) && headings[middle[0]]?.rank === 1;
  const roles: Roles = { full, first, middle: isMiddleUsed ? middle : [], last, secondLast };

  const name = worded('name');
  const part = [...first, ...last, ...secondLast];
  const isWhole =
    !part.length ||
    mostly(body.rows, (row) => part.some((place) => holdsWords(row[name[0]] ?? '', row[place]))) ||
    (!last.length &&
      first.every((place) => !headings[place]!.rank) &&
      !!columns[name[0]]?.every(hasSeveralWords));
  const hasLast = last.length + secondLast.length > 0;
  if (!full.length && !(first.length && hasLast)) roles[isWhole ? 'full' : hasLast ? 'first' : 'last'] = name;
  // A "Preferred name" is left empty where the "Name" will do.
  else if (!full.length && !isWhole && first.every((place) => !headings[place]!.rank)) first.push(...name);

  // A "Level" of school years, or of the teacher's own words, is at most a group.
  const level = all('level').filter(
    (place) => !columns[place].length || [...new Set(columns[place])].slice(0, 50).some(isNearLevel),
  );
  const years = all('level').filter((place) => !level.includes(place));
  const headed = [...all('group'), ...years].filter((place) => columns[place].length);
  const taken = [...Object.values(roles).flat(), ...level];
  const named = namedGroupColumn(columns, body.groups, taken);
  const isNamed = (place: number): boolean =>
    columns[place].some((cell) => body.groups.includes(folded(cell)));
  const group = [...headed.filter(isNamed), ...(all('group').length ? [] : named), ...headed].slice(0, 1);
  // One part of a name may have a heading that is not known, beside a part whose heading is.
  const hinted = placesOf(
    columns,
    (column, at) => !headings[at] && mayHeadName(header[at] ?? '') && column.every(isWords),
  );
  if (!roles.full!.length && first.length && !hasLast && !roles.last!.length) roles.last = hinted.slice(0, 1);
  if (hasLast && !roles.full!.length && !roles.first!.length)
    roles.first = [...hinted, last[0] + 1, last[0] - 1]
      .filter(
        (place) =>
          !headings[place] &&
          columns[place]?.length === body.rows.length &&
          columns[place].every(isWords) &&
          !holdsSexes(columns[place]) &&
          !holdsGroups(columns[place], true),
      )
      .slice(0, 1);
  const hasNames = NAME_ROLES.some((role) => roles[role]!.length);
  const names =
    hasNames || [...all('name', 'full')].length ? roles : guessNames(columns, body, [...level, ...group]);
  // Where every name is a code, such as "P01", the codes will do.
  if (!hasNames && names === roles) roles.full = all('name', 'full').slice(0, 1);
  return { ...names, level, group };
}
