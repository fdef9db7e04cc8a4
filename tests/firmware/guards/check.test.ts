import { describe, expect, test } from 'vitest';
import { PIN_NAMES } from '#profile/globals.ts';
import { declaredNames } from '../../../firmware/host/guards/builtins.ts';
import { problemsIn } from '../../../firmware/host/guards/check.ts';
import { Failure } from '../../../shared/text/errors.ts';
import { buildSample } from './board-code.ts';
import { REFUSED_BY_BUILD, REFUSED_IF_MINIFIED_SO, SAFE, printedInNode } from './samples.ts';

describe('the build refuses, with the line, the cause and the way out', () => {
  test.each(REFUSED_BY_BUILD)('%s', async (_, code, words) => {
    const failure = await buildSample(`type Unused = 1;\nprint("first");\n${code}\nprint("last");`).catch(
      (e) => e,
    );
    expect(failure).toBeInstanceOf(Failure);
    expect(failure.message).toMatch(new RegExp(`sample\\.ts:3: .*${words.source}`));
  });

  test('each cause on a line of its own', async () => {
    const failure = await buildSample('var n = 1;\nprint(n ** n);\n\nprint(Math.round(n));').catch((e) => e);
    expect(failure.message.split('\n')).toEqual([
      expect.stringContaining('sample.ts:2: **'),
      expect.stringContaining('sample.ts:4: .round'),
    ]);
  });

  test('a syntax error', async () => {
    await expect(buildSample('print(1);\nprint(;')).rejects.toThrow(/sample\.ts:2: Unexpected/);
  });
});

test.each(REFUSED_IF_MINIFIED_SO)(
  '%s is made safe by the minifier, or else refused',
  async (_, code, words) => {
    const problems = problemsIn(code, { declaredGlobals: declaredNames().globals, longNames: new Map() });
    expect(problems.map(([, message]) => message)).toContainEqual(expect.stringMatching(words));
    const refusal = await buildSample(code).then(
      () => undefined,
      (error) => error.message,
    );
    expect([undefined, expect.stringMatching(words)]).toContainEqual(refusal);
  },
);

test.each(SAFE)('the build lets through %s', async (_, code) => {
  expect(printedInNode(await buildSample(code))).toEqual(printedInNode(code));
});

test('the minifier steps over pins and builtins when it runs through all the short names', async () => {
  const names = Array.from({ length: 3700 }, (_, count) => `name${count}`).join();
  const code = await buildSample(`var ${names}; print(${names}); print((${names}) => [${names}]);`);
  const made = new Set(code.match(/[\w$]+/g));
  expect(made).toContain('D3');
  expect([...PIN_NAMES, 'E'].filter((name) => made.has(name))).toEqual([]);
});
