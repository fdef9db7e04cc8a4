/** Gives short names to what the minifier must leave long: builtins, their methods, and repeated constants. */
import type { AnyNode } from 'acorn';
import { isWordCharacter } from '../../../shared/bundle/tokens.ts';
import { nodesRunBy } from '../guards/calls.ts';
import { Tree, directiveOf, memberName } from '../guards/tree.ts';
import { type Edit, edited } from './edits.ts';
import { packedOnce } from './pack.ts';
import { BEST_NAMES, SHORT_METHODS } from './short-names.ts';
import { tokenise } from './tokenise.ts';

const NAME_LENGTH = 2;
/** A name takes two variables or more, so it must save this many bytes. */
const LEAST_SAVING = 4;
/** Builtins that need no `this`, and so work under any name. */
const FREE_STANDING =
  /^(Math\.\w+|String\.fromCharCode|E\.CRC32|E\.memoryArea|global\.require|\w+Array|digital\w+|analog\w+|getTime)$/;
/** Words, and values with few uses, are defined after the code: each name before a hot one makes that slower to find. */
const FEW_USES = 7;
const WORDS = /^".{5,}"$/;
const LENGTH = '"length"';

/** What a node could be abbreviated as standing for, if anything. */
function valueAt(tree: Tree, code: string, node: AnyNode): string | undefined {
  const text = code.slice(node.start, node.end);
  const parent = tree.parentOf(node);
  if (memberName(node) === 'length') return LENGTH;
  if (node.type !== 'Literal') return FREE_STANDING.test(text) ? text : undefined;
  const isBase64 = parent.type === 'CallExpression' && code.startsWith('atob(', parent.start);
  return isBase64 || parent.type === 'ExpressionStatement' ? undefined : text;
}

function editFor(code: string, node: AnyNode, value: string, name: string): Edit {
  const { start, end } = node;
  if (value === LENGTH) return { start: end - '.length'.length, end, text: `[${name}]` };
  const needsSpace = isWordCharacter(code[start - 1]);
  return { start, end, text: needsSpace ? ` ${name}` : name };
}

function* freeNames(code: string): Generator<string, never> {
  yield* BEST_NAMES;
  const taken = new Set(code.match(/[\w$]+/g));
  for (let count = 0; ; count++) {
    const name = String.fromCharCode(97 + Math.floor(count / 10)) + (count % 10);
    if (!taken.has(name)) yield name;
  }
}

/** Returns the code, and the definitions that go on either side of it. */
export function abbreviate(code: string): { before: string; code: string; after: string } {
  const tree = new Tree(code);
  // Compiled code looks its builtins up in a way of its own.
  const nodes = tree.owners
    .filter((owner) => directiveOf(owner) !== 'jit')
    .flatMap((owner) => tree.ownNodes(owner));
  const uses = new Map<string, AnyNode[]>();
  const edits: Edit[] = [];
  for (const node of nodes) {
    const value = valueAt(tree, code, node);
    if (value) uses.set(value, [...(uses.get(value) ?? []), node]);
    const method = SHORT_METHODS.find(({ name }) => name === memberName(node));
    if (method) edits.push({ start: node.end - method.name.length, end: node.end, text: method.letter });
  }

  const names = freeNames(code);
  const [early, late]: string[][] = [[], []];
  const atLoad = new Set(nodesRunBy(tree, tree.ownNodes(tree.owners[0]), () => true));
  for (const [value, places] of [...uses].sort(([, a], [, b]) => b.length - a.length)) {
    const size = tokenise(`(${value})`).length - 2;
    const each = value === LENGTH ? '.length'.length - '[]'.length - NAME_LENGTH : size - NAME_LENGTH;
    if (each * places.length - (NAME_LENGTH + '=,'.length + size) < LEAST_SAVING) continue;
    const name = names.next().value;
    const isRare = places.length < FEW_USES || (WORDS.test(value) && value !== LENGTH);
    const isLate = isRare && !places.some((node) => atLoad.has(node));
    (isLate ? late : early).push(`${name}=${value}`);
    edits.push(...places.map((node) => editFor(code, node, value, name)));
  }
  const prototypes = Object.entries({ String: '""', Array: '[]', ArrayBufferView: '$3' }).map(
    ([kind, sample]) => {
      const methods = SHORT_METHODS.filter(({ kinds }) => kinds.includes(kind));
      return `${kind}.prototype={${methods.map(({ letter, name }) => `${letter}:${sample}.${name}`).join()}};`;
    },
  );
  return {
    before: `${packedOnce(`$3=new Uint8Array(1);${prototypes.join('')}${early.join()}`)};`,
    code: edited(code, edits),
    after: late.length ? `${packedOnce(late.join())};` : '',
  };
}
