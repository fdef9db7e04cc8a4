// Builtins that the Pico lacks or that differ there, and names of ours that clash with its own.
import type { AnyNode } from 'acorn';
import { type BoardName, DEFAULT_BOARD } from '../../profiles/boards.ts';
import { BUILDS } from '../../profiles/builds.ts';
import { type Problem, type Tree, memberName } from './tree.ts';

export interface Names {
  board?: BoardName;
  declaredGlobals: Set<string>;
  /** What each shortened property was called. */
  longNames: Map<string, string>;
}

const ADVICE: [names: string, advice: string][] = [
  ['Map Set', 'is missing on Espruino. Use an array, or a typed array of flags'],
  ['WeakMap WeakSet', "is missing on Espruino, and #private members need it. Use TypeScript's private"],
  ['Symbol', 'is missing on Espruino. Use a const enum'],
  [
    'Array',
    'differs on Espruino, which has no Array.from either. Start with [] and push, or use a typed array',
  ],
  ['Object', 'has no freeze on Espruino, and lists keys in another order. Use readonly, or an array'],
  ['Number', 'has no isInteger on Espruino, and reads "010" as 8. Use x % 1 === 0, or charCodeAt'],
  ['Error', 'cannot be extended on Espruino. Throw a string'],
  ['RegExp', 'silently fails to match on Espruino. Use indexOf, split or charCodeAt'],
  ['arguments', 'has another length on Espruino. Name the parameters'],
  ['.pow .sqrt .exp .log', 'is inexact on Espruino, even for whole numbers. Multiply, or use a table'],
  ['.sin .cos .tan .asin .acos .atan .atan2', 'is inexact on Espruino. Use a table'],
  ['.round', 'rounds -2.5 to -3 on Espruino. Use Math.floor(x + 0.5)'],
  ['.trunc', 'is missing on Espruino. Use x | 0'],
  ['.imul', 'is missing on Espruino. Keep the product under 2^53, and use %'],
  ['.at', 'is missing on Espruino. Use list[list.length - 1]'],
  ['.flatMap .flat', 'is missing on Espruino. Use forEach and push'],
  ['.copyWithin', 'is missing on Espruino. Use set with a subarray'],
];

const HOST_KINDS = [Array, String, Number, Function, Uint8Array].map((kind): object => kind.prototype);

function adviceOn(name: string): string {
  const advice = ADVICE.find(([names]) => names.split(' ').includes(name))?.[1];
  const general =
    'is not declared for the board. Do without it, or check it on the Pico and declare it in firmware/board/types';
  return `${name} ${advice ?? general}.`;
}

function definedProperties(tree: Tree): Set<string | undefined> {
  const keys = tree.all('Property', 'MethodDefinition', 'PropertyDefinition').map(({ key }) => key);
  return new Set([
    ...keys.map((key) => (key.type === 'Identifier' ? key.name : undefined)),
    ...tree.all('AssignmentExpression').map(({ left }) => memberName(left)),
  ]);
}

export function* nameProblems(tree: Tree, { board, declaredGlobals, longNames }: Names): Generator<Problem> {
  const { PIN_NAMES, BOARD_GLOBALS } = BUILDS[board ?? DEFAULT_BOARD];
  const isGlobal = (node: AnyNode): boolean => node.type === 'Identifier' && !tree.bindingOf(node);
  for (const { id, scope } of tree.bindings) {
    if (PIN_NAMES.has(id.name))
      yield [id, `${id.name} is named like a pin, which Espruino takes it for. Give it another name.`];
    if (!scope.outer && BOARD_GLOBALS.has(id.name))
      yield [
        id,
        `${id.name} would hide Espruino's own, as top-level names are global. Give it another name.`,
      ];
  }
  for (const id of tree.all('Identifier'))
    if (isGlobal(id) && !declaredGlobals.has(id.name)) yield [id, adviceOn(id.name)];

  // A property is shortened unless it is declared, so a shortened one of a builtin is undeclared.
  const defined = definedProperties(tree);
  for (const node of tree.all('MemberExpression')) {
    const name = memberName(node);
    const longName = name && longNames.get(name);
    if (!longName) continue;
    const isOfBuiltin =
      node.object.type === 'Identifier' && isGlobal(node.object)
        ? declaredGlobals.has(node.object.name)
        : !defined.has(name) && HOST_KINDS.some((kind) => longName in kind);
    if (isOfBuiltin) yield [node.property, adviceOn(`.${longName}`)];
  }
}
