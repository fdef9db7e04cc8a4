import { CHOICES, Setting, stepSetting } from '../../../shared/saves/settings.ts';
import { Headroom } from '../../../shared/saves/tidying.ts';
import { makeRoom } from '../actions/tidying.ts';
import { forgetLines } from '../paint/text.ts';
import { backTo } from '../phrases.ts';
import { applyLook, lightUp } from '../power.ts';
import { Screen } from '../runtime/screen.ts';
import type { Entry, View } from '../runtime/view.ts';
import { itemsOf } from '../runtime/wording.ts';
import { saves, settings } from '../saves.ts';
import { isInProgress } from '../session.ts';

/** A menu of some settings, where fire steps to the next choice, followed by `others`. */
function settingsPage(page: View, first: number, end: number, others: Entry[], selected?: number): View {
  const entries = itemsOf(words.settings.all)
    .slice(first, end)
    .map((text, item): Entry => {
      const setting: Setting = first + item;
      const texts = text.split('\t');
      const go = (): View => {
        makeRoom(Headroom.Menu);
        stepSetting(saves, settings, setting);
        applyLook();
        lightUp();
        if (setting === Setting.Theme || setting === Setting.UpsideDown) forgetLines();
        return settingsPage(page, first, end, others, item);
      };
      return { label: texts[0], aside: texts[1 + settings[setting]], go };
    });
  return { title: page.title, right: page.right, entries: entries.concat(others), selected };
}

export function settingsMenu(): View {
  'packed';
  const side = (title: string, first: number, end: number): Entry => ({
    label: title,
    go: () => settingsPage({ title }, first, end, [backTo(Screen.Settings)]),
  });
  // The first page keeps its entries, so later settings have one to its right.
  const later = Setting.BlueFirst + 1;
  const right = CHOICES[later] ? side(words.sides.more, later, CHOICES.length) : undefined;
  return settingsPage({ title: words.titles.settings, right }, 0, Setting.Inverted, [
    side(words.titles.panel, Setting.Inverted, later),
    { label: words.titles.selfTest, go: Screen.SelfTest },
    backTo(isInProgress ? Screen.Pause : Screen.Title),
  ]);
}
