/**
 * Deals the minifier's names out again. It keeps a letter for locals all through the program if one deep function
 * needs it, which leaves few letters for globals. Here the most used globals get all the letters, and each function
 * reuses those of the globals that it does not mention.
 */
import { decode, encode } from '@jridgewell/sourcemap-codec';
import type { AnyNode, Identifier } from 'acorn';
import { Tree } from '../guards/tree.ts';
import { type Edit, edited } from './edits.ts';

function byUse(ids: Identifier[]): string[] {
  const uses = new Map<string, number>();
  for (const { name } of ids) uses.set(name, (uses.get(name) ?? 0) + 1);
  return [...uses.keys()].sort((a, b) => uses.get(b)! - uses.get(a)!);
}

/** A list for each top-level statement. */
function byStatement(tree: Tree, ids: Identifier[]): Identifier[][] {
  const lists = new Map<AnyNode, Identifier[]>();
  for (const id of ids) {
    let statement: AnyNode = id;
    while (tree.parentOf(statement).type !== 'Program') statement = tree.parentOf(statement);
    if (!lists.get(statement)?.push(id)) lists.set(statement, [id]);
  }
  return [...lists.values()];
}

const shortestFirst = (names: string[]): string[] => names.toSorted((a, b) => a.length - b.length);

function editFor(tree: Tree, id: Identifier, name: string): Edit {
  const parent = tree.parentOf(id);
  const isShorthand = parent.type === 'Property' && parent.shorthand && name !== id.name;
  return { start: id.start, end: id.end, text: isShorthand ? `${id.name}:${name}` : name };
}

/** Minified code is one line, so only the columns move. */
function shifted(sourceMap: string, edits: Edit[]): string {
  const map = JSON.parse(sourceMap) as { mappings: string };
  const lines = decode(map.mappings);
  let [passed, shift] = [0, 0];
  for (const segment of lines[0] ?? []) {
    for (; edits[passed]?.start < segment[0]; passed++)
      shift += edits[passed].text.length - (edits[passed].end - edits[passed].start);
    segment[0] += shift;
  }
  return JSON.stringify({ ...map, mappings: encode(lines) });
}

export function renamed(code: string, sourceMap: string): { code: string; sourceMap: string } {
  const tree = new Tree(code);
  const ours = tree.all('Identifier').filter((id) => tree.bindingOf(id));
  const isGlobal = (id: Identifier): boolean => !tree.bindingOf(id)!.scope.outer;
  const globals = byUse(ours.filter(isGlobal));
  const locals = byUse(ours.filter((id) => !isGlobal(id)));
  // Locals and globals start from opposite ends, so that packed functions still look alike and compress well.
  const forLocals = shortestFirst([...new Set([...locals, ...globals.toReversed()])]);
  const forGlobals = shortestFirst(forLocals.toReversed());
  const globalNames = new Map(globals.map((name, rank) => [name, forGlobals[rank]]));

  const editsIn = (ids: Identifier[]): Edit[] => {
    const taken = new Set(ids.filter(isGlobal).map(({ name }) => globalNames.get(name)));
    const free = forLocals.filter((name) => !taken.has(name));
    const used = new Set(ids.filter((id) => !isGlobal(id)).map(({ name }) => name));
    const own = locals.filter((name) => used.has(name));
    return ids.map((id) =>
      editFor(tree, id, isGlobal(id) ? globalNames.get(id.name)! : free[own.indexOf(id.name)]),
    );
  };
  const edits = byStatement(tree, ours)
    .flatMap(editsIn)
    .sort((a, b) => a.start - b.start);
  return { code: edited(code, edits), sourceMap: shifted(sourceMap, edits) };
}
