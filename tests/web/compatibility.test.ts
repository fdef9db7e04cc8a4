/** Holds all of the built site to what the oldest Safari that it supports has, by MDN's data. */
import { readFileSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parse } from 'acorn';
import { simple } from 'acorn-walk';
import { expect, test } from 'vitest';
import { SITE, newBrowser } from './browser.ts';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');
const OLDEST = 15.4;
/** The libraries look for the first four before they use them, and the installer for Web Serial. The styles do no harm. */
const GUARDED = [
  'toBase64',
  'toHex',
  'moveBefore',
  'captureStackTrace',
  'requestPort',
  'getInfo',
  'forced-color-adjust',
  'scrollbar-width',
  'field-sizing',
];

function isSupported({ __compat }) {
  return [__compat?.support.safari_ios ?? []]
    .flat()
    .some(
      ({ version_added: since, prefix, flags }) =>
        !prefix && !flags && parseFloat(`${since}`.replace('≤', '')) <= OLDEST,
    );
}

/** The names under which no feature of these groups is supported. */
function missingIn(...groups) {
  const features = groups.flatMap(Object.entries).filter(([name]) => name !== '__compat');
  const supported = new Set(features.filter(([, feature]) => isSupported(feature)).map(([name]) => name));
  return new Set(features.map(([name]) => name).filter((name) => !supported.has(name)));
}

const { builtins } = data.javascript;
const apis = Object.values(data.api).map((api) =>
  Object.fromEntries(Object.entries(api).map(([name, feature]) => [name.replace('_static', ''), feature])),
);
const missingMethods = missingIn(...Object.values(builtins), ...Object.values(builtins.Intl), ...apis);
const missingGlobals = missingIn(data.api, builtins);
const missingProperties = missingIn(data.css.properties);
const missingSelectors = missingIn(data.css.selectors, data.css['at-rules']);

function scriptFaults(code) {
  const [called, own] = [new Set(), new Set()];
  const define = ({ key }) => own.add(key?.name);
  simple(parse(code, { ecmaVersion: 2022, sourceType: 'module' }), {
    CallExpression: ({ callee }) =>
      missingMethods.has(callee.property?.name) && called.add(callee.property.name),
    NewExpression: ({ callee }) => missingGlobals.has(callee.name) && called.add(callee.name),
    AssignmentExpression: ({ left }) => own.add(left.property?.name),
    MethodDefinition: define,
    Property: define,
  });
  return { called: [...called, ...(code.match(/\(\?<[=!]/g) ?? [])], own };
}

function styleFaults(css) {
  const named = (pattern, missing) =>
    [...css.matchAll(pattern)].map(([, name]) => name).filter((name) => missing.has(name));
  return [
    // Safari has this one under its prefix, which esbuild adds.
    ...named(/[{;]([a-z][a-z-]+):/g, missingProperties).filter((name) => !css.includes(`-webkit-${name}:`)),
    ...named(/[:@]([a-z-]+)[^;{}]*\{/g, missingSelectors),
    ...(css.match(/\dcq[whib]\b|color-mix|light-dark|subgrid/g) ?? []),
  ];
}

test('the check knows what that Safari lacks', () => {
  expect(scriptFaults('[].toSorted(); [].at(0); /(?<=a)b/; new CompressionStream()').called).toEqual([
    'toSorted',
    'CompressionStream',
    '(?<=',
  ]);
  expect(styleFaults('a{color:red;container-type:size;width:5cqw}')).toEqual(['container-type', '5cqw']);
});

test('no script or style of the site needs a later Safari', () => {
  const read = (name) => readFileSync(`dist/site/${name}`, 'utf8');
  const scripts = readdirSync('dist/site')
    .filter((name) => name.endsWith('.js'))
    .map(read);
  const found = scripts.map(scriptFaults);
  const styles = [
    /<style>(.*?)<\/style>/s.exec(read('index.html'))[1],
    ...scripts.flatMap((code) => code.match(/`style`\)\)\.textContent=(["'`]).*?\1/gs) ?? []),
  ];
  expect(styles.length).toBeGreaterThan(5);
  // A name that the site defines itself is no browser's.
  const calls = found
    .flatMap(({ called }) => called)
    .filter((name) => !found.some(({ own }) => own.has(name)));
  expect(
    [...new Set([...calls, ...styles.flatMap(styleFaults)])].filter((name) => !GUARDED.includes(name)),
  ).toEqual([]);
});

test.each([
  ['with scripts off', { javaScriptEnabled: false }],
  ['that cannot read the script', {}],
])('a browser %s is told what is needed', async (_, options) => {
  const page = await (await newBrowser(options)).newPage();
  await page.route('**/*.js', (route) => route.abort());
  await page.goto(SITE);
  await expect.poll(() => page.getByText('Safari 15.4').isVisible()).toBe(true);
});
