import { Trait, hasTrait, recipeFor } from '../../../shared/engine/origin.ts';
import { type TimeRecord, allRecords, clearRecords } from '../../../shared/saves/records.ts';
import { Headroom } from '../../../shared/saves/tidying.ts';
import { makeRoom } from '../actions/tidying.ts';
import { Look } from '../paint/looks.ts';
import { backTo, timeRow, titleOf } from '../phrases.ts';
import { Screen } from '../runtime/screen.ts';
import type { Action, Paragraph, View } from '../runtime/view.ts';
import { fill } from '../runtime/wording.ts';
import { saves } from '../saves.ts';

function clearAll(): Action {
  makeRoom(Headroom.Play);
  clearRecords(saves);
  return Screen.BestTimes;
}

function recordPage(records: TimeRecord[], place: number): View {
  const record = records[place];
  const title = words.titles.bestTimes;
  if (!record) return { title, body: [{ text: words.texts.noTimes }], entries: [backTo()] };
  const body: Paragraph[] = [{ text: titleOf(record.kind), style: Look.Sum }];
  [0, 1, 2, 3, 4].forEach((rank) => {
    const best = record.best[rank];
    body.push(timeRow(rank + 1 + '.', best && best.tenths));
    if (best && best.seed && hasTrait(record.kind, Trait.Seeded))
      body.push({ text: recipeFor(record.kind, best.seed - 1).rules, style: Look.Quiet, isJoined: true });
  });
  body.push(timeRow(words.labels.previous, record.previous));
  return {
    title,
    body,
    entries: [
      { label: words.entries.next, go: () => recordPage(records, (place + 1) % records.length) },
      backTo(),
      {
        label: words.entries.clearAll,
        confirm: words.texts.clearAll,
        note: words.texts.noUndo,
        go: clearAll,
      },
    ],
    notice: fill(words.lines.page, [place + 1, records.length]),
  };
}

export function bestTimes(): View {
  'packed';
  return recordPage(
    allRecords(saves).filter((record) => record.previous),
    0,
  );
}
