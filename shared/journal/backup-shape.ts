/** What each field of a journal must be, if it comes from a file. Fields of later releases are let through. */
import { Spoiled } from '../engine/game.ts';
import { TWISTS } from '../mazes/twists/twist.ts';
import type {
  Aids,
  Child,
  Entry,
  GameEntry,
  GameInHand,
  InClass,
  Journal,
  Kind,
  LogEntry,
  Played,
} from './journal.ts';
import { isStepsText } from './steps.ts';
import type { Sent } from '../saves/backups/sent-mark.ts';
import { PLAYERS } from '../saves/keys.ts';
import { Log } from '../saves/log.ts';
import type { PlayerProgress, PlayerRecord, Tally } from '../saves/backups/player-progress.ts';

type Check = (value: unknown) => boolean;
/** A field that is added to a type must be added here too. */
type Checks<Shape> = { [Field in keyof Shape]-?: Check };

const LONGEST_TEXT = 200;
const MOST_GEMS = 3;
/** As far as a Date reaches. */
const LARGEST_NUMBER = 8.64e15;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const longText: Check = (value) => typeof value === 'string';
const text: Check = (value) => typeof value === 'string' && value.length <= LONGEST_TEXT;
const id: Check = (value) => text(value) && /^[ -~]+$/.test(value as string);
const flag: Check = (value) => typeof value === 'boolean';
const number: Check = (value) => typeof value === 'number' && Math.abs(value) <= LARGEST_NUMBER;
const amount: Check = (value) => number(value) && (value as number) >= 0;
const count: Check = (value) => amount(value) && Number.isInteger(value);
const base64: Check = (value) =>
  typeof value === 'string' && value.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(value);
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const upTo =
  (most: number): Check =>
  (value) =>
    count(value) && (value as number) <= most;
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const factor: Check = (value) => typeof value === 'string' && /^[-+x/]\d{1,4}$/.test(value);

function tableOf(key: Check, check: Check): Check {
  return (value) =>
    isObject(value) && Object.entries(value).every(([name, item]) => key(name) && check(item));
}

function shape<Shape>(checks: Checks<Shape>): Check {
  const fields = Object.entries<Check>(checks);
  return (value) => isObject(value) && fields.every(([field, check]) => check(value[field]));
}

const spoiled = upTo(Spoiled.BySlips);
const counts: Check = (value) => listOf(count)(value) && (value as number[]).length >= 2;
const tally = shape<Tally>({ right: count, wrong: count });

const child = shape<Child>({
  id,
  at: amount,
  name: text,
  picture: count,
  isRemoved: optional(flag),
  aliases: optional(listOf(id)),
  timesFrom: optional(amount),
  undone: optional(listOf(amount)),
  age: optional(amount),
  wears: optional(text),
  outfit: optional(listOf(text)),
  isClockHidden: optional(flag),
  inClass: optional(
    shape<InClass>({
      id,
      number: count,
      task: text,
      work: text,
      mazes: count,
      later: optional(listOf(shape({ id: text, work: text, mazes: count }))),
      hasDoors: optional(flag),
    }),
  ),
});

const kind = shape<Kind>({
  name: optional(text),
  sums: optional(text),
  isOneWay: optional(flag),
  print: optional(text),
  size: optional(text),
});

const played: Checks<Played> = {
  id,
  child: id,
  kind: optional(kind),
  title: optional(text),
  topic: optional(text),
  code: text,
  twist: optional((value) => TWISTS.some((twist) => twist === value)),
  daily: optional(number),
  stage: optional(text),
  task: optional(text),
  isEasier: optional(flag),
  restored: optional(amount),
};

const game = shape<GameEntry>({
  ...played,
  type: (value) => value === 'game',
  at: amount,
  day: number,
  isFinished: flag,
  rules: text,
  length: count,
  moves: count,
  tenths: amount,
  slips: count,
  spoiled,
  steps: optional((value) => longText(value) && isStepsText(value as string)),
  gems: optional(upTo(MOST_GEMS)),
  sums: optional(tableOf(factor, counts)),
  facts: optional(tableOf((fact) => /^\d*[-+x/]\d+\w?$/.test(fact as string), counts)),
});

const progress = shape<PlayerProgress>({
  name: text,
  isCurrent: optional(flag),
  games: count,
  struggles: optional(count),
  stars: tableOf(text, upTo(3)),
  records: listOf(
    shape<PlayerRecord>({ title: longText, previous: count, best: listOf(count), factors: listOf(text) }),
  ),
  sums: tableOf(factor, tally),
  tricky: listOf(factor),
  next: text,
});

const log = shape<LogEntry>({
  type: (value) => value === 'log',
  id,
  child: id,
  at: amount,
  progress,
  log: (value) => base64(value) && atob(value as string).length === Log.Size,
  player: upTo(PLAYERS - 1),
  replaces: listOf(id),
  days: optional(listOf(number)),
  sent: optional(shape<Sent>({ child: id, at: amount, until: amount, games: count })),
  restored: optional(amount),
});

const inHand = shape<GameInHand>({
  ...played,
  at: amount,
  maze: optional(longText),
  from: optional(base64),
  moves: (value) => typeof value === 'string' && /^[A-Z]*$/.test(value),
  times: optional(listOf(amount)),
  answers: optional(listOf(count)),
  aids: optional(
    shape<Aids>({
      handSteps: optional(count),
      isLesson: optional(flag),
      showsTwist: optional(flag),
      hasDots: optional(flag),
      hasNoClock: optional(flag),
      showsDeadEnds: optional(flag),
    }),
  ),
  ms: amount,
  spoiled: optional(spoiled),
});

export function isEntry(value: unknown): value is Entry {
  return game(value) || log(value);
}

const journal = shape<Journal>({
  children: listOf(child),
  entries: listOf(isEntry),
  inHand: listOf(inHand),
});

export function isJournal(value: unknown): value is Journal {
  return journal(value);
}
