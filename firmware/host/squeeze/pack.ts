/** Keeps tables, and the functions that begin with `'packed';`, compressed until they are needed. */
import type { Bytes } from '../../../shared/engine/bytes.ts';
import { Failure } from '../../../shared/text/errors.ts';
import { compress } from '../../../shared/bundle/heatshrink.ts';
import { constantFor } from '../../../shared/bundle/tokens.ts';
import { PACKED_START } from '../../../shared/bundle/unsqueeze.ts';
import { Tree, directiveOf } from '../guards/tree.ts';
import { type Edit, edited } from './edits.ts';
import { tokenise } from './tokenise.ts';

const packOf = (bytes: Bytes): string => constantFor(compress(bytes));

/** Code that runs once, as the game loads. */
export const packedOnce = (code: string): string => `eval($0(${packOf(tokenise(code))}))`;

function packedTables(tree: Tree, code: string): Edit[] {
  return tree.all('NewExpression').flatMap((node) => {
    if (tree.scopeOf(node).outer || node.arguments[0]?.type !== 'ArrayExpression') return [];
    const table = code.slice(node.start, node.end);
    const text = packedOnce(table);
    return tokenise(text).length < tokenise(table).length ? { start: node.start, end: node.end, text } : [];
  });
}

export function pack(code: string): string {
  const tree = new Tree(code);
  const packed = tree
    .all('FunctionDeclaration')
    .filter((node) => directiveOf(node) === 'packed' && tree.parentOf(node).type === 'Program');
  return edited(
    code,
    packedTables(tree, code).concat(
      packed.map(({ id, params, start, end }) => {
        if (params.length > 1) throw new Failure('A packed function can have one parameter at most.');
        const arrow = code.slice(id!.end, end).replace(PACKED_START, '=>{');
        const [parameter, argument] = params.length ? ['$3', ',$3'] : ['()', ''];
        return { start, end, text: `${id!.name}=${parameter}=>$1(${packOf(tokenise(arrow))}${argument});` };
      }),
    ),
  );
}
