import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DEFAULT_PANEL, PANELS, type PanelModel } from '#profile/panels.ts';
import type { Language } from '../../words/languages.ts';
import { Confirm } from '../views/confirm.tsx';
import { type Labelled, Select } from '../views/fields.tsx';
import type { Activity } from './activity.ts';
import { install } from './jobs.ts';
import { News } from './news.tsx';
import type { Voice } from './voice.ts';

interface Props {
  activity: Activity;
  voice: Voice;
  /** Of the game. */
  language: Language;
}

export function InstallCard({ activity, voice, language }: Props): VNode {
  const { t } = voice;
  const { isBusy, question, said } = activity;
  const [panel, setPanel] = useState<PanelModel>(DEFAULT_PANEL);
  const panels = PANELS.map((model, place): Labelled<PanelModel> => [
    model,
    place ? model.toUpperCase() : t('usualPanel', { panel: model.toUpperCase() }),
  ]);
  return (
    <section class="card">
      <h2>{t('installHeading')}</h2>
      <p>{t('installSteps')}</p>
      <div class="row">
        <Select label={t('panel')} value={panel} disabled={isBusy} choices={panels} onChange={setPanel} />
      </div>
      <div class="row">
        <button class="primary" aria-disabled={isBusy} onClick={() => install(voice, language, panel)}>
          {t('install')}
        </button>
      </div>
      <News card="install" activity={activity} voice={voice} />
      {question && (
        <Confirm
          question={question.text}
          note={said.at(-1)}
          answers={[t('copyAndErase'), t('cancel')]}
          onYes={() => question.answer(true)}
          onClose={() => question.answer(false)}
        />
      )}
    </section>
  );
}
