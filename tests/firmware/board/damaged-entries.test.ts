import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bytesOf, stringOf } from '../../../shared/text/latin1.ts';
import { recordsIn } from '../../../shared/saves/backups/log-records.ts';
import { appended, valuesIn } from '../../support/logs.ts';
import { Player, memoryStore } from '../../support/player.ts';

/** The keys of version 1, whose log this is. It has sound off, three records and a game at 0:21. */
const [SETTINGS, GAME, OWN_MAZE, STARTER_RECORD] = [0x20, 0x21, 0x22, 0x24];
const LOG = stringOf(gunzipSync(readFileSync('tests/fixtures/log-1.log.gz')));
const SAVED = valuesIn(LOG)[GAME];
const IN_OWN_MAZE = [GAME, '\0\0\0\0\0\0\x01\x01\x06 \x03'];

const changed = (at, bytes) => [GAME, SAVED.slice(0, at) + bytes + SAVED.slice(at + bytes.length)];

async function switchedOnWith(entries) {
  const logStore = memoryStore(bytesOf(entries.reduce(appended, LOG)));
  return (await Player.switchOn({}, { logStore })).wait(10);
}

const titlesOn = ({ device }) => recordsIn(stringOf(device.storage.log())).map(({ title }) => title);

test.each([
  ['a code of a later release', [changed(9, 'Q')]],
  ['a code that begins with the last letter', [changed(9, '9')]],
  ['a mistyped code', [changed(11, 'A')]],
  ['a cursor off the board', [changed(6, '\xff')]],
  ['an unknown origin', [changed(8, '\x0f')]],
  ['only its first bytes', [[GAME, SAVED.slice(0, 4)]]],
  ['its own maze missing', [IN_OWN_MAZE]],
  ['its own maze cut short', [IN_OWN_MAZE, [OWN_MAZE, '\x10\x0c\x0b+1 +2 -1 -2VTU']]],
  ['its own maze of no size', [IN_OWN_MAZE, [OWN_MAZE, '\0\0\x02+1\x01\x02\0\x01']]],
])('a saved game with %s is lost, and nothing else', async (_, entries) => {
  const player = await switchedOnWith(entries);
  expect(player.powerCycle().text).toContain('> New game');
  expect(player.choose('Settings').text).toMatch(/Sound +off/);
  expect(titlesOn(player)).toEqual(recordsIn(LOG).map(({ title }) => title));
  expect(player.choose('Back', 'Levels', 'starter').tap('fire').powerCycle().grid.width).toBe(6);
});

test.each([
  ['all', '\t'.repeat(10), /Sound +on[^]*Help after +30 s/],
  ['one', '\x01\x09\0\0\x01', /Sound +off\s+Brightness +3[^]*Help after +90 s/],
])('with %s of the settings out of range, only that gives way to the default', async (_, bytes, shown) => {
  const player = await switchedOnWith([[SETTINGS, bytes]]);
  expect([player.clock, titlesOn(player).length]).toEqual(['0:21', 3]);
  expect(player.tap('fire').choose('Settings').text).toMatch(shown);
});

test('a record that is cut short is lost, and nothing else', async () => {
  const player = await switchedOnWith([[STARTER_RECORD, '\x01\x02']]);
  expect([player.clock, titlesOn(player)]).toEqual(['0:21', ['random + - one-way', '+3 +4 -3 -4']]);
  expect(player.finish().choose('Main menu', 'Levels', 'starter').finish().text).toContain('New best!');
});
