import { expect, test } from 'vitest';
import { storageFiles } from '../../../firmware/host/storage-files.ts';
import { FileName, Flash } from '#profile/flash-map.ts';
import { PowerCut } from '../../../simulator/device/flash-memory.ts';
import { Storage } from '../../../simulator/device/storage.ts';

const FILES = storageFiles('1');

function withLog() {
  const storage = new Storage(FILES);
  storage.write(FileName.Log, 'head', 0, Flash.LogSize);
  return storage;
}

test("the game ends at the log's page, and the log fills what is left", () => {
  const storage = new Storage(FILES);
  expect(storage.addressOf(storage.read(FileName.Game)) + Flash.GameSize).toBe(Flash.LogPage);
  expect([storage.read(FileName.Log), storage.getFree()]).toEqual([undefined, Flash.PageSize]);
  expect(withLog().getFree()).toBe(0);
});

test('a preallocated file is blank until it is written at an offset', () => {
  const storage = withLog();
  expect(storage.read(FileName.Log)).toBe('head'.padEnd(Flash.LogSize, '\xff'));
  storage.write(FileName.Log, 'ab', 5);
  expect(storage.read(FileName.Log).slice(0, 8)).toBe('head\xffab\xff');
});

test('a power cut keeps the words written so far', () => {
  const storage = withLog();
  storage.operationsUntilCut = 2;
  expect(() => storage.write(FileName.Log, 'abcdefghij', 6)).toThrow(PowerCut);
  expect(storage.read(FileName.Log).slice(6, 14)).toBe('abcdef\xff\xff');
});

test("erasing the log's page frees it and leaves the game", () => {
  const storage = withLog();
  storage.erasePage(Flash.LogPage);
  expect([storage.log(), storage.getFree(), storage.erases]).toEqual([undefined, Flash.PageSize, 1]);
  expect(storage.read(FileName.Game)).toBe(FILES[1].content);
});

test('the log is fetched from its store at first use, and handed back only if it changed', () => {
  const [opened, closed] = [[], []];
  const storage = new Storage(FILES, {
    open: () => opened[opened.push(withLog().log()) - 1],
    close: (log) => closed.push(log?.[4]),
  });
  storage.read(FileName.Game);
  expect(opened).toHaveLength(0);
  expect(storage.read(FileName.Log)).toMatch(/^head/);
  storage.closeLogStore();
  storage.write(FileName.Log, 'A', 4);
  storage.closeLogStore();
  expect(closed).toEqual([undefined, 65]);
});

test.each([
  ['rewriting a file', (s) => s.write(FileName.Log, 'new', 0), /makes Storage compact/],
  ['a file that does not fit', (s) => s.write('more', 'x', 0), /Unable to find or create/],
  ['writing into a missing file', (s) => s.write('more', 'x', 4), /no room/],
  ['writing past the end', (s) => s.write(FileName.Log, 'xy', Flash.LogSize - 1), /no room/],
  ['writing over data', (s) => s.write(FileName.Log, 'x', 3), /already written/],
  ["erasing a page of the game's", (s) => s.erasePage(Flash.Start), /Only the page of the log/],
])('%s is a fault, and changes nothing', (_, misuse, words) => {
  const storage = withLog();
  expect(() => misuse(storage)).toThrow(words);
  expect(Buffer.compare(storage.flash, withLog().flash)).toBe(0);
});
