import type { Button } from '../script/script.ts';
import { CTRL_C, CTRL_Z, type Typing } from './input.ts';

export type KeyCommand = 'quit' | 'suspend' | 'view' | 'info' | 'picture' | 'expect' | 'power' | 'redraw';

const CTRL_D = '\x04';
const CTRL_L = '\x0c';
const CTRL_P = '\x10';
const CTRL_T = '\x14';
const CTRL_BACKSLASH = '\x1c';
/** Two keys at once are a slip of the finger. */
const SHORTEST_BARE_PASTE = 3;

const STICK_KEYS = {
  up: ['up', 'w', 'k'],
  down: ['down', 's', 'j'],
  left: ['left', 'a', 'h'],
  right: ['right', 'd', 'l'],
  fire: ['\r', '\n', ' '],
};
/** The letter B is the power switch. */
const SWITCH_KEYS: Record<Button, string[]> = { ...STICK_KEYS, back: ['x', '\x7f', '\b'], menu: ['m', '\t'] };

const COMMAND_KEYS: Record<KeyCommand, string[]> = {
  quit: ['q', CTRL_C, CTRL_D, CTRL_BACKSLASH],
  suspend: [CTRL_Z],
  redraw: [CTRL_L],
  view: ['v'],
  info: ['i'],
  picture: ['p', CTRL_P],
  expect: ['t', CTRL_T],
  power: ['b'],
};

function lookUp<Name extends string>(table: Record<Name, string[]>, key: string): Name | undefined {
  return (Object.keys(table) as Name[]).find((name) => table[name].includes(key.toLowerCase()));
}

export const switchFor = (key: string, hasBackButtons = false): Button | undefined =>
  hasBackButtons ? lookUp(SWITCH_KEYS, key) : lookUp(STICK_KEYS, key);
export const commandFor = (key: string): KeyCommand | undefined => lookUp(COMMAND_KEYS, key);

/** Not every terminal brackets a paste. Letters that come all at once, and are not all keys of ours, are one too. */
export function withBarePaste(typings: Typing[], hasBackButtons = false): Typing[] {
  const keys = typings.flatMap((typing) => (typing.kind === 'key' ? typing.key : []));
  const isText = keys.length === typings.length && keys.every((key) => /^[\P{Cc}\t\r\n]$/u.test(key));
  const isPaste =
    isText &&
    keys.length >= SHORTEST_BARE_PASTE &&
    keys.some((key) => !switchFor(key, hasBackButtons) && !commandFor(key));
  return isPaste ? [{ kind: 'paste', text: keys.join('') }] : typings;
}

type KeyHelp = [keys: string, does: string][];

/** The keys to show, in two groups: for playing, and for the workbench. */
export function keyHelp(isRecording: boolean, isSpelling = false, hasBackButtons = false): KeyHelp[] {
  const addTest = (keys: string): KeyHelp => (isRecording ? [[keys, 'add a test']] : []);
  if (isSpelling) {
    return [
      [
        ['Letters', 'type'],
        ['Backspace', 'back'],
        ['Arrows', 'move'],
        ['Enter', 'fire'],
      ],
      [['Ctrl-C', 'quit'], ['Ctrl-P', 'screenshot'], ...addTest('Ctrl-T')],
    ];
  }
  return [
    hasBackButtons
      ? [
          ['Arrows', 'move'],
          ['Enter', 'A'],
          ['Backspace/X', 'B'],
          ['M', 'menu'],
          ['Q', 'quit'],
        ]
      : [
          ['Arrows/WASD/hjkl', 'move'],
          ['Enter/Space', 'fire'],
          ['Q', 'quit'],
        ],
    [['V', 'view'], ['I', 'info'], ['P', 'screenshot'], ['B', 'power off/on'], ...addTest('T')],
  ];
}
