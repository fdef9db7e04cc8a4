import { SourceMap } from 'node:module';
import { Failure } from '../../../shared/text/errors.ts';
import type { Bundle } from './compile.ts';
import { jitProblems } from './jit.ts';
import { type Names, nameProblems } from './names.ts';
import { orderProblems } from './order.ts';
import { syntaxProblems } from './syntax.ts';
import { type Problem, Tree } from './tree.ts';

export function problemsIn(code: string, names: Names): Problem[] {
  const tree = new Tree(code);
  const problems = [...syntaxProblems(tree), ...orderProblems(tree), ...jitProblems(tree)];
  return [...problems, ...nameProblems(tree, names)];
}

/** Refuses a bundle that would not do on the board what it does in Node, with a "file:line: why" for each cause. */
export function checkBundle({ code, sourceMap, names }: Bundle): void {
  const problems = problemsIn(code, names);
  if (!problems.length) return;
  const map = new SourceMap(JSON.parse(sourceMap));
  const placed = problems.flatMap(([node, message]) => {
    const lines = code.slice(0, node.start).split('\n');
    const entry = map.findEntry(lines.length - 1, lines.at(-1)!.length);
    return 'originalSource' in entry ? `${entry.originalSource}:${entry.originalLine + 1}: ${message}` : [];
  });
  // The bundler's own helpers have no source, and matter only if nothing of ours explains them.
  const lines = placed.length
    ? placed
    : problems.map(([, message]) => `In code that esbuild added: ${message}`);
  throw new Failure([...new Set(lines)].join('\n'));
}
