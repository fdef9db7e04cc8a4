import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { encodeBackup } from '../../shared/journal/backup-format.ts';
import { logOf } from '../../shared/saves/backups/log-in-memory.ts';
import { stringOf } from '../../shared/text/latin1.ts';
import type { Description } from '../../simulator/device/description.ts';
import { encodePng } from '../../simulator/pictures/png.ts';
import { download } from '../download.ts';
import { MazeHelp, aroundText } from '../maze/around.tsx';
import type { PanelProps } from '../panel.ts';
import { useMenuWords } from '../screens/words.ts';
import { Heading } from '../views/heading.tsx';
import { BrowserLog } from './browser-log.ts';
import './handheld.css';
import type { Handheld } from './handheld.ts';
import { Switches } from './switches.tsx';
import { useHandheld } from './use-handheld.ts';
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

function saveBackup(): void {
  const log = new BrowserLog().open();
  download('number-maze-handheld.json', encodeBackup(log ? stringOf(log) : logOf([])), 'application/json');
}

/** The handheld as it is built, with the pixels that its panel would show. */
export default function HandheldLook({ session }: PanelProps): VNode {
  const t = useMenuWords();
  const { handheld, isMisfit } = useHandheld(session);
  const [said, setSaid] = useState<{ text: string; presses: number }>();
  if (!handheld) return <div class="spinner" />;
  const { screen, presses } = handheld;
  return (
    <main class="stack handheld-look">
      <div class="unseen">
        <Heading>{screen.kind === 'maze' ? t('maze') : screen.title || 'Number Maze'}</Heading>
      </div>
      {isMisfit && (
        <p class="note warning" role="alert">
          {t('misfit')}
        </p>
      )}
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
          <p key={`${presses} ${said?.text}`}>
            {said?.presses === presses ? said.text : spoken(screen, (isYes) => t(isYes ? 'yes' : 'no'))}
          </p>
        </div>
      </div>
      {screen.kind === 'maze' && (
        <MazeHelp maze={screen} onAround={() => setSaid({ text: aroundText(t, screen), presses })} />
      )}
      <div class="row">
        <button onClick={() => savePicture(handheld)}>{t('savePicture')}</button>
        <button onClick={() => download('number-maze.script', handheld.recording.text(), 'text/plain')}>
          {t('saveRecording')}
        </button>
        <button onClick={saveBackup}>{t('saveBackup')}</button>
        <button data-back onClick={() => session.go('')}>
          {t('pageLook')}
        </button>
      </div>
      <p class="quiet">{t('ownRecords')}</p>
      {handheld.isRecordingFull && <p class="note">{t('recordingFull')}</p>}
    </main>
  );
}
