import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { UsageError } from '../../../shared/text/errors.ts';
import { formatAction, formatSetup } from '../../../simulator/script/format.ts';
import { parseScript } from '../../../simulator/script/parse.ts';

const actionsOf = (text) => parseScript(text).actions.map((action) => ({ ...action, line: undefined }));

const EVERY_ACTION = [
  { kind: 'tap', switch: 'up' },
  { kind: 'press', switch: 'fire' },
  { kind: 'release', switch: 'fire' },
  { kind: 'wait', ms: 30000 },
  { kind: 'power' },
  { kind: 'setlog', log: undefined },
  { kind: 'screen' },
  { kind: 'shot', path: 'my shots/#1.png' },
  { kind: 'expect-text', text: 'Need help?', present: true },
  { kind: 'expect-text', text: 'No: not 86', present: false },
  { kind: 'expect-picture', path: 'a.png' },
];

it('reads back every action as it is written', () => {
  expect(actionsOf(EVERY_ACTION.map(formatAction).join('\n'))).toEqual(EVERY_ACTION);
});

it('reads back a whole setup', () => {
  const figure = readFileSync('mazes/figure-1.txt', 'utf8').replace(/^/gm, 'maze ');
  const { maze } = parseScript(figure).setup;
  expect(maze.route).toHaveLength(32);
  const setup = {
    seed: 2 ** 32 - 1,
    panel: 'ili9341',
    lang: 'fr',
    maze,
    log: new Uint8Array(16352).fill(255, 9),
  };
  expect(parseScript(formatSetup(setup).join('\n')).setup).toEqual(setup);
});

it('writes the latest version, and a language only if it is not English', () => {
  expect([{}, { lang: 'en' }, { lang: 'es' }].map(formatSetup)).toEqual([
    ['version 4'],
    ['version 4'],
    ['version 4', 'lang es'],
  ]);
});

it('reads a script as people type it', () => {
  const typed =
    '\ufeff# title\r\n\r\n  TAP\tUp  # go\r\nExpect No Text “Oops”\rshot a b.PNG\nexpect text New game';
  expect(actionsOf(typed)).toEqual(
    actionsOf('tap up\nexpect no text "Oops"\nshot "a b.PNG"\nexpect text "New game"'),
  );
  expect(parseScript(typed).actions.map((action) => action.line)).toEqual([3, 4, 5, 6]);
});

it.each([
  ['jump', '"jump" is not an action'],
  ['tap', 'tap takes up, down, left, right or fire, and on a micro:bit b or menu.'],
  ['tap up down', 'not "up down"'],
  ['wait 30s', 'milliseconds'],
  ['wait -1', 'milliseconds'],
  ['wait 99999999999999', 'up to a year'],
  ['screen now', 'nothing after it'],
  ['shot notes.txt', 'ends in .png'],
  ['expect text ""', 'expect takes'],
  ['expect text "open', 'stray quote'],
  ['seed 4294967296', 'whole number'],
  ['panel oled', 'st7789 or ili9341'],
  ['code AAAAAA', 'Cannot use the code'],
  ['log AAAA', 'damaged'],
  ['lang it', 'en, es, fr or de'],
  ['version 5\nfly away', 'newer Number Maze. Update yours to run it.\nNothing'],
  ['maze rules: +1 -1\nmaze 1 5\nmaze 5 [9]', 'no route'],
  ['\x1b[2J', '"?[2j"'],
])('refuses %j', (line, reason) => {
  const parse = () => parseScript(`# first\n${line}`, 'x.script');
  expect(parse).toThrow(UsageError);
  expect(parse).toThrow(/^x\.script:2: /);
  expect(parse).toThrow(reason);
});

it('lists every bad line, up to ten', () => {
  expect(() => parseScript('seed 1\nseed 2\ntap up\npanel st7789')).toThrow(
    'script:2: seed is given twice. Keep one.\nscript:4: panel must come before the first action.',
  );
  expect(() => parseScript('no\n'.repeat(1000))).toThrow(/script:10: .*\nNothing was run/);
});

it('keeps the logs of setlog lines packed', () => {
  const line = formatAction({ kind: 'setlog', log: new Uint8Array(16352).fill(7) });
  const [action] = parseScript(line).actions;
  expect(action.log[16351]).toBe(7);
  expect(Object.values(Object.getOwnPropertyDescriptors(action)).map(({ value }) => value)).toEqual([
    'setlog',
    undefined,
    1,
  ]);
});
