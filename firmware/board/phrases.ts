/** Words that more than one screen shows. */
import { Charge, batteryCharge } from '#profile/drivers/battery.ts';
import { type Bytes, overwritten } from '../../shared/engine/bytes.ts';
import { type Kind, Origin, originIn } from '../../shared/engine/origin.ts';
import { LEVELS } from '../../shared/engine/origin-table.ts';
import { starsIn } from '../../shared/saves/players.ts';
import { tableOf } from '../../shared/engine/recipe.ts';
import { nearestFactor, resultOf } from '../../shared/engine/slip.ts';
import { formatTime } from '../../shared/engine/time-text.ts';
import { Screen } from './runtime/screen.ts';
import type { Action, Entry, Paragraph } from './runtime/view.ts';
import { fill, itemsOf } from './runtime/wording.ts';

function nameOf(origin: number): string {
  if (origin < Origin.FirstTopic) return itemsOf(words.lines.origins)[origin];
  if (origin >= Origin.Tens) return itemsOf(words.entries.topics)[origin - Origin.Tens];
  return fill(origin < Origin.FirstTable ? words.labels.count : words.labels.table, [
    tableOf(LEVELS.charCodeAt(origin)),
  ]);
}

/** The x of a size follows a digit, and that of a factor never does. */
export function detailOf(kind: Kind): string {
  const at = kind.lastIndexOf('x');
  return (at > 1 && kind[at - 1] !== ' ' ? overwritten(kind, at, words.labels.by) : kind).substr(1);
}

export function titleOf(kind: Kind): string {
  const name = nameOf(originIn(kind));
  return name + (name && kind[1] ? (originIn(kind) < Origin.Master ? ' ' : ', ') : '') + detailOf(kind);
}

/** A level or a topic, with the stars that this profile has for it. */
export function starredEntry(profile: Bytes, origin: number, go: Action, note?: string): Entry {
  return { label: nameOf(origin), aside: '*'.repeat(starsIn(profile, origin)), go, note };
}

/** Why a step between these two numbers was refused, such as "35 + 4 = 39, not 38". */
export function explanationOf(factors: string[], from: number, to: number): string {
  const factor = nearestFactor(factors, from, to);
  const result = resultOf(from, factor);
  const sum = from + ' ' + factor[0] + ' ' + factor.substr(1);
  return result < 0 || result % 1
    ? fill(words.lines.isNot, [sum, to])
    : fill(words.lines.explanation, [sum, result, to]);
}

export function batteryText(): string {
  if (!HAS_BATTERY_GAUGE) return '';
  const charge = batteryCharge();
  if (charge > Charge.Low) return fill(words.lines.battery, [charge * 10]);
  return charge === Charge.Low ? words.lines.batteryLow : words.lines.onUsb;
}

export function timeRow(text: string, tenths: number | undefined): Paragraph {
  return { text, aside: tenths ? formatTime(tenths) : '-', isJoined: true };
}

export function backTo(go?: Action): Entry {
  return { label: words.entries.back, go: go || Screen.Title };
}
