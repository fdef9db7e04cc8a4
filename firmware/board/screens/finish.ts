import { collectGarbage } from '#profile/drivers/system.ts';
import { whyNoRecord } from '../../../shared/engine/game.ts';
import { starsFor } from '../../../shared/engine/stars.ts';
import { addFinish } from '../../../shared/saves/progress.ts';
import { addRun, findRecord, saveRecord } from '../../../shared/saves/records.ts';
import { meet } from '../../../shared/saves/seen.ts';
import { Setting } from '../../../shared/saves/settings.ts';
import { formatTime } from '../../../shared/engine/time-text.ts';
import { getReadyToPlay, playNext } from '../actions/leading-on.ts';
import { playAgain } from '../actions/starting.ts';
import { Look, Style } from '../paint/looks.ts';
import { explanationOf, timeRow, titleOf } from '../phrases.ts';
import { Screen } from '../runtime/screen.ts';
import type { Paragraph, View } from '../runtime/view.ts';
import { fill, itemsOf } from '../runtime/wording.ts';
import { saves, settings } from '../saves.ts';
import { endSession, game, isLed, isLesson } from '../session.ts';

function sumsToLookAt(): Paragraph[] {
  const missed = game.missed;
  const lines: Paragraph[] = missed ? [{ text: words.lines.lookAgain, style: Look.Quiet }] : [];
  for (let at = 0; at < missed.length - 1; at += 2)
    lines.push({ text: explanationOf(game.factors, missed.charCodeAt(at), missed.charCodeAt(at + 1)) });
  return lines;
}

function result(): View {
  'packed';
  const record = findRecord(saves, game.kind);
  const previous = record.previous;
  const bestBefore = record.best[0];
  const isTimed = !settings[Setting.HiddenClock] && !isLesson();
  addRun(record, game);
  // Only what was stored is announced.
  const best = saveRecord(saves, record) ? record.best[0] : bestBefore;
  const isBest = isTimed && best !== bestBefore;
  const stars = addFinish(saves, game) ? starsFor(game) : 0;
  const fanfare = [1047, 1319, 1568, 2093];
  const big = Look.Sum | Style.Big;
  const times = [
    { text: formatTime(record.previous), style: big },
    { text: itemsOf(words.lines.noRecord)[whyNoRecord(game)], style: Look.Warning },
    timeRow(words.labels.previous, previous),
    timeRow(words.labels.best, best && best.tenths),
  ];
  const heading: Paragraph[] = [
    { text: titleOf(game.kind), style: Look.Quiet },
    { text: '*'.repeat(stars), style: big },
  ];
  const body = heading
    .concat(isTimed ? times : [])
    .concat([
      { text: words.labels.slips, aside: '' + game.slips },
      { text: isLesson() ? '' : game.code && fill(words.lines.code, [game.code]), style: Look.Sum },
    ])
    .concat(sumsToLookAt())
    .filter((paragraph) => paragraph.text);
  // With sums to look at, there is no room for blank lines.
  body.forEach((paragraph, place) => (paragraph.isJoined = !!(place || game.missed)));
  return {
    title: isBest ? words.titles.newBest : words.titles.wellDone,
    body,
    entries: [
      isLed
        ? { label: words.entries.play, go: playNext }
        : { label: game.code ? words.entries.anotherMaze : words.entries.playAgain, go: playAgain },
      { label: words.sides.mainMenu, go: Screen.Title },
    ],
    onShow: isLed ? getReadyToPlay : undefined,
    notice: saves.wasFull ? words.lines.memoryFull : '',
    tune: isBest ? fanfare.concat([1568, 2093, 2637]) : fanfare,
  };
}

/** Memory is at its fullest here, so one packed function is collected before the next is unpacked. */
export function finish(): View {
  meet(saves, game);
  saves.wasFull = false;
  endSession();
  collectGarbage();
  return result();
}
