import { describe, expect, test } from 'vitest';
import { decodeAnyBackup } from '../../../shared/journal/backup-format.ts';
import { logOf, openLog } from '../../../shared/saves/backups/log-in-memory.ts';
import { playersIn } from '../../../shared/saves/backups/log-players.ts';
import { decodeGame } from '../../../shared/saves/saved-game.ts';
import { EMPTY_JOURNAL, changed, merge, removed } from '../../../shared/journal/merge.ts';
import { migrate } from '../../../shared/journal/migration.ts';
import { restore } from '../../../shared/journal/restore.ts';
import { undoRestore } from '../../../shared/journal/undo-restore.ts';
import { mazeOfCode } from '../../../shared/topics/make-maze.ts';
import { liveEntries } from '../../../shared/saves/log.ts';
import {
  backupIn,
  child,
  fixture,
  game,
  gamesByName,
  inHand,
  journalOf,
  standings,
  throughFile,
} from '../../support/journals.ts';
import { FIGURE_1, mazeFrom } from '../../support/player.ts';

const [ANN_AND_BEN, BEN_REMOVED, ZOE] = ['ann-and-ben', 'ben-removed', 'zoe'].map((name) =>
  backupIn(`backups/${name}.json`),
);
const after = (journal, ...backups) =>
  backups.reduce((here, backup, at) => restore(here, backup, 100 + at).journal, journal);
const withChild = (journal, version) => merge(journal, journalOf([version]));
const tidied = (log) => logOf(liveEntries(openLog(log)));

describe('a restore', () => {
  test('of two devices gives three children, each with their own times, and says whom it added', () => {
    const { journal, arrivals } = restore(after(journalOf([child('blank', '')]), ANN_AND_BEN), ZOE, 200);
    expect(standings(journal).map(({ name, records }) => [name, records[0].best])).toEqual([
      ['ANN', [22, 32]],
      ['BEN', [40]],
      ['ZOE', [100]],
    ]);
    expect(arrivals).toMatchObject([{ to: { name: 'ZOE' }, isNew: true, games: 1 }]);
  });

  describe.each([
    ['a log', ANN_AND_BEN],
    [
      "the page's backup",
      throughFile(
        journalOf(
          [child('ANN'), child('BEN')],
          [game('a', 'ANN', 5), game('b', 'BEN', 6)],
          [inHand('c', 'BEN', 7, 'RR')],
        ),
      ),
    ],
  ])('of %s', (_, backup) => {
    const once = after(EMPTY_JOURNAL, backup);

    test('changes nothing the second time', () => {
      const { journal, arrivals } = restore(once, backup, 200);
      expect([journal, arrivals.map(({ isChanged }) => isChanged)]).toEqual([once, [false, false]]);
    });

    test('brings back a child who was removed, though another tab has not heard of it', () => {
      const without = withChild(once, removed(once.children[1], 5000));
      expect(gamesByName(without)).toHaveLength(1);
      expect(standings(merge(after(without, backup), without))).toEqual(standings(once));
    });

    test('brings back times that were cleared, and undoing it clears them again', () => {
      const cleared = withChild(once, changed(once.children[0], { timesFrom: 150 }, 150));
      const restored = restore(cleared, backup, 200);
      expect(standings(cleared)[0].records).toEqual([]);
      expect(standings(restored.journal)).toEqual(standings(once));
      expect(standings(undoRestore(restored.journal, restored.undo, 300))).toEqual(standings(cleared));
    });

    test('in two tabs at once counts once', () => {
      expect(standings(merge(once, restore(EMPTY_JOURNAL, backup, 101).journal))).toEqual(standings(once));
    });

    test('is undone but for what was played since, whatever another tab still holds', () => {
      const restored = restore(EMPTY_JOURNAL, backup, 100);
      const since = merge(restored.journal, journalOf([], [game('since', restored.arrivals[1].to.id, 150)]));
      expect(gamesByName(merge(undoRestore(since, restored.undo, 200), since))).toEqual(['BEN 1']);
    });
  });

  test('joins two who each play alone, unless it is told not to', () => {
    const [here, there] = ['here', 'there'].map((id) => journalOf([child(id, '')], [game(`${id}-1`, id, 5)]));
    expect(gamesByName(after(here, there))).toEqual(['2']);
    expect(gamesByName(restore(here, there, 100, { there: {} }).journal)).toEqual(['1', '1']);
    expect(standings(after(here, backupIn('backup-v1.json')))).toMatchObject([{ records: { length: 3 } }]);
  });

  test('remembers who was joined, after the device has more children', () => {
    const there = (id) => journalOf([child('there', '')], [game(id, 'there', 5)]);
    const joined = withChild(after(journalOf([child('here', '')]), there('a')), child('Bo'));
    expect(gamesByName(after(joined, there('b')))).toEqual(['2', 'Bo 0']);
  });

  test("takes a later log in place of an earlier, in either order, and never gives Ben's place to the next player", () => {
    expect(gamesByName(after(EMPTY_JOURNAL, ANN_AND_BEN, BEN_REMOVED))).toEqual(['ANN 3', 'BEN 1', 'NEW 0']);
    expect(gamesByName(after(EMPTY_JOURNAL, BEN_REMOVED, ANN_AND_BEN))).toEqual(['ANN 3', 'NEW 0', 'BEN 1']);
  });

  test('joins nobody by initials alone. The user may say that a log adds to a child, or replaces the last', () => {
    const here = after(EMPTY_JOURNAL, ZOE);
    const other = tidied(ZOE);
    const { journal, arrivals } = restore(here, other, 200);
    const told = (replaces) =>
      restore(here, other, 200, { [arrivals[0].from.id]: { to: here.children[0].id, replaces } }).journal;
    expect([journal, told(false), told(true)].map(gamesByName)).toEqual([
      ['ZOE 1', 'ZOE 1'],
      ['ZOE 2'],
      ['ZOE 1'],
    ]);
  });

  test('keeps the game that a child has in hand, and takes the further copy of it', () => {
    const holding = (...held) => journalOf([child('Bo')], [], [inHand(...held)]);
    const here = holding('own', 'Bo', 5, 'R');
    expect(after(here, holding('later', 'Bo', 9, 'DDD')).inHand).toEqual(here.inHand);
    expect(after(here, holding('own', 'Bo', 5, 'RD')).inHand[0].moves).toBe('RD');
  });

  describe('in a browser where Play was tapped once', () => {
    const grown = { picture: 4, age: 9, wears: 'crown', isClockHidden: true, ofALaterRelease: ['x'] };
    const backupOf = (name) =>
      journalOf(
        [child('old', name, grown)],
        [game('a', 'old', 5), game('b', 'old', 6)],
        [inHand('c', 'old', 7, 'RR')],
      );
    const untouched = journalOf([child('fresh', '', { at: 50 })], [], [inHand('d', 'fresh', 50)]);
    const glanced = merge(
      untouched,
      journalOf([], [game('e', 'fresh', 40, { isFinished: false, moves: 0 })]),
    );
    const played = journalOf(
      [child('fresh', '', { at: 50, age: 5, wears: 'cap' })],
      [game('d', 'fresh', 50)],
    );
    const present = ({ children }) => children.filter(({ isRemoved }) => !isRemoved);

    test.each([
      ['a child with no name', untouched, '', {}],
      ['a child with a name', untouched, 'Ann', {}],
      ['a child with a name, after two mazes were looked at', glanced, 'Ann', {}],
      [
        'a child with no name, after a first step',
        { ...untouched, inHand: [inHand('d', 'fresh', 50, 'R')] },
        '',
        {},
      ],
      ['a child with no name, after a first win', played, '', {}],
      ['a child whose games are added to a first win', played, 'Ann', { old: { to: 'fresh' } }],
    ])('gives back all of %s, and can be undone', (_, here, name, choices) => {
      const { journal, undo } = restore(here, backupOf(name), 100, choices);
      expect(present(journal)).toMatchObject([{ name, ...grown }]);
      // The tab in which Play was tapped may still hold its game.
      expect(merge(journal, here).inHand).toMatchObject([{ id: 'c', child: present(journal)[0].id }]);
      expect(restore(journal, backupOf(name), 150).arrivals[0].isChanged).toBe(false);
      const undone = undoRestore(journal, undo, 200);
      expect(present(undone).map((one) => ({ ...one, at: 50, undone: undefined }))).toEqual(here.children);
      expect([undone.entries, undone.inHand]).toEqual([here.entries, here.inHand]);
    });

    test('what was earned on either device stays', () => {
      const [here, there] = ['cap', 'owl'].map((thing) =>
        journalOf([child('Bo', 'Bo', { outfit: [thing] })]),
      );
      expect(after(here, there).children[0].outfit).toEqual(['cap', 'owl']);
    });

    test('an older backup does not take back what was chosen since', () => {
      const here = merge(
        backupOf('Ann'),
        journalOf([child('old', 'Annie', { ...grown, at: 9, age: 10, wears: '' })]),
      );
      expect(after(here, backupOf('Ann')).children).toEqual(here.children);
    });
  });

  test('gives a child whose picture is taken one that nobody has, here or in the backup', () => {
    const pictured = (...pictures) => pictures.map(([name, picture]) => child(name, name, { picture }));
    const here = journalOf(pictured(['Ann', 1], ['Bo', 0]));
    const { children } = after(here, journalOf(pictured(['Cy', 1], ['Di', 2], ['Ed', 0])));
    expect(children.map(({ picture }) => picture)).toEqual([1, 0, 3, 2, 4]);
    const later = journalOf(pictured(['Cy', 1]), [game('a', 'Cy', 5)]);
    expect(after(journalOf(children), later).children[2].picture).toBe(3);
  });

  test('of a log in which nobody has played adds nobody', () => {
    expect(restore(EMPTY_JOURNAL, logOf([]), 100).arrivals).toEqual([]);
  });
});

describe("the first release's storage", () => {
  const NOW = Date.UTC(2026, 2, 14);
  const migrated = (stored) => migrate((key) => stored[key], NOW);
  const stored = JSON.parse(fixture('browser-storage-1-players.json'));
  const { journal, settings } = migrated(stored);

  test('gives every player their games, stars, times and sums, and the streak to the one who earned it', () => {
    const players = playersIn(atob(JSON.parse(stored['number-maze:log']).log));
    expect(gamesByName(journal)).toEqual(['2', 'ANN 3', 'BEN 3', 'ZOE 0']);
    expect(standings(journal)).toMatchObject(
      players.map(({ stars, records, sums }) => ({ stars, records, sums })),
    );
    expect(standings(journal).map(({ days }) => days)).toEqual([[], [20524, 20525, 20526], [], []]);
  });

  test('gives each their unfinished game, on the cell where it was left', () => {
    const cursors = journal.inHand.map(({ title, code, maze, from }) => {
      const puzzle = { code, maze: code ? mazeOfCode(code).maze : maze ? mazeFrom(maze) : FIGURE_1 };
      return [title, decodeGame(atob(from), puzzle).cursor];
    });
    expect(cursors).toEqual([
      ['1984', 18],
      [expect.stringMatching(/^My maze \d+$/), 19],
      ['table-7 9x12', 27],
    ]);
  });

  test('gives the settings', () => {
    expect(settings).toEqual({
      isMuted: true,
      isHighContrast: true,
      helpDelay: 1,
      language: 'fr',
      isHandheld: false,
    });
    expect(journal.children.every(({ isClockHidden }) => isClockHidden)).toBe(true);
  });

  test('in its first form too', () => {
    const first = migrated(JSON.parse(fixture('browser-storage-1.json')));
    expect(standings(first.journal)).toMatchObject([
      { days: [20525, 20526], records: [{ best: [900, 1234] }, { best: [7255] }] },
    ]);
    expect(first.settings.language).toBe('de');
  });

  test('is the same to a backup that was saved from it', () => {
    expect(standings(after(journal, atob(JSON.parse(stored['number-maze:log']).log)))).toEqual(
      standings(journal),
    );
    expect(standings(throughFile(journal))).toEqual(standings(journal));
  });

  test('loses only the part that is damaged', () => {
    const damaged = migrated({ ...stored, 'number-maze:log': '{"version":1,"log":"%' });
    expect([standings(damaged.journal)[0].days.length, damaged.settings.language]).toEqual([3, 'fr']);
    expect(migrated({}).journal).toEqual(EMPTY_JOURNAL);
  });
});

describe("the page's backup", () => {
  const text = fixture('backup-v2.json');

  test('version 2 opens whole', () => {
    const journal = decodeAnyBackup(text, 'file');
    expect(gamesByName(journal)).toEqual(['ZOE 1', 'Inès 3', '李明 1']);
    expect(standings(journal)[1]).toMatchObject({ stars: { starter: 3, 'times-7': 2 }, days: [20526] });
    expect(journal.inHand).toMatchObject([{ moves: 'RDH' }]);
  });

  test('is refused if any one field is of the wrong kind', () => {
    const backup = JSON.parse(text);
    const places = (holder) =>
      Object.keys(holder).flatMap((key) => [
        [holder, key],
        ...(typeof holder[key] === 'object' ? places(holder[key]) : []),
      ]);
    const passed = places(backup).filter(([holder, key]) => {
      const value = holder[key];
      holder[key] = typeof value === 'string' ? 7 : 'seven';
      const damaged = JSON.stringify(backup);
      holder[key] = value;
      try {
        return decodeAnyBackup(damaged, 'file');
      } catch (error) {
        return !error.fault;
      }
    });
    expect(passed.map(([, key]) => key)).toEqual([]);
  });
});
