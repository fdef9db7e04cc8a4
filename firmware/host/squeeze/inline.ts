/** Writes each function of one expression that is called only once in the call's place. A function takes 7 variables. */
import type { AnyNode, CallExpression, FunctionDeclaration, Identifier } from 'acorn';
import { isWithin } from '../guards/calls.ts';
import { mayChange } from '../guards/order.ts';
import { Tree, directiveOf, isFunction } from '../guards/tree.ts';
import { type Edit, edited } from './edits.ts';

/** Nothing if the call would then do or give anything else. */
function expressionFor(tree: Tree, callee: FunctionDeclaration, call: CallExpression): AnyNode | undefined {
  const [only, more] = callee.body.body;
  const isUnused = tree.parentOf(call).type === 'ExpressionStatement';
  const body =
    only?.type === 'ReturnStatement'
      ? only.argument
      : isUnused && only?.type === 'ExpressionStatement' && only.expression;
  if (!body || more || callee.async || call.arguments.length !== callee.params.length) return undefined;
  const isSteady = (node: AnyNode): boolean =>
    node.type === 'Literal' || (node.type === 'Identifier' && !mayChange(tree, node, body));
  const isPlain = (node: AnyNode): boolean => !isFunction(node) && !/Property|This|Yield/.test(node.type);
  const isSafe =
    [...call.arguments, ...callee.params].every(isSteady) && tree.ownNodes(callee).every(isPlain);
  return isSafe && directiveOf(tree.scopeOf(call).owner) !== 'jit' ? body : undefined;
}

/** Takes esbuild's readable output, in which no inner name hides an outer one. Every line stays in its place. */
export function withSingleCallsInlined(code: string): string {
  const tree = new Tree(code);
  const uses = new Map<AnyNode | undefined, Identifier[]>();
  for (const id of tree.all('Identifier')) {
    const declaration = tree.bindingOf(id)?.declaration;
    if (!uses.get(declaration)?.push(id)) uses.set(declaration, [id]);
  }
  const edits: Edit[] = [];
  const blanked = (node: AnyNode): string => code.slice(node.start, node.end).replace(/./g, '');
  for (const callee of tree.all('FunctionDeclaration')) {
    // A parameter has its function for a declaration too.
    const [own, other] = [true, false].map((isOwn) =>
      uses.get(callee)!.filter((id) => (id.name === callee.id!.name) === isOwn && id !== callee.id),
    );
    const call = own.length === 1 ? tree.parentOf(own[0]) : undefined;
    if (call?.type !== 'CallExpression' || call.callee !== own[0] || isWithin(call, callee)) continue;
    const body = expressionFor(tree, callee as FunctionDeclaration, call);
    const overlaps = (edit: Edit): boolean =>
      [call, callee].some(({ start, end }) => start < edit.end && end > edit.start);
    // The body goes on one line, so it must hold no comment that runs to the end of a line.
    if (!body || edits.some(overlaps) || code.slice(body.start, body.end).includes('//')) continue;
    const values = other
      .filter((id) => isWithin(id, body))
      .map(({ name, start, end }) => {
        const value = call.arguments[callee.params.findIndex((param) => (param as Identifier).name === name)];
        return {
          start: start - body.start,
          end: end - body.start,
          text: `(${code.slice(value.start, value.end)})`,
        };
      });
    const text = edited(code.slice(body.start, body.end), values).replaceAll('\n', ' ');
    edits.push(
      { start: call.start, end: call.end, text: `(${text})${blanked(call)}` },
      { start: callee.start, end: callee.end, text: blanked(callee) },
    );
  }
  return edited(code, edits);
}
