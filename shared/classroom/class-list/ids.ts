/** Finds the column by which a school tells its children apart. */
import { ADDRESS, filled, isCode, variety } from './shapes.ts';
import { folded, headingOf } from './vocabulary.ts';

/** A shorter number counts the rows or the register, and goes to another child when the list is sorted. */
const SHORTEST_ID = 3;

export interface NamedRow {
  name: string;
  cells: string[];
}

/** No value of the column stands beside two names, as a school's or a family's number would. */
function isOneChildEach(rows: NamedRow[], place: number): boolean {
  const owners = new Map<string, string>();
  const values = rows.filter(({ cells }) => cells[place]);
  const isOwn = ({ name, cells }: NamedRow): boolean => {
    const [value, owner] = [cells[place], folded(name)];
    const isId = value.length >= SHORTEST_ID && /^[\p{L}\d_-]+$/u.test(value) && isCode(value);
    if (!owners.has(value)) owners.set(value, owner);
    return isId && !/^\d+-\d+-\d+$/.test(value) && owners.get(value) === owner;
  };
  return values.length * 2 > rows.length && values.every(isOwn);
}

/** Only a column whose heading says so is trusted to mean the same child in next term's list. */
export function idPlace(rows: NamedRow[], header: string[]): number | undefined {
  return [...header.keys()]
    .filter((place) => headingOf(header[place])?.kind === 'id' && isOneChildEach(rows, place))
    .sort((a, b) => headingOf(header[a])!.rank - headingOf(header[b])!.rank)[0];
}

/** An export may have a row for each parent, assignment or meeting. Namesakes differ in their id or address. */
export function repeatsAmong<Some extends NamedRow>(rows: Some[], id: number | undefined): Some[] {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const canTell = id === undefined && variety(rows.map(({ name }) => name)) > 2;
  const likely = Array.from({ length: canTell ? width : 0 }, (_, place) => place).filter((place) =>
    isOneChildEach(rows, place),
  );
  const seen = new Set<string>();
  return rows.filter(({ name, cells }) => {
    const address = cells.find((cell) => ADDRESS.test(cell));
    const marks = id !== undefined && cells[id] ? [cells[id]] : [address, ...likely.map((at) => cells[at])];
    const keys = filled(marks).map((mark) => `${folded(name)} ${mark}`);
    const isRepeat = keys.some((key) => seen.has(key));
    for (const key of keys) seen.add(key);
    return isRepeat;
  });
}
