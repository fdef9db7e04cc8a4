// What Espruino's compiler (src/jsjit.c) refuses or gets wrong in a function that starts with "jit".
import type { AnyNode } from 'acorn';
import { LATE_READ, mayChange } from './order.ts';
import { type Binding, type Problem, type Tree, directiveOf, isFunction, memberName } from './tree.ts';

const COMPILED = new Set(
  `Identifier Literal ThisExpression ArrayExpression ObjectExpression Property MemberExpression CallExpression
  UpdateExpression UnaryExpression BinaryExpression LogicalExpression ConditionalExpression AssignmentExpression
  SequenceExpression ExpressionStatement BlockStatement EmptyStatement VariableDeclaration VariableDeclarator
  IfStatement ForStatement WhileStatement DoWhileStatement ReturnStatement`.split(/\s+/),
);

const MOVE_OUT = 'Do that in a function without "jit"';
const UNCOMPILED: Record<string, [what: string, instead: string]> = {
  BreakStatement: ['break', 'End the loop through its condition, or return'],
  ContinueStatement: ['continue', 'Put the rest of the loop in an if'],
  SwitchStatement: ['switch', 'Use if, or a table'],
  ForOfStatement: ['for-of', 'Count with an index'],
  NewExpression: ['new', MOVE_OUT],
  TryStatement: ['try', MOVE_OUT],
  ThrowStatement: ['throw', MOVE_OUT],
  void: ['undefined or void, which can crash the CPU', 'Use 0 or -1 for "none"'],
  '??': ['??', 'Use || or ?:'],
  typeof: ['typeof', MOVE_OUT],
  delete: ['delete', MOVE_OUT],
  in: ['in', MOVE_OUT],
  instanceof: ['instanceof', MOVE_OUT],
};

/** The compiler calls a builtin of one parameter directly, and cannot pass it a number. */
const DIRECT_CALLS = /^Math\.(abs|ceil|floor)$/;

function uncompiled(tree: Tree, node: AnyNode): [what: string, instead: string] | undefined {
  const listed = UNCOMPILED['operator' in node ? node.operator : node.type];
  if (listed) return listed;
  if (isFunction(node)) return ['an inner function', 'Declare it outside'];
  if (!COMPILED.has(node.type)) return [`a ${node.type}`, MOVE_OUT];
  if (node.type === 'ForStatement' && !node.test) return ['a loop without a condition', 'Give it one'];
  if (node.type === 'Property' && node.shorthand) return ['the shorthand {x}', MOVE_OUT];
  if (
    node.type === 'Literal' &&
    typeof node.value === 'number' &&
    node.value >= 2 ** 31 &&
    node.value < 2 ** 32
  )
    return ['a number from 2^31 to 2^32, and makes it negative', 'Pass it in'];
  if (node.type === 'MemberExpression' && node.object.type === 'Identifier' && !tree.bindingOf(node.object)) {
    const name = `${node.object.name}.${memberName(node)}`;
    if (DIRECT_CALLS.test(name)) return [name, 'Use | 0 or ?:'];
    // One of a single parameter would be given the text "E" in place of it.
    if (node.object.name === 'E') return [name, 'Give it a name of its own, outside'];
  }
  return undefined;
}

/** The compiler has no blocks: each name is one variable for the whole call. */
function scopeProblem(tree: Tree, { id, declaration, scope }: Binding): string | undefined {
  if (scope.node === scope.owner || declaration.type !== 'VariableDeclarator') return undefined;
  const list = tree.parentOf(declaration);
  if (list.type === 'VariableDeclaration' && list.kind === 'const')
    return 'a const in a block stays constant at the next turn. Use let';
  const isOuter = (node: AnyNode): boolean => {
    if (node.type !== 'Identifier' || node.name !== id.name) return false;
    const home = tree.bindingOf(node)?.scope.node;
    return !home || (home !== scope.node && home.start <= scope.node.start && home.end >= scope.node.end);
  };
  if (tree.ownNodes(scope.owner).some(isOuter))
    return 'a let in a block overwrites the outer one of its name. Give it another name';
  if (!declaration.init && scope.node.type === 'BlockStatement')
    return 'a let in a block keeps its last value. Give it a first value, or declare it at the top';
  return undefined;
}

export function* jitProblems(tree: Tree): Generator<Problem> {
  for (const owner of tree.owners.filter((node) => directiveOf(node) === 'jit')) {
    for (const node of tree.ownNodes(owner)) {
      const refusal = uncompiled(tree, node);
      if (refusal) yield [node, `"jit" cannot compile ${refusal[0]}. ${refusal[1]}.`];
      if (node.type === 'BinaryExpression' && mayChange(tree, node.left, node.right)) yield [node, LATE_READ];
    }
    for (const binding of tree.bindings.filter(({ scope }) => scope.owner === owner)) {
      const problem = scopeProblem(tree, binding);
      if (problem) yield [binding.id, `Under "jit", ${problem}.`];
    }
  }
}
