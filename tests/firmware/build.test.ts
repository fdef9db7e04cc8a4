import { existsSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { buildFirmware, buildUncheckedFirmware } from '../../firmware/host/build.ts';
import { compile } from '../../firmware/host/guards/compile.ts';
import { codeRoomOn, storageFiles } from '../../firmware/host/storage-files.ts';
import { Flash } from '#profile/flash-map.ts';
import { Failure } from '../../shared/text/errors.ts';
import { Device } from '../../simulator/device/device.ts';
import { withFiles } from './guards/board-code.ts';

const CODE_ROOM = codeRoomOn({ Flash });

vi.mock('../../firmware/host/guards/compile.ts', { spy: true });

/** Builds the firmware with this source in place of the game's. */
async function buildInstead(source) {
  const bundle = await withFiles({ 'game.ts': source }, (folder) => compile(`${folder}/game.ts`));
  vi.mocked(compile).mockResolvedValueOnce(bundle);
  return buildFirmware();
}

const firmware = await buildFirmware();

describe('the build', () => {
  test('fills the first two pages of Storage exactly', () => {
    expect(firmware.files.map(({ name }) => name)).toEqual(['.bootcde', 'maze.js']);
    const stored = firmware.files.reduce((sum, { content }) => sum + Flash.FileHeader + content.length, 0);
    expect(stored).toBe(2 * Flash.PageSize);
  });

  test('gives the same bytes checked or not, and others for the other panel', async () => {
    expect((await buildUncheckedFirmware()).files).toEqual(firmware.files);
    expect((await buildUncheckedFirmware({ panel: 'ili9341' })).code).not.toBe(firmware.code);
  });

  test('lists real files as its sources', () => {
    expect(firmware.sources).toContainEqual(expect.stringMatching(/board.main\.ts$/));
    expect(firmware.sources.filter((path) => !existsSync(path))).toEqual([]);
  });

  test('refuses a game that a guard objects to', async () => {
    await expect(buildInstead('\nprint(Math.round(getTime()));')).rejects.toThrow(/game\.ts:2: \.round/);
  });

  test('takes a game that just fits, and says by how much a larger one is over', async () => {
    const least = (await buildInstead(`print("${'x'.repeat(1000)}");`)).code.length - 1000;
    const gameOf = (bytes) => `print("${'x'.repeat(bytes - least)}");`;
    expect((await buildInstead(gameOf(CODE_ROOM))).files[1].content).toHaveLength(Flash.GameSize);
    const refusal = await buildInstead(gameOf(CODE_ROOM + 3)).catch((error) => error);
    expect(refusal).toBeInstanceOf(Failure);
    expect(refusal.message).toContain('3 bytes smaller');
  });
});

describe('the loader', () => {
  const [loader, game] = storageFiles('print("playing");');
  const printedWith = (...files) => new Device({ firmware: { files, panel: 'st7789' }, seed: 1 }).console;

  test('runs a whole game', () => expect(printedWith(loader, game)).toEqual(['playing']));

  test.each([
    ['a changed byte', game.content.replace('playing', 'plaYing')],
    ['no trailer', game.content.slice(0, CODE_ROOM).padEnd(Flash.GameSize, '\xff')],
    ['half a trailer', game.content.slice(0, CODE_ROOM + 9).padEnd(Flash.GameSize, '\xff')],
    ['nothing written', '\xff'.repeat(Flash.GameSize)],
    ['no file', undefined],
  ])('runs nothing of a game with %s, and says what to do', (_, content) => {
    const files = content ? [loader, { ...game, content }] : [loader];
    expect(printedWith(...files)).toEqual([expect.stringContaining('number-maze flash')]);
  });
});
