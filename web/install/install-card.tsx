import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DEFAULT_PANEL, PANELS, type PanelModel } from '#profile/panels.ts';
import type { Language } from '../../words/languages.ts';
import { Select, languageOptions } from '../views/fields.tsx';
import type { Activity } from './activity.ts';
import { install } from './jobs.ts';
import { News } from './news.tsx';
import { Question } from './question.tsx';
import type { Voice } from './voice.ts';

export function InstallCard({ activity, voice }: { activity: Activity; voice: Voice }): VNode {
  const { t } = voice;
  const { isBusy, question, said } = activity;
  const [panel, setPanel] = useState<PanelModel>(DEFAULT_PANEL);
  const [chosenLanguage, setLanguage] = useState<Language>();
  const language = chosenLanguage ?? voice.language;
  return (
    <section class="card">
      <h2>{t('installHeading')}</h2>
      <p>{t('installSteps')}</p>
      <div class="row">
        <Select label={t('panel')} value={panel} disabled={isBusy} onChange={setPanel}>
          {PANELS.map((model, index) => (
            <option value={model}>
              {index ? model.toUpperCase() : t('usualPanel', { panel: model.toUpperCase() })}
            </option>
          ))}
        </Select>
        <Select label={t('language')} value={language} disabled={isBusy} onChange={setLanguage}>
          {languageOptions()}
        </Select>
      </div>
      <div class="row">
        <button class="primary" aria-disabled={isBusy} onClick={() => install(voice, language, panel)}>
          {t('install')}
        </button>
      </div>
      <News card="install" activity={activity} voice={voice} />
      {question && (
        <Question
          text={`${said.at(-1)}\n${question.text}`}
          yes={t('copyAndErase')}
          no={t('cancel')}
          onAnswer={question.answer}
        />
      )}
    </section>
  );
}
