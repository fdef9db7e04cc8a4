/**
 * Lets the virtual board look at the game's state. The build cuts the bundle at the `debugger` line: the
 * part above it is flashed, and only the simulator and the page run the rest. So this costs a real board nothing.
 */
import './main.ts';
import { clock, explanation, label, marked, message, messageLook } from './maze-view.ts';
import { act, screen, selected, view } from './runtime/navigator.ts';
import { Screen } from './runtime/screen.ts';
import type { Snapshot } from './runtime/snapshot.ts';
import { game } from './session.ts';

// oxlint-disable-next-line no-debugger -- the minifier moves nothing across this statement
debugger;
global.require('probe')(
  (): Snapshot => ({ screen, view, selected, game, marked, message, messageLook, label, explanation, clock }),
  // A screen has its name before it is up, and keeps it under an error. Only the view itself has a side page.
  () => screen === Screen.Home && !!view.left,
  () => act(Screen.Title),
);
