/** A win on a small screen: the mascot cheers, and then runs along the route to a tune. */
import { Switch } from '#profile/drivers/joystick.ts';
import { drawCell, drawShape, fillArea } from '#profile/drivers/painter.ts';
import { Timer, after } from '#profile/drivers/timers.ts';
import { Row, Screen as Panel } from '#profile/layout.ts';
import { Look, Shape, Style } from '../paint/looks.ts';
import { drawLine, forgetLines } from '../paint/text.ts';
import { backdrop } from '../paint/theme.ts';
import { goBack } from '../runtime/going-back.ts';
import { act, prepare, press, rest, view } from '../runtime/navigator.ts';
import { Screen } from '../runtime/screen.ts';
import type { View } from '../runtime/view.ts';
import { game } from '../session.ts';
import type { Result } from '../small-screen/pages.ts';
import { bringIntoView, drawViewport, tiling } from '../small-screen/viewport.ts';
import { cue } from '../sound.ts';

/** Any route takes the whole tune. The mascot then stays on the goal for the beats that are left. */
const Run = { Notes: 12, Beats: 15, BeatMs: 115, NoteMs: 80 };

/** In the clock's corner. */
function drawMascot(shape: Shape): void {
  const width = Panel.Width - Panel.MessageWidth;
  drawShape(Panel.MessageWidth, Panel.MazeHeight, width, Panel.Height - Panel.MazeHeight, shape);
}

function cheer(): void {
  drawMascot(Shape.Cheering);
  drawLine(Row.Factors, words.titles.wellDone, Look.Header | Style.Big | Style.Centred, Panel.MessageWidth);
  drawCell(game.maze, game.cursor, Shape.Face as number);
  // Big rules start above the usual ones.
  fillArea(0, tiling.areaHeight, Panel.Width, Panel.MazeHeight - tiling.areaHeight, backdrop);
  forgetLines();
}

/** Lights the route from its start, a stretch at each beat, and then shows the result. */
function run(result: View): void {
  const maze = game.maze;
  const route = maze.route;
  const lit = new Uint8Array(game.visited.length);
  const tune = [523, 523, 659, 784, 659, 784, 880, 988, 1047, 880, 988, 1175];
  let beat = 0;
  let place = 0;
  const onBeat = (): void => {
    if (beat === Run.Beats) return act(result);
    after(Timer.Tick, Run.BeatMs, onBeat);
    if (beat < Run.Notes) {
      for (; place * (Run.Notes - 1) < beat * (route.length - 1); place++) {
        lit[route[place] >> 3] |= 1 << (route[place] & 7);
        drawCell(maze, route[place], Look.Route);
      }
      if (bringIntoView(route[place]) || !beat) {
        drawViewport(lit, Look.Route);
        drawCell(maze, game.cursor, Look.Goal);
      }
      drawCell(maze, route[place], Shape.Face as number);
      cue([tune[beat]], Run.NoteMs);
    }
    drawMascot(beat++ & 1 ? Shape.Cheering : Shape.Waving);
  };
  after(Timer.Tick, Run.BeatMs, onBeat);
}

/**
 * The game is saved between the cheer and the run, so the first picture does not wait for it, and switching off
 * during the run loses nothing. A press ends the run, and counts as it would on the result.
 */
export function win(): View {
  rest();
  cheer();
  const result = prepare(Screen.Finish) as Result;
  result.cheers = true;
  return {
    onShow: (): void => {
      // With a title, a view hears the B and menu buttons. It gets one only now, so that none is drawn.
      view.title = words.titles.wellDone;
      run(result);
    },
    onPress: (which): void => {
      act(result);
      if (which > Switch.Fire) act(goBack(which));
      else press(which);
    },
  };
}
