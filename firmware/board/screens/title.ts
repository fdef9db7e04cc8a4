import { drawCell, fillArea, useTiling } from '#profile/drivers/painter.ts';
import { Logo, Screen as Panel, tilingFor } from '#profile/layout.ts';
import { gameKey } from '../../../shared/saves/keys.ts';
import { load } from '../../../shared/saves/log.ts';
import { nameIn } from '../../../shared/saves/players.ts';
import { getReadyToPlay, playNext } from '../actions/leading-on.ts';
import { resumeSavedGame } from '../actions/starting.ts';
import { Look } from '../paint/looks.ts';
import { forgetLines } from '../paint/text.ts';
import { backdrop } from '../paint/theme.ts';
import { batteryText } from '../phrases.ts';
import { Screen } from '../runtime/screen.ts';
import type { Action, Entry, View } from '../runtime/view.ts';
import { ownProfile, saves } from '../saves.ts';
import { forgetGame, leadOn } from '../session.ts';
import { greet, paintSmallLogo } from '../toy/greeting.ts';

/** The letter that the cursor stands on. */
const LOGO_CURSOR = 9;

/** The name as a route of tiles. Its letters sit on the grid of big text, so they read as text too. */
function paintLogo(): number {
  const tiling = tilingFor(Logo.Columns, Logo.BoardHeight);
  const lowerTop = Logo.Top + Logo.TileHeight;
  const bottom = lowerTop + Logo.TileHeight;
  tiling.top = Logo.Top;
  useTiling(tiling, true);
  forgetLines();
  fillArea(0, 0, Panel.Width, Logo.Top, backdrop);
  [0, Panel.Width - tiling.tileWidth].forEach((x) =>
    fillArea(x, lowerTop, tiling.tileWidth, Logo.TileHeight, backdrop),
  );
  fillArea(0, bottom, Panel.Width, Logo.Rows * Panel.LineHeight - bottom, backdrop);
  'NUMBER MAZE'.split('').forEach((letter, cell) => {
    const look = cell < LOGO_CURSOR ? Look.Trail : cell > LOGO_CURSOR ? Look.Goal : Look.Cursor;
    if (letter !== ' ') drawCell({ width: Logo.Columns, cells: [] }, cell, look, letter);
  });
  return Logo.Rows;
}

/** The menu, or with `isHome` only Play and the way to the menu. An unfinished game comes before Play. */
export function title(isHome?: boolean): Action {
  'packed';
  forgetGame();
  leadOn(false);
  const entries: Entry[] = [
    { label: words.titles.newGame, go: Screen.Questions },
    { label: words.titles.levels, go: Screen.Levels },
    { label: words.titles.enterCode, go: Screen.EnterCode },
    { label: words.titles.bestTimes, go: Screen.BestTimes },
    { label: words.titles.settings, go: Screen.Settings },
    { label: words.titles.howToPlay, go: Screen.HowToPlay },
  ];
  const view: View = {
    title: words.titles.game,
    entries,
    left: { label: nameIn(ownProfile()) || words.sides.players, go: Screen.Players },
    right: { label: words.sides.moreMazes, go: Screen.More },
    footer: batteryText(),
  };
  // One more entry takes the logo's room.
  if (load(saves, gameKey(saves))) {
    if (isHome) return Screen.Title;
    view.selected =
      entries.push({ label: words.entries.carryOn, go: () => resumeSavedGame(Screen.Title) }) - 1;
  } else {
    if (isHome) {
      view.entries = [
        { label: words.entries.play, go: playNext },
        { label: words.entries.menu, go: Screen.Title },
      ];
      view.onShow = getReadyToPlay;
    }
    view.art = IS_SMALL_SCREEN ? (isHome ? greet : paintSmallLogo) : paintLogo;
    view.body = [{ text: words.lines.credit, style: Look.Quiet, isJoined: true }];
  }
  return view;
}
