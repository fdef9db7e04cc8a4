import type { VNode } from 'preact';
import type { Description } from '../../simulator/device/description.ts';
import { encodePng } from '../../simulator/pictures/png.ts';
import { Recording } from '../../simulator/script/recording.ts';
import { download } from '../download.ts';
import type { Handheld } from '../host/handheld.ts';
import { MazeHelp, aroundText, useAside } from '../views/maze-speech.tsx';
import { Switches } from '../views/switches.tsx';
import { useWords } from '../words.ts';
import { PanelCanvas } from './panel-canvas.tsx';
import { MazeTarget, MenuTargets } from './targets.tsx';

/** What the stick is on now, for a screen reader. */
function spoken(screen: Description, answer: (isYes: boolean) => string): string {
  const question = 'question' in screen && screen.question;
  if (question) return `${question.text} ${answer(question.isYes)}`;
  if (screen.kind === 'maze') return `${screen.message.text} ${screen.explanation ?? ''}`;
  if (screen.kind === 'picker') return screen.choices[screen.selected];
  if (screen.kind === 'speller') return screen.letters[screen.place];
  if (screen.kind !== 'menu') return screen.title;
  const { label, value = '' } = screen.entries[screen.selected];
  return `${label} ${value}`;
}

function savePicture(handheld: Handheld): void {
  handheld.wake();
  download('number-maze.png', encodePng(handheld.device.panel.pixels()), 'image/png');
}

function saveRecording({ setup, history }: Handheld): void {
  const recording = new Recording(setup);
  for (const stimulus of history.stimuli()) recording.add(stimulus);
  download('number-maze.script', recording.text(), 'text/plain');
}

/** The handheld as it is built, with the pixels that its panel would show. */
export default function HandheldLook({ handheld }: { handheld: Handheld }): VNode {
  const t = useWords();
  const [aside, say] = useAside(handheld);
  const { screen } = handheld;
  return (
    <main class="handheld-look">
      <h1 class="unseen">{screen.kind === 'maze' ? t('maze') : screen.title || 'Number Maze'}</h1>
      <div class="case">
        <div class="glass">
          <PanelCanvas panel={handheld.device.panel} />
          {screen.kind === 'maze' && <MazeTarget maze={screen} handheld={handheld} />}
          {screen.kind === 'menu' && <MenuTargets screen={screen} handheld={handheld} />}
        </div>
        <Switches handheld={handheld} />
      </div>
      <div class="unseen">
        {screen.kind !== 'maze' &&
          screen.paragraphs.map(({ text, value = '' }) => `${text} ${value}`).join(' ')}
        <div role="status">
          <p key={`${handheld.presses} ${aside?.count}`}>
            {aside?.text ?? spoken(screen, (isYes) => t(isYes ? 'yes' : 'no'))}
          </p>
        </div>
      </div>
      {screen.kind === 'maze' && <MazeHelp maze={screen} onAround={() => say(aroundText(t, screen))} />}
      <div class="row">
        <button onClick={() => savePicture(handheld)}>{t('savePicture')}</button>
        <button onClick={() => saveRecording(handheld)}>{t('saveRecording')}</button>
      </div>
      {handheld.history.isFull && <p class="note">{t('recordingFull')}</p>}
    </main>
  );
}
