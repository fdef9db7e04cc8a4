/** From the page to the flashed game, and back. */
import { expect, test } from 'vitest';
import { logOf, openLog } from '../../../shared/saves/backups/log-in-memory.ts';
import { playersIn } from '../../../shared/saves/backups/log-players.ts';
import { titleOf } from '../../../shared/saves/backups/log-records.ts';
import { kindOf } from '../../../shared/engine/origin.ts';
import { EMPTY_JOURNAL, merge } from '../../../shared/journal/merge.ts';
import { restore } from '../../../shared/journal/restore.ts';
import { initialsOf, logOfJournal } from '../../../shared/tutor/to-log.ts';
import { liveEntries } from '../../../shared/saves/log.ts';
import { removePlayer, rename } from '../../../shared/saves/players.ts';
import { allRecords } from '../../../shared/saves/records.ts';
import { bytesOf, stringOf } from '../../../shared/text/latin1.ts';
import { child, game, gamesByName, journalOf, standings } from '../../support/journals.ts';
import { Player, memoryStore } from '../../support/player.ts';

const PAGE = journalOf(
  [child('a', 'Inès'), child('b', 'Bo')],
  [
    game('1', 'a', 5),
    game('2', 'a', 6, { tenths: 400, sums: { '+2': [3, 4], '/2': [5, 0] } }),
    game('3', 'b', 7),
  ],
);
const SENT = logOfJournal(PAGE, 50);
const tidied = (log) => logOf(liveEntries(openLog(log)));
const after = (journal, ...logs) =>
  logs.reduce((here, log, at) => restore(here, log, 100 + at).journal, journal);

test('a handheld gets games, stars, times, sums and what is tricky', () => {
  const [{ sums, stars }] = standings(PAGE);
  expect(playersIn(SENT)).toMatchObject([
    {
      name: 'INE',
      games: 2,
      stars,
      sums,
      tricky: ['+2'],
      records: [{ title: 'starter', previous: 400, best: [400, 500] }],
    },
    { name: 'BO', games: 1 },
  ]);
});

test('what comes back counts once, after more play on both and tidying there', async () => {
  const player = await Player.switchOn({}, { logStore: memoryStore(bytesOf(SENT)) });
  player.choose('Levels', 'starter').finish();
  const played = stringOf(player.device.storage.log());
  const page = merge(PAGE, journalOf([], [game('4', 'a', 60, { tenths: 450 })]));
  const [there] = playersIn(played);
  for (const logs of [[played], [SENT, tidied(played)], [tidied(played), played, SENT]]) {
    const [back] = standings(after(page, ...logs));
    expect(gamesByName(after(page, ...logs))).toEqual(['Inès 4', 'Bo 1']);
    expect(back.records[0].best).toEqual([there.records[0].best[0], 400, 450, 500]);
    expect(back.sums).toEqual({ ...there.sums, '+1': { right: there.sums['+1'].right + 13, wrong: 0 } });
  }
  expect(gamesByName(after(EMPTY_JOURNAL, played))).toEqual(['INE 3', 'BO 1']);
  expect(gamesByName(after(EMPTY_JOURNAL, played, page))).toEqual(['Inès 4', 'Bo 1']);
});

test("a new name keeps a player's link to the page, and a new player in their place has none", () => {
  const saves = openLog(SENT, 1);
  rename(saves, 1, 'BOB');
  expect(gamesByName(after(PAGE, tidied(saves.read())))).toEqual(['Inès 2', 'Bo 1']);
  removePlayer(saves);
  rename(saves, 1, 'BO');
  expect(gamesByName(after(PAGE, tidied(saves.read())))).toEqual(['Inès 2', 'Bo 1', 'BO 0']);
});

test('every kind of record finds its place, and any number of them fits', () => {
  const kinds = [
    [1],
    [5],
    [6, '123'],
    [7, '+4 -2'],
    [8],
    [11],
    [12, '+4 -2, 6x8'],
    [13, 'x7 +3'],
    [14],
    [31, '9x12'],
  ].map((kind) => kindOf(...kind));
  const others = Array.from({ length: 400 }, (_, place) => `My maze ${1000 + place}`);
  const titles = [...others, 'times-7', '+25 -25', ...kinds.map(titleOf)];
  const log = logOfJournal(
    journalOf(
      [child('a')],
      titles.map((title, at) => game(title, 'a', at, { title })),
    ),
    500,
  );
  expect(allRecords(openLog(log)).map(({ kind }) => kind)).toEqual(expect.arrayContaining(kinds));
});

test.each([
  [
    ['Ana López', 'Ana Ruiz', 'Ana', 'ana'],
    ['ANA', 'ANR', 'ANB', 'ANC'],
  ],
  [
    ['', '', '李明', 'Al'],
    ['', 'A', 'B', 'AL'],
  ],
])('%j have the initials %j', (names, initials) => {
  expect(initialsOf(names.map((name) => child(name)))).toEqual(initials);
});
