/** Opens screens, and turns presses into their actions. It knows no screen in particular. */
import { Switch, isHeld } from '#profile/drivers/joystick.ts';
import { silence } from '../piezo.ts';
import { collectGarbage } from '#profile/drivers/system.ts';
import { Timer, after, cancel } from '#profile/drivers/timers.ts';
import { Look } from '../paint/looks.ts';
import { pages, turnPage } from '../small-screen/pages.ts';
import { cue } from '../sound.ts';
import { drawAdvice, drawControl, drawView } from './page.ts';
import type { Screen } from './screen.ts';
import type { Action, Entry, View } from './view.ts';

const Ms = { FirstRepeat: 400, NextRepeat: 120, Note: 90 };

export let view: View = {};
/** The entry or the choice. For a question, 1 is yes. */
export let selected: number;
/** The last one that was opened by name. */
export let screen: Screen;
let screens: (() => Action)[];

export function useScreens(all: (() => Action)[]): void {
  screens = all;
}

/** Ends all that the view has running. */
export function rest(): void {
  if (view.onHide) view.onHide();
  [Timer.Tick, Timer.Refusal, Timer.Repeat].forEach(cancel);
  silence();
}

export function resume(): void {
  if (view.onShow) view.onShow();
}

/** Builds a screen's view, and draws nothing. */
export function prepare(name: Screen): Action {
  return screens[(screen = name) - 1]();
}

export function act(action: Action): void {
  while (typeof action === 'function') action = action();
  if (!action) return;
  rest();
  if (typeof action === 'number') return act(prepare(action));
  const before = view;
  view = action;
  selected = view.selected || 0;
  drawView(view, before, selected);
  resume();
  if (view.tune) cue(view.tune, Ms.Note);
  after(Timer.Sweep, 0, collectGarbage);
}

function actionOf(entry: Entry): Action {
  return entry.confirm
    ? {
        title: view.title,
        question: entry.confirm,
        body: [{ text: entry.note!, style: Look.Quiet }],
        yes: entry.go,
        no: screen,
      }
    : entry.go;
}

function operate(which: Switch): Action {
  const entries = view.entries;
  const choices = view.choices;
  const before = selected;
  if (which === Switch.Fire)
    return entries
      ? actionOf(entries[before])
      : choices
        ? view.onChoice!(before)
        : before
          ? view.yes
          : view.no;
  if (entries) {
    if (IS_SMALL_SCREEN && pages > 1 && (which > Switch.Down || entries.length < 2)) {
      turnPage(which & 1 ? 1 : -1);
      return drawView(view, view, selected);
    }
    const side = which === Switch.Left ? view.left : view.right;
    if (which > Switch.Down) return side && side.go;
    selected = (before + (which === Switch.Down ? 1 : entries.length - 1)) % entries.length;
  } else if (choices)
    selected =
      (before + (which === Switch.Up || which === Switch.Right ? 1 : choices.length - 1)) % choices.length;
  else selected = which === Switch.Up || which === Switch.Left ? 1 : 0;
  drawControl(view, selected, selected);
  drawControl(view, before, selected);
  if (view.title) drawAdvice(view, selected);
  if (view.onSelect) view.onSelect(selected);
}

export function press(which: Switch, repeatMs?: number): void {
  act((view.onPress || operate)(which));
  if (which < Switch.Left && (view.entries || view.choices || view.spelling))
    after(Timer.Repeat, repeatMs || Ms.FirstRepeat, () => {
      if (isHeld(which)) press(which, Ms.NextRepeat);
    });
}
