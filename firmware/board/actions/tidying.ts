/** Makes room in the log ahead of need, so that a pause or a finish never has to. */
import { Charge, batteryCharge } from '#profile/drivers/battery.ts';
import { canEraseLog } from '#profile/drivers/log-file.ts';
import { rewriteLog } from '#profile/drivers/rewriting.ts';
import { collectGarbage } from '#profile/drivers/system.ts';
import { Log, freeUnit } from '../../../shared/saves/log.ts';
import { lendMemory } from '../maker.ts';
import { Look } from '../paint/looks.ts';
import { act } from '../runtime/navigator.ts';
import { saves } from '../saves.ts';

function tidy(): boolean {
  'packed';
  if (!canEraseLog() || batteryCharge() === Charge.Low) return false;
  act({
    title: words.titles.tidying,
    body: [{ text: words.texts.tidying }, { text: words.texts.keepOn, style: Look.Warning }],
    onPress: () => undefined,
  });
  collectGarbage();
  rewriteLog(saves, lendMemory);
  return true;
}

/** Takes one of Headroom. Returns whether its notice has taken the place of the view. */
export function makeRoom(units: number): boolean {
  return freeUnit(saves, 1) + units > Log.Units && tidy();
}
