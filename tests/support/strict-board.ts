/** Rewrites the game so that the virtual board fails where Node would let pass what a Pico does not. */
import { declaredNames } from '../../firmware/host/guards/builtins.ts';
import { isWithin } from '../../firmware/host/guards/calls.ts';
import { Tree, isFunction, memberName } from '../../firmware/host/guards/tree.ts';
import { STACK_ROOM, stackCostOf } from '../firmware/guards/stack-costs.ts';
import { DIFFERING_CALLS, STRICT_CHECKS } from '../firmware/guards/strict-checks.ts';

const BUILTINS = [[], '', 0, () => 0, new Uint8Array(), Math, String].map(Object);
/** Longer than any name that the minifier makes. */
const PRELUDE = `const {${Object.keys(STRICT_CHECKS)
  .map((name) => `${name}: $$${name}`)
  .join()}} = $$checks;
let $$depth = 0, $$kept; const $$base = 0;`;

const isCall = (node) => node.type === 'CallExpression' || node.type === 'NewExpression';
const hasEffect = (node) => isCall(node) || /Assignment|Update/.test(node.type);

function isValueUsed(tree, node) {
  const parent = tree.parentOf(node);
  if (parent.type === 'ExpressionStatement') return false;
  if (parent.type === 'ForStatement') return parent.test === node;
  if (parent.type === 'SequenceExpression')
    return parent.expressions.at(-1) === node && isValueUsed(tree, parent);
  const isBranch = /Logical|Conditional/.test(parent.type) && parent.left !== node && parent.test !== node;
  return !isBranch || isValueUsed(tree, parent);
}

/** Each rule notes text to put around or in place of nodes, and `print` puts it all together. */
class Rewriter {
  #wrappers = new Map();
  #replacements = new Map();
  #children = new Map();

  constructor(code) {
    this.code = code;
    this.tree = new Tree(code);
    for (const node of this.tree.owners.flatMap((owner) => this.tree.ownNodes(owner))) {
      const parent = this.tree.parentOf(node);
      if (!this.#children.get(parent)?.push(node)) this.#children.set(parent, [node]);
    }
  }

  /** `around` is given the node's text with the earlier wrappers on. */
  wrap(node, around) {
    this.#wrappers.set(node, [...(this.#wrappers.get(node) ?? []), around]);
  }

  /** The commas of a sequence must not read as more arguments. */
  check(node, name, ...more) {
    this.wrap(node, (text) => `($$${name}((${text}), ${[...more, node.start].join()}))`);
  }

  replace(node, make) {
    this.#replacements.set(node, make);
  }

  print(node) {
    const text = this.#replacements.get(node)?.() ?? this.#printParts(node);
    return (this.#wrappers.get(node) ?? []).reduce((inner, around) => around(inner), text);
  }

  contains(outer, test) {
    const nodes = this.tree.ownNodes(this.tree.scopeOf(outer).owner);
    return nodes.some((node) => isWithin(node, outer) && test(node));
  }

  #printParts(node) {
    let [text, at] = ['', node.start];
    for (const child of (this.#children.get(node) ?? []).sort((a, b) => a.start - b.start)) {
      text += this.code.slice(at, child.start) + this.print(child);
      at = child.end;
    }
    return text + this.code.slice(at, node.end);
  }
}

function guardMembers(out) {
  for (const node of out.tree.all('MemberExpression')) {
    const { object, property } = node;
    const parent = out.tree.parentOf(node);
    const isWritten = /Assignment|Update/.test(parent.type) && parent.right !== node;
    const name = memberName(node);
    if (object.type === 'Super') continue;
    if (node.computed || (isWritten && name === 'length')) {
      const key = () => (name ? '"length"' : `(${out.print(property)})`);
      const check = isWritten ? '$$keyToWrite' : '$$index';
      // One temporary will do, since it is read again before the index is worked out.
      out.replace(node, () => `($$kept = (${out.print(object)}))[${check}($$kept, ${key()}, ${node.start})]`);
      if (isWritten && parent.operator === '=' && isValueUsed(out.tree, parent))
        out.replace(
          parent,
          () => `($$store((${out.print(object)}), ${key()}, (${out.print(parent.right)}), ${node.start}))`,
        );
    } else if (Object.hasOwn(DIFFERING_CALLS, name) && parent.callee === node) {
      const values = () => parent.arguments.map((value) => `(${out.print(value)})`).join();
      out.replace(parent, () => `($$call((${out.print(object)}), "${name}", [${values()}], ${node.start}))`);
    } else if (name !== 'length' && BUILTINS.some((builtin) => name in builtin)) {
      out.check(object, 'member', JSON.stringify(name));
      if (name === 'fromCharCode') parent.arguments?.forEach((code) => out.check(code, 'character'));
    }
  }
}

function guardOperators(out) {
  for (const node of out.tree.all('BinaryExpression', 'AssignmentExpression')) {
    const { left, right, operator } = node;
    const isCompound = node.type === 'AssignmentExpression' && operator !== '=';
    if (isCompound && out.contains(right, hasEffect) && !out.contains(left, hasEffect)) {
      const target = out.code.slice(left.start, left.end);
      out.wrap(right, (text) => `$$unchanged(${target}, (${text}), ${target}, ${node.start})`);
    }
    if (/<<|>>/.test(operator) && !(right.value < 32)) out.check(right, 'shift');
  }
  for (const node of out.tree.all('UnaryExpression'))
    if (node.operator === '+') out.check(node.argument, 'number');
  for (const call of out.tree.all('CallExpression'))
    if (call.callee.name === 'String') out.check(call.arguments[0], 'text');
}

function guardGlobals(out) {
  const declared = declaredNames(out.board).globals;
  for (const id of out.tree.all('Identifier')) {
    if (out.tree.bindingOf(id) || declared.has(id.name)) continue;
    // A property of the fault's result, so that it may stand on the left of an assignment.
    out.replace(id, () => `($$undeclared("${id.name}", ${id.start})).never`);
  }
}

/** Each call sets the depth just before it is made, and each function that calls puts it back as it ends. */
function guardStack(out) {
  for (const owner of out.tree.owners) {
    const calls = out.tree.ownNodes(owner).filter(isCall);
    for (const call of calls) {
      const descend = `$$depth = $$base + ${stackCostOf(out.tree, out.code, call)}`;
      const last = call.arguments.at(-1);
      if (last) out.wrap(last, (text) => `($$kept = (${text}), ${descend}, $$kept)`);
      else out.wrap(call, (text) => `(${descend}, ${text})`);
    }
    if (!isFunction(owner) || !calls.length) continue;
    const enter = `const $$base = $$depth; if ($$base > ${STACK_ROOM}) $$overflow(${owner.start});`;
    const guarded = (body) => `{ ${enter} try { ${body} } finally { $$depth = $$base } }`;
    // As a call, since an arrow's body may stand in parentheses.
    out.wrap(owner.body, (text) =>
      owner.expression ? `(() => ${guarded(`return ${text}`)})()` : guarded(text),
    );
  }
}

function rewrite(code, board) {
  const out = Object.assign(new Rewriter(code), { board });
  for (const guard of [guardMembers, guardOperators, guardGlobals, guardStack]) guard(out);
  // Inside a function, V8 finds the game's names much faster than at the top of an eval.
  return `(() => { ${PRELUDE} try { ${out.print(out.tree.owners[0])} } finally { $$depth = 0 } })()`;
}

const rewritten = new Map();

export const strictBoard = (board) => ({
  rewrite(code) {
    if (!rewritten.has(code)) rewritten.set(code, rewrite(code, board));
    return rewritten.get(code);
  },
  globals: () => ({ $$checks: STRICT_CHECKS }),
});

export const STRICT_BOARD = strictBoard('pico');
