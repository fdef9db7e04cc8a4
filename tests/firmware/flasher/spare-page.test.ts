import { beforeAll, expect, test } from 'vitest';
import { Key } from '../../../shared/saves/keys.ts';
import { STORAGE_SIZE, entriesOn, played, statesDuring, tidy } from '../../support/tidying-cuts.ts';
import { Computer, firmware, picoWith, useMockPorts } from './computer.ts';
import { PAGE } from './fake-flash.ts';
import { PLAYED_LOG, logged, valuesIn } from './logs.ts';

useMockPorts();
const LOG_PAGE = 2 * PAGE;
let records, cuts;

beforeAll(async () => {
  const player = await played();
  records = entriesOn(player);
  const states = statesDuring(player, tidy);
  const erased = states.findIndex((state) => state[LOG_PAGE] === 0xff);
  cuts = {
    'in the copy': states[erased - 5],
    'before the erase': states[erased - 1],
    'after the erase': states[erased],
    "in the log's name": states[erased + 2],
    'in the entries': states.at(-8),
    'before the copy is spent': states.at(-2),
  };
});

/** The real game's log and spare page, on a board whose own game has not started since. */
function cutPico(cut) {
  const pico = picoWith(firmware('old'), { inPlaceOfGame: '0' });
  cuts[cut].copy(pico.flash.bytes, LOG_PAGE, LOG_PAGE, STORAGE_SIZE);
  cuts[cut].copy(pico.flash.spare, 0, STORAGE_SIZE);
  return pico;
}

const hasCopy = (pico) => pico.flash.spare.subarray(-224).includes('NML1');
const withGame = (pico) => Object.assign(pico.powerOn(), { inPlaceOfGame: undefined });

test.each([
  'in the copy',
  'before the erase',
  'after the erase',
  "in the log's name",
  'in the entries',
  'before the copy is spent',
])('after a tidying is cut %s, the records are read whole, and `flash` completes it', async (cut) => {
  const pico = cutPico(cut).powerOn();
  const computer = new Computer(pico);
  expect(valuesIn((await computer.read()).log)).toEqual(records);
  // The game itself completes the job as it starts.
  expect(pico.starts).toBe(2);
  pico.inPlaceOfGame = undefined;
  await computer.flash(firmware('old'));
  expect([valuesIn(pico.log), hasCopy(pico)]).toEqual([records, false]);
});

test('where Espruino has wiped Storage, reading leaves the copy, and an install puts it back', async () => {
  const pico = cutPico('after the erase');
  pico.flash.bytes.fill(0xff);
  const computer = new Computer(withGame(pico));
  expect([valuesIn((await computer.read()).log), hasCopy(pico)]).toEqual([records, true]);
  await computer.flash();
  expect([valuesIn(pico.log), hasCopy(pico)]).toEqual([records, false]);
});

test('a restore spends the copy, which would otherwise take its place', async () => {
  const pico = withGame(cutPico('in the entries'));
  await new Computer(pico).restore(PLAYED_LOG);
  expect([pico.log, hasCopy(pico)]).toEqual([PLAYED_LOG, false]);
});

test('what an earlier release has logged beside a copy is kept with it', async () => {
  const pico = withGame(cutPico('in the entries'));
  pico.log = logged(pico.log, [Key.Settings, 'later']);
  await new Computer(pico).flash();
  expect(valuesIn(pico.log)).toEqual({ ...records, [Key.Settings]: 'later' });
});
