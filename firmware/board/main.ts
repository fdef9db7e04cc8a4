// Espruino looks names up in the order of their declaration, so the code that a move runs comes first, then the generator's.
import { compileTiles, openStrip } from '#profile/drivers/painter.ts';
import './paint/text.ts';
import '../../shared/engine/generator-tree.ts';
import { watchSwitches } from '#profile/drivers/joystick.ts';
import { wakePanel } from '#profile/drivers/panel.ts';
import { startWatchdog } from '#profile/drivers/system.ts';
import { Timer, after } from '#profile/drivers/timers.ts';
import { SCREENS } from './screens/all.ts';
import { warmUpGenerator } from '../../shared/engine/generator.ts';
import { Key, gameKey } from '../../shared/saves/keys.ts';
import { load } from '../../shared/saves/log.ts';
import { Origin, kindOf } from '../../shared/engine/origin.ts';
import { resumeSavedGame, startGame } from './actions/starting.ts';
import { applyLook, lightUp, onPress, suspend } from './power.ts';
import { act, prepare, useScreens } from './runtime/navigator.ts';
import { Screen } from './runtime/screen.ts';
import type { Action } from './runtime/view.ts';
import { openSaves, saves } from './saves.ts';
import { showError } from './screens/error.ts';
import { selfTest } from './screens/self-test.ts';

let wantsSelfTest: boolean;
let firstScreen: Action;

function startAfresh(): Action {
  return OWN_MAZE || OWN_CODE ? startGame(kindOf(Origin.OwnMaze)) : Screen.Home;
}

function straightToGame(): Action {
  const hasSavedGame = load(saves, gameKey(saves));
  act({ title: words.titles.game, body: [{ text: hasSavedGame && words.texts.welcomeBack }] });
  lightUp();
  return resumeSavedGame(startAfresh);
}

/** All that needs no panel is done while it wakes. */
function getReady(): void {
  openStrip();
  if (!IS_SMALL_SCREEN) compileTiles();
  openSaves();
  // Any switch will do, so that a miswired stick gets there too.
  wantsSelfTest = watchSwitches(onPress);
  // Where several play, the game that was left may be somebody else's.
  const skipsTitle = load(saves, gameKey(saves)) ? !load(saves, Key.Player) : OWN_MAZE || OWN_CODE;
  firstScreen = skipsTitle ? straightToGame : wantsSelfTest ? Screen.Home : prepare(Screen.Home);
}

function start(): void {
  // While the player reads the title.
  if (firstScreen !== straightToGame) after(Timer.Work, 0, warmUpGenerator);
  applyLook();
  act(wantsSelfTest ? selfTest(firstScreen) : firstScreen);
  firstScreen = undefined;
  lightUp();
  global.NUMBER_MAZE = true;
}

useScreens(SCREENS);
process.on('uncaughtException', showError);
// The flasher resets the interpreter, and must find the game in the log.
E.on('kill', suspend);
startWatchdog();
wakePanel(start, getReady);
