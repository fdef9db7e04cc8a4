import { type FunctionDeclaration, parse } from 'acorn';
import { NO_SEMICOLON } from '../../../shared/bundle/semicolons.ts';
import { directiveOf } from '../guards/tree.ts';
import { edited } from './edits.ts';

/** What follows the `=>`, if an arrow is the shorter way to write this function. */
function arrowBody(code: string, node: FunctionDeclaration): string | undefined {
  const [first] = node.body.body;
  if (first?.type === 'ReturnStatement' && first.argument?.type !== 'SequenceExpression') {
    const value = code.slice(first.start + 'return'.length, first.end).trimStart();
    // The line's end is how `unsqueeze` finds the value's.
    if (!/^\{|;/.test(value)) return `${value}\n`;
  }
  return node.params.length === 1 ? code.slice(node.body.start, node.end) + NO_SEMICOLON : undefined;
}

/** Writes top-level functions as arrows. */
export function withArrows(code: string): string {
  const edits = parse(code, { ecmaVersion: 'latest' }).body.flatMap((node) => {
    // A bracket after an arrow would carry it on.
    if (node.type !== 'FunctionDeclaration' || directiveOf(node) || /[([]/.test(code[node.end])) return [];
    const names = node.params.map(({ start, end }) => code.slice(start, end));
    const parameters = names.length === 1 ? names[0] : `(${names.join()})`;
    const body = arrowBody(code, node);
    return body ? { start: node.start, end: node.end, text: `${node.id.name}=${parameters}=>${body}` } : [];
  });
  return edited(code, edits);
}
