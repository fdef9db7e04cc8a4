/** The device's log and settings. */
import { createLog, readLog, writeLog } from '#profile/drivers/log-file.ts';
import { finishRewriting } from '#profile/drivers/rewriting.ts';
import type { Bytes } from '../../shared/engine/bytes.ts';
import { Key, type Saves } from '../../shared/saves/keys.ts';
import { load } from '../../shared/saves/log.ts';
import { currentPlayer, profileOf } from '../../shared/saves/players.ts';
import { FULL_BRIGHTNESS, Setting, loadSettings } from '../../shared/saves/settings.ts';

export const saves: Saves = { read: readLog, write: writeLog, crc32: E.CRC32, player: 0 };
export let settings: Uint8Array;

export function openSaves(): void {
  'packed';
  finishRewriting();
  if (!readLog()) createLog();
  saves.player = currentPlayer(saves);
  settings = loadSettings(saves);
  // Microsoft's driver never dims the shield's backlight, so it starts at full.
  if (!HAS_DIMMER && !load(saves, Key.Settings)) settings[Setting.Brightness] = FULL_BRIGHTNESS;
}

export function ownProfile(): Bytes {
  return profileOf(saves, saves.player);
}
