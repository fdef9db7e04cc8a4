/** Dims, sleeps and wakes. */
import { setBacklight } from '#profile/drivers/backlight.ts';
import { Switch } from '#profile/drivers/joystick.ts';
import { useColours } from '#profile/drivers/painter.ts';
import { orientPanel, showPanel, sleepPanel, wakePanel } from '#profile/drivers/panel.ts';
import { allowDeepSleep } from '#profile/drivers/system.ts';
import { Timer, after } from '#profile/drivers/timers.ts';
import { FULL_BRIGHTNESS, Setting } from '../../shared/saves/settings.ts';
import { Headroom } from '../../shared/saves/tidying.ts';
import { makeRoom } from './actions/tidying.ts';
import { colours, useTheme } from './paint/theme.ts';
import { act, press, rest, resume, view } from './runtime/navigator.ts';
import { settings } from './saves.ts';
import { saveGame } from './session.ts';
import { goBack } from './runtime/going-back.ts';

const Idle = { DimAfterMs: 60000, SleepAfterMs: 120000, DimDuty: 0.1 };

const enum State {
  Bright,
  Dim,
  Asleep,
  Waking,
}

let state = State.Waking;

export function applyLook(): void {
  useTheme(settings[Setting.Theme]);
  if (IS_SMALL_SCREEN) useColours(colours);
  orientPanel(settings[Setting.Inverted], settings[Setting.UpsideDown], settings[Setting.BlueFirst]);
}

export function suspend(): void {
  rest();
  saveGame();
}

function sleep(): void {
  state = State.Asleep;
  setBacklight(0);
  suspend();
  sleepPanel();
  allowDeepSleep(true);
}

function dim(): void {
  state = State.Dim;
  if (HAS_DIMMER || settings[Setting.Brightness] !== FULL_BRIGHTNESS) setBacklight(Idle.DimDuty);
  after(Timer.Idle, Idle.SleepAfterMs - Idle.DimAfterMs, sleep);
}

export function lightUp(): void {
  state = State.Bright;
  showPanel();
  setBacklight([0.75, 1, 0.25, 0.5][settings[Setting.Brightness]]);
  after(Timer.Idle, Idle.DimAfterMs, dim);
}

export function onPress(which: Switch): void {
  if (state < State.Asleep) {
    if (state === State.Dim) lightUp();
    if (HAS_BACK_BUTTONS && which > Switch.Fire) act(goBack(which));
    else press(which);
    after(Timer.Idle, Idle.DimAfterMs, dim);
  } else if (state === State.Asleep) {
    state = State.Waking;
    allowDeepSleep(false);
    wakePanel(() => {
      applyLook();
      lightUp();
      const shown = view;
      if (shown.showsMaze && makeRoom(Headroom.Play)) act(shown);
      else resume();
    });
  }
}
