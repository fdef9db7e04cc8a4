/** Joins the parent's own download of Espruino to the game. We may not host that file, and it never leaves the browser. */
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { firmwareOf } from '../../firmware/host/assemble.ts';
import * as hex from '../../firmware/host/flasher/boards/microbit-hex.ts';
import { MICROBIT } from '../../firmware/host/flasher/boards/microbit.ts';
import type { Language } from '../../words/languages.ts';
import { download } from '../download.ts';
import { loadProgram } from '../programs.ts';
import { FileButton, Notes } from '../views/fields.tsx';
import { textOf } from '../views/read-file.ts';
import { Refusal, type Voice } from './voice.ts';

const HEX_NAME = 'number-maze.hex';

async function joined(file: File, language: Language, { t }: Voice): Promise<string> {
  if (file.size > hex.LARGEST_HEX_BYTES) throw new hex.BadHex('foreign', file.name);
  const program = await loadProgram(language, MICROBIT.panels[0]).catch(() => {
    throw new Refusal(t('cannotLoad'));
  });
  return hex.hexWithGame((await textOf(file)) ?? '', file.name, firmwareOf(program).files);
}

export function HexCard({ voice, language }: { voice: Voice; language: Language }): VNode {
  const { t } = voice;
  const [file, setFile] = useState<File>();
  // The file is made as soon as it can be, so that saving it begins inside the tap.
  const [made, setMade] = useState<{ file: File; language: Language; text?: string; error?: unknown }>();
  useEffect(() => {
    if (!file) return;
    let isWanted = true;
    joined(file, language, voice).then(
      (text) => isWanted && setMade({ file, language, text }),
      (error: unknown) => isWanted && setMade({ file, language, error }),
    );
    return () => (isWanted = false);
  }, [file, language]);
  const { text, error } = (made?.file === file && made?.language === language && made) || {};
  const gaps = { file: HEX_NAME, example: hex.ESPRUINO_HEX_NAME };
  return (
    <section class="card">
      <h2>{t('hexHeading')}</h2>
      <ol class="install-steps">
        <li>
          <p>{t('hexDownload', gaps)}</p>
          <a class="button" href={hex.ESPRUINO_DOWNLOADS} target="_blank" rel="noreferrer">
            espruino.com
          </a>
        </li>
        <li>
          <p>{t('hexChoose', gaps)}</p>
          <div class="row">
            <FileButton accept=".hex" onFiles={([chosen]) => setFile(chosen)}>
              {t('hexFile')}
            </FileButton>
            <button
              class="primary"
              disabled={!text}
              onClick={() => download(HEX_NAME, text!, 'application/octet-stream')}
            >
              {t('hexSave', gaps)}
            </button>
          </div>
          <Notes lines={[text && t('hexReady', { file: file!.name })]} />
          <Notes isProblem lines={[error ? voice.explain(error) : '']} />
        </li>
        <li>
          <p>{t('hexDrag', gaps)}</p>
        </li>
      </ol>
      <p class="quiet">{t('hexErases')}</p>
    </section>
  );
}
