// Espruino looks names up in the order of their declaration, so the screen that a move runs comes first.
import { hint, play, resumed } from './play.ts';
import type { Action } from '../runtime/view.ts';
import { bestTimes } from './best-times.ts';
import { enterCode } from './enter-code.ts';
import { finish } from './finish.ts';
import { help, solution, stuck } from './help.ts';
import { howToPlay } from './how-to-play.ts';
import { levels } from './levels.ts';
import { more } from './more.ts';
import { pause } from './pause.ts';
import { players } from './players.ts';
import { progress } from './progress.ts';
import { questions } from './questions.ts';
import { selfTest } from './self-test.ts';
import { settingsMenu } from './settings.ts';
import { title } from './title.ts';
import { topics } from './topics.ts';
import { tricky } from './tricky.ts';

/** In the order of Screen. */
export const SCREENS: (() => Action)[] = [
  title,
  levels,
  howToPlay,
  questions,
  enterCode,
  bestTimes,
  settingsMenu,
  selfTest,
  play,
  resumed,
  hint,
  pause,
  help,
  solution,
  stuck,
  finish,
  players,
  more,
  topics,
  tricky,
  progress,
  () => questions(true),
  () => title(true),
];
