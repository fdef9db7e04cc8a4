/**
 * Small programs that go wrong on the Pico, each with the words of the guard that stops it. They are plain
 * JavaScript on one line, so that the tests in tests/pico can run the same text on the real firmware.
 */
const jit = (body, call = 'f(2)') => `function f(x) { "jit"; ${body} } print(${call});`;
const missing = (name, call, advice) => [name, `var list = [1, 2], n = 2.5; print(${call});`, advice];

// prettier-ignore
export const REFUSED_BY_BUILD = [
  ['a closure over a for-let variable', 'var fs = []; for (let i = 0; i < 2; i++) fs.push(() => i); print(fs[0]());', /last value\. Copy it/],
  ['a closure over a for-of variable', 'var fs = []; for (const i of [1, 2]) fs.push(() => i); print(fs[0]());', /last value\. Copy it/],
  ['+= with a call that changes its left', 'var s = 1; function g() { s = 10; } function f() { g(); return 1; } s += f(); print(s);', /reads afterwards\. Put/],
  ['the same on a property', 'var o = { n: 1 }; function f() { o.n = 10; return 1; } o.n += f(); print(o.n);', /reads afterwards\. Put/],
  ['Math.pow', 'var n = 2; print(Math.pow(n, -1022) > 0, Math.pow(n + 1, 30) % 10, Math.pow(n + 47, 0.5) === 7);', /pow is inexact.*Multiply/],
  ['**', 'var n = 3; print(n ** 30 % 10);', /\*\* is inexact.*Multiply/],
  ['Math.sqrt', 'var wrong = 0; for (var n = 1; n < 30; n++) if (Math.sqrt(n * n) !== n) wrong++; print(wrong);', /sqrt is inexact/],
  ['trigonometry', 'var n = 0; print(Math.cos(n) === 1, Math.sin(n + 1) === 0.8414709848078965, Math.atan(n + 1) * 4 === 3.141592653589793);', /cos is inexact.*table/],
  ['Math.round', 'var n = -2.5; print(Math.round(n));', /to -3.*Math\.floor/],
  ['a shift by 32', 'var n = 1; print(n << 32);', /outside 0\.\.31/],
  ['for-in', 'var o = { 2: 0, 1: 0 }; for (var key in o) print(key);', /insertion order.*array/],
  ['Object.keys', 'print(Object.keys({ 2: 0, 1: 0 }).join());', /another order/],
  ['a regular expression with {n}', 'print(/a{2}/.test("aa"));', /fail to match.*indexOf/],
  ['a regular expression with ?', 'print(/ab?c/.test("ac"));', /fail to match.*indexOf/],
  ['a repeated group', 'print(/^(ab)+$/.test("abab"));', /fail to match.*indexOf/],
  ['new Array(2).map', 'var calls = 0; new Array(2).map(() => calls++); print(calls, new Array(2).map(() => 1).length);', /Array differs.*push/],
  ['arguments', 'function f(a, b) { return arguments.length; } print(f(1));', /another length.*Name the/],
  ['extends Error', 'class Oops extends Error {} print(new Oops("why").message);', /cannot be extended/],
  ['var before its declaration', 'function f() { print(n); var n = 1; } f();', /hoists none\. Declare it first/],
  ['a character above 255', 'var s = "\\u20ac"; print(s.charCodeAt(0));', /above 255/],
  ['UTF-8 in the source', 'var s = "€"; print(s.length);', /above 255/],
  ['a negative index', 'var t = new Uint8Array(2); print(t[-1]);', /negative or fractional/],
  ['a fractional index', 'var t = new Uint8Array(2); print(t[0.5]);', /negative or fractional/],
  ['a comma in an index', 'var a = [1, 2]; print(a[print(0), 1]);', /comma inside an index/],
  ['assigning length', 'var a = [1]; a.length = 0; print(a.length);', /length cannot be assigned.*new array/],
  ['a call before the declaration', 'function f() { return g() + g(); function g() { return 1; } } print(f());', /hoists none/],
  ['a call that needs a later function', 'function f() { return g(); } print(f()); function g() { return 1; }', /hoists none/],
  ['array destructuring', 'var pair = [1, 2]; var [a, b] = pair; print(a, b);', /no destructuring\. Read each/],
  ['object destructuring', 'var o = { n: 1 }; var { n } = o; print(n);', /no destructuring/],
  ['array spread', 'var a = [1]; print([...a].length);', /no spread\. Use concat/],
  ['object spread', 'var o = { n: 1 }; print({ ...o }.n);', /no spread/],
  ['rest parameters', 'function f(...all) { return all.length; } print(f(1));', /no rest.*array/],
  ['default parameters', 'function f(n = 1) { return n; } print(f());', /no default.*\?\?/],
  ['a computed key', 'var key = "k"; print({ [key]: 1 }[key]);', /no computed keys/],
  ['a label', 'outer: for (var i = 0; i < 2; i++) for (var j = 0; j < 2; j++) { print(j); if (j) break outer; }', /no labels/],
  ['case after default', 'var n = 1; switch (n) { case 3: print(3); break; default: print(0); case 1: print(1); break; case 2: print(2); }', /default last/],
  ['a generator', 'function* f() { yield 1; } print(f().next().value);', /no generators/],
  ['async', 'async function f() { print(1); } f();', /no async.*callback/],
  ['#private', 'class Box { #n = 1; get() { return this.#n; } } print(new Box().get());', /#private.*TypeScript's private/],
  ['an inherited static method', 'class Up { static f() { return 1; } } class Down extends Up {} print(Down.f());', /not inherited/],
  ['three levels of super', 'class P { f() { return 1; } } class Q extends P { f() { return super.f(); } } class R extends Q { f() { return super.f(); } } print(new R().f());', /Three levels/],
  missing('Map', 'new Map().size', /Map is missing.*array/),
  missing('Set', 'new Set().size', /Set is missing.*array/),
  missing('Symbol', 'typeof Symbol()', /Symbol is missing.*enum/),
  missing('Math.imul', 'Math.imul(n, 3)', /imul is missing/),
  missing('Math.trunc', 'Math.trunc(n)', /trunc is missing.*\| 0/),
  missing('Number.isInteger', 'Number.isInteger(n)', /no isInteger/),
  missing('Object.freeze', 'Object.freeze(list).length', /no freeze/),
  missing('Array.from', 'Array.from(list).length', /no Array\.from/),
  missing('at', 'list.at(-1)', /at is missing/),
  missing('flatMap', 'list.flatMap((x) => x).length', /flatMap is missing/),
  missing('copyWithin', 'new Uint8Array(list).copyWithin(0, 1)[0]', /copyWithin is missing.*subarray/),
  missing('any other undeclared builtin', 'list.findLast((x) => x)', /findLast is not declared.*firmware\/board\/types/),
  missing('any other undeclared global', 'structuredClone(n)', /structuredClone is not declared/),
  ['break under "jit"', jit('for (; x < 9; x++) { print(x); if (x > 2) { print(1); break; } print(0); } return x;'), /compile break\. End/],
  ['continue under "jit"', jit('for (; x < 4; x++) { if (x > 1) { print(1); if (x > 2) continue; print(2); } print(0); } return x;'), /compile continue/],
  ['switch under "jit"', jit('switch (x) { case 1: return 5; case 2: return 6; case 3: return 7; } return 0;'), /compile switch/],
  ['for-of under "jit"', jit('for (var n of [1]) x += n; return x;'), /compile for-of/],
  ['a loop without a condition under "jit"', jit('var n = 0; for (;;) { if (++n > 3) return n; }'), /without a condition/],
  ['undefined under "jit"', jit('return x > 1 ? void 0 : 1;'), /crash the CPU/],
  ['an inner function under "jit"', jit('return [x].map((n) => n)[0];'), /inner function/],
  ['typeof under "jit"', jit('return typeof x;'), /compile typeof/],
  ['?? under "jit"', jit('return x ?? 1;'), /compile \?\?/],
  ['new under "jit"', jit('return new Uint8Array(x).length;'), /compile new/],
  ['in under "jit"', jit('return x in [1];'), /compile in\./],
  ['instanceof under "jit"', jit('return x instanceof Uint8Array;'), /compile instanceof/],
  ['delete under "jit"', jit('return delete x[0];', 'f([1])'), /compile delete/],
  ['try under "jit"', jit('try { print(x); } finally { print(0); } return x;'), /compile try/],
  ['throw under "jit"', jit('if (!x) throw "no"; return x;'), /compile throw/],
  ['Math.floor under "jit"', jit('return Math.floor(x);'), /compile Math\.floor/],
  ['Math.abs under "jit"', jit('return Math.abs(x);'), /compile Math\.abs/],
  ['Math.ceil under "jit"', jit('return Math.ceil(x);'), /compile Math\.ceil/],
  ['E.CRC32 under "jit"', jit('return E.CRC32(x) === E.CRC32(x + x);', 'f("a")'), /compile E\.CRC32/],
  ['a number of 32 bits under "jit"', jit('return x + 4294967290;'), /makes it negative/],
  ['+ with a right side that changes the left under "jit"', jit('return x + x++;'), /reads afterwards/],
  ['a let without a value in a block under "jit"', jit('var s = ""; for (; x < 4; x++) { let n; if (x < 3) n = 1; s += n; } return s;'), /keeps its last value/],
];

/** The minifier rewrites these into something safe. They are refused in case it ever makes one. */
// prettier-ignore
export const REFUSED_IF_MINIFIED_SO = [
  ['a parameter named like a pin', 'var f = B3 => B3 + 1; print(f(1));', /named like a pin/],
  ['a top-level name that hides a builtin', 'var E = 1, key = "E"; print(global[key] === E);', /would hide Espruino's own/],
  ['a shadowed let under "jit"', jit('let n = 1; if (x) { let n = 5; x += n; } return n;'), /overwrites the outer/],
  ['a const in a loop under "jit"', jit('for (; x < 4; x++) { const n = x; } return x;'), /stays constant/],
  ['shorthand under "jit"', jit('return { x }.x;'), /shorthand/],
];

const descend = (body, depth) =>
  `var n = 0, one = [0]; function f() { if (++n >= ${depth}) return 0; ${body} } f(); print(n);`;

/** How a function may call itself, and the depth at which the Pico's stack ends. */
const STACK_DEPTHS = [
  ['f();', 80],
  ['return 1 + f();', 56],
  ['for (var i = 0; i < 1; i++) { if (n) { f(); } }', 42],
  ['String(f());', 43],
  ['one.forEach(() => f());', 22],
].map(([body, depth]) => ({
  body,
  depth,
  safe: descend(body, Math.floor(depth * 0.8)),
  tooDeep: descend(body, depth + 4),
}));

/** Only the values show these to be wrong, so the strict board is the guard. */
// prettier-ignore
export const FAULTS_AT_RUN_TIME = [
  ['a negative index of a typed array', 'var t = new Uint8Array(2), i = -1; print(t[i]);', /index -1 .* throws/],
  ['a write at a negative index', 'var t = new Uint8Array(2), i = -1; t[i] = 1; print(t[0]);', /index -1 .* throws/],
  ['a fractional index of a typed array', 'var t = new Int16Array(2), i = 1; print(t[i / 2]);', /index 0\.5 .* throws/],
  ['an undefined index of a typed array', 'var t = new Uint8Array(2), i; print(t[i]);', /index undefined .* throws/],
  ['a negative index of a string', 'var s = "abc", i = -1; print(s[i]);', /index -1 .* throws/],
  ['a fractional index of a string', 'var s = "abc", i = 0.5; print(s[i]);', /index 0\.5 .* throws/],
  ['assigning length', 'var a = [1]; a.length = 0; print(a.length);', /length cannot be assigned/],
  ['assigning length by its name', 'var a = [1], key = "length"; a[key] = 0; print(a.length);', /length cannot be assigned/],
  ['a shift by 32', 'var n = 32; print(1 << n);', /shift by 32/],
  ['a negative shift', 'var n = -1, m = 1; m <<= n; print(m);', /shift by -1/],
  ['a character above 255', 'var n = 300; print(String.fromCharCode(65, n).charCodeAt(1));', /character 300/],
  ['slice of a typed array', 'var copy = new Uint8Array(1).slice(); copy[0] = 300; print(copy[0]);', /plain Array.*new Uint8Array/],
  ['lastIndexOf of an array', 'print([1, 1].lastIndexOf(1));', /lastIndexOf .* not declared for Array/],
  ['a method reached by its name', 'var key = "at"; print([1][key](0));', /at .* not declared for Array/],
  ['a missing part of Math', 'print(Math.trunc(2.5));', /trunc .* not declared for Math/],
  ['the value of an assignment that did not fit', 'var t = new Uint8Array(1), x; x = t[0] = 300; print(x);', /worth 44 .* not 300/],
  ['a sort with ties', 'print(["a1", "b1", "c0", "d1", "e0", "f1"].sort((a, b) => a[1] - b[1]).join(""));', /not stable/],
  ['a subarray that ends past the end', 'print(new Uint8Array(2).subarray(1, 9).length);', /subarray.*past the end/],
  ['looking for a fraction in a typed array', 'print(new Uint8Array([1]).indexOf(1.5));', /indexOf.*fraction/],
  ['looking for nothing in an empty string', 'print("".includes(""));', /includes.*empty/],
  ['toFixed that carries', 'print((3.96).toFixed(1));', /toFixed.*carry/],
  ['a long fraction as text', 'print(String(1 / 3));', /11 digits/],
  ['a number with a leading zero', 'var s = "010"; print(+s);', /octal/],
  ['+= with a callback that changes its left', 'var s = 1; function add(f) { s += f(); } add(() => (s = 10)); print(s);', /reads afterwards/],
  ['+= with a call that changes its element', 'var t = [1]; function f() { return ++t[0]; } t[0] += f(); print(t[0]);', /reads afterwards/],
  ['an undeclared global', 'print(new Map().size);', /Map is not declared/],
  ...STACK_DEPTHS.map(({ body, tooDeep }) => [`too deep a stack of ${body}`, tooDeep, /stack/]),
];

/** Near misses, which every guard must let through and which the Pico gets right. */
// prettier-ignore
export const SAFE = [
  ['a closure over a const in the loop', 'var fs = []; for (let i = 0; i < 2; i++) { const n = i; fs.push(() => n); } print(fs[0]());'],
  ['a callback that runs within the turn', 'for (let i = 0; i < 2; i++) print([1].some((n) => n === i));'],
  ['+= with a call that changes something else', 'var s = 1, calls = 0; function f() { return ++calls; } s += f(); print(s);'],
  ['+= in a function that calls itself', 'function f(n) { let s = 1; if (n) s += f(n - 1); return s; } print(f(3));'],
  ['+ with a call that changes its left', 'var s = 1; function f() { s = 10; return 1; } print(s + f());'],
  ['a later function, called later', 'function f() { return g(); } function g() { return 1; } print(f());'],
  ['a property of ours that is named like a builtin', 'var o = { at: 1, round: 2 }; print(o.at + o.round);'],
  ['an index past the end, and a negative one of a plain array', 'var i = 5; print(new Uint8Array(1)[i], "a"[i], [1][-i]);'],
  ['a whole index made by division', 'var i = 4; print(new Uint8Array([7, 8])[i / 4]);'],
  ['an assignment that wraps, with its value unused', 'var t = new Uint8Array(1), n = 300; t[0] = n; print(t[0]);'],
  ['a chain of assignments that fit', 'var t = new Uint8Array(1), x; x = t[0] = 200; print(x);'],
  ['a sort whose ties are the same value', 'print([2, 1, 2].sort((a, b) => a - b).join(""));'],
  ['shifts by 0 and 31', 'var n = 31; print(1 << n, -1 >>> (n - 31));'],
  ['a character of 255', 'print("\\xff".charCodeAt(0), String.fromCharCode(255).length);'],
  ['a class with a parent, for-of, ?? and finally', 'class P { f() { return 1; } } class Q extends P { get g() { return this.f(); } } for (const q of [new Q()]) try { print(q.g ?? 2); } finally { print(0); }'],
  ['loops that share a name under "jit"', jit('let s = 0; for (let i = 0; i < x; i++) s += i; for (let i = 0; i < x; i++) s += Math.max(i, 1); return s;')],
  ...STACK_DEPTHS.map(({ body, safe }) => [`most of the stack in ${body}`, safe]),
];

/** What a sample prints in Node, a line for each call. */
export function printedInNode(code, globals = {}) {
  const lines = [];
  const scope = { print: (...values) => lines.push(values.map(String).join(' ')), ...globals };
  // oxlint-disable-next-line no-implied-eval -- the samples are programs
  new Function(...Object.keys(scope), code)(...Object.values(scope));
  return lines;
}
