import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compile } from '../../firmware/host/guards/compile.ts';
import { squeeze } from '../../firmware/host/squeeze/squeeze.ts';
import { compress, decompress } from '../../shared/bundle/heatshrink.ts';
import { unsqueeze } from '../../shared/bundle/unsqueeze.ts';
import { withFiles } from './guards/board-code.ts';

const compiled = async (source) =>
  (await withFiles({ 'game.ts': source }, (folder) => compile(`${folder}/game.ts`))).code.trimEnd();

describe('heatshrink', () => {
  test('gives back any bytes', () => {
    const runs = fc.array(fc.tuple(fc.integer({ min: 0, max: 255 }), fc.integer({ min: 1, max: 80 })));
    const property = fc.property(runs, (pairs) => {
      const bytes = pairs.map(([value, count]) => String.fromCharCode(value).repeat(count)).join('');
      return decompress(compress(bytes + bytes)) === bytes + bytes;
    });
    expect(fc.check(property, { seed: 1, numRuns: 30 }).failed).toBe(false);
  });

  test('writes a byte as 9 bits, and a repeat as 15', () => {
    // 1 01100001, then 0 00000000 000011: one back, four long.
    expect(compress('aaaaa')).toBe('\xb0\x80\x03');
  });
});

describe('squeezing', () => {
  test.each([
    ['a keyword in a string', 'print("a;return b");print("x.F(_) a0");'],
    ['a statement after a header', 'function f(a){if(a(1))return 1;a(2);for(;a();)if(a)return 2}print(f);'],
    ['a return with no value', 'function f(a,b){if(a)return;const c=b();b(c,c)}print(f);'],
    ['a string after a keyword', 'function f(){return"a long string"}print(f,"a long string");'],
  ])('reads %s back as it was', (_, code) => expect(unsqueeze(squeeze(code))).toBe(code));

  test('hides a packed function, with the helper that only it uses', async () => {
    const code = await compiled(`
      function shared() { return 'seen by both'; }
      function own(text) { return text + 'only in the pack'; }
      function screen() { 'packed'; return own(shared()) + own(''); }
      print(screen, shared);`);
    expect(squeeze(code)).toContain('seen by both');
    expect(squeeze(code)).not.toContain('only in the pack');
    expect(unsqueeze(squeeze(code))).toBe(code);
  });

  test.each([
    ['a value', 'function twice(n) { return n + n; } const a = getTime(); print(twice(a) * 3);', false],
    ['a statement', 'function say(n) { print(n, 1); } say(2);', false],
    ['the value of a statement', 'function say(n) { print(n, 1); } print(say(2));', true],
    ['an argument that does work', 'function twice(n) { return n + n; } print(twice(getTime()));', true],
    [
      'an argument that the body changes',
      'let a = 1; function f(n) { return ++a + n; } print(f(a), a);',
      true,
    ],
    ['a parameter that the body changes', 'let a = 1; function f(n) { return ++n; } print(f(a), a++);', true],
    ['two calls', 'function twice(n) { return n + n; } print(twice(1), twice(2));', true],
  ])('a function is written in its call only where that is the same: %s', async (_, source, isKept) => {
    const code = await compiled(source);
    const printedBy = (program) => {
      const lines = [];
      runInNewContext(program, { print: (...values) => void lines.push(values.join()), getTime: () => 7 });
      return lines;
    };
    expect([code.includes('function'), printedBy(code)]).toEqual([isKept, printedBy(source)]);
  });

  test('refuses a packed function with two parameters', () => {
    expect(() => squeeze('function f(a,b){"packed";return a+b}print(f);')).toThrow('one parameter');
  });
});
