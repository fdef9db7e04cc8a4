import { batteryVolts } from '#profile/drivers/battery.ts';
import { SWITCH_PINS, Switch, isHeld } from '#profile/drivers/joystick.ts';
import { playNotes } from '../piezo.ts';
import { shield } from '#profile/drivers/panel.ts';
import { Timer, after } from '#profile/drivers/timers.ts';
import { Room, Screen as Panel } from '#profile/layout.ts';
import { Key } from '../../../shared/saves/keys.ts';
import { load } from '../../../shared/saves/log.ts';
import { Look, Style } from '../paint/looks.ts';
import { fillArea } from '#profile/drivers/painter.ts';
import { clearLines, drawLine, forgetLines } from '../paint/text.ts';
import { view } from '../runtime/navigator.ts';
import { drawView } from '../runtime/page.ts';
import { Screen } from '../runtime/screen.ts';
import type { Action, Paragraph, View } from '../runtime/view.ts';
import { fill, itemsOf } from '../runtime/wording.ts';
import { saves } from '../saves.ts';

const Card = { BarWidth: 60, BarsRow: 4, PollMs: 200 };

function paintSmallCard(before: View): number {
  const row = drawLine(0, view.title!, Look.Header | Style.Big | Style.Centred);
  if (before !== view) {
    forgetLines();
    [0xf800, 0x07e0, 0x001f, 0xffff].forEach((colour, bar) =>
      fillArea(
        (bar * Panel.Width) / 4,
        Panel.Top + row * Panel.LineHeight,
        Panel.Width / 4,
        Panel.LineHeight,
        colour,
      ),
    );
  }
  return row + 1;
}

function paintCard(before: View): number {
  if (before !== view) {
    forgetLines();
    [0xf800, 0x07e0, 0x001f, 0xffff].forEach((colour, bar) =>
      fillArea(
        bar * Card.BarWidth,
        Card.BarsRow * Panel.LineHeight,
        Card.BarWidth,
        2 * Panel.LineHeight,
        colour,
      ),
    );
  }
  const top = drawLine(0, words.lines.topCorners, Look.Status);
  clearLines(drawLine(top, view.title!, Look.Text | Style.Big | Style.Centred), Card.BarsRow);
  return Card.BarsRow + 2;
}

export function selfTest(leave?: Action): View {
  'packed';
  const error = load(saves, Key.Error).substr(0, Room.Line);
  let pressedBits = 0;
  let wasFire = false;
  // The pins are read directly, so that a stuck switch shows too.
  const switchRow = (name: string, which: Switch): Paragraph => ({
    text: IS_SMALL_SCREEN ? name : name.padEnd(10) + SWITCH_PINS[which],
    aside: isHeld(which) ? words.labels.held : pressedBits & (1 << which) ? words.labels.ok : '-',
    isJoined: which > Switch.Up,
  });
  const readings = (): Paragraph[] => {
    const tenths = (batteryVolts() * 10 + 0.5) | 0;
    const colours: Paragraph[] = [{ text: words.lines.colours, isJoined: true }];
    return colours
      .concat(itemsOf(words.labels.switches).map(switchRow))
      .concat(
        IS_SMALL_SCREEN
          ? [{ text: error || fill(words.lines.shield, [shield]), style: error ? Look.Warning : Look.Quiet }]
          : [
              { text: fill(words.lines.volts, [(tenths / 10) | 0, tenths % 10]) },
              { text: words.texts.selfTest, isJoined: true },
              { text: error, style: Look.Warning, isJoined: true },
            ],
      );
  };
  const poll = (): void => {
    view.body = readings();
    drawView(view, view, 0);
    after(Timer.Tick, Card.PollMs, poll);
  };
  return {
    title: words.titles.selfTest,
    art: IS_SMALL_SCREEN ? paintSmallCard : paintCard,
    body: readings(),
    footer: IS_SMALL_SCREEN ? words.lines.leaveSelfTest : words.lines.bottomCorners,
    onShow: poll,
    onPress: (which: Switch): Action => {
      if (wasFire && which === Switch.Fire) return leave || Screen.Settings;
      wasFire = which === Switch.Fire;
      pressedBits |= 1 << which;
      poll();
      playNotes([2000], 100);
    },
  };
}
